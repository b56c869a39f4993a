import type { Job } from '../../base';
import type { Timeline } from '../engine/timeline';

const WINDOW = { bytes: 4 * 1024 * 1024, mostCycles: 512 };
const WINDOWS_KEPT = 4;

/** The registers of past cycles, for a reader that goes mostly backwards. They are replayed a window at a time. */
export class History {
  private readonly length: number;
  private readonly windows = new Map<number, Float64Array[]>();

  /** No cycle after `latest` will be asked for. */
  constructor(
    private readonly timeline: Timeline,
    private readonly latest: number,
  ) {
    const { byteLength } = timeline.run.machine.registers;
    this.length = Math.min(WINDOW.mostCycles, Math.ceil(WINDOW.bytes / byteLength));
  }

  *at(cycle: number): Job<Float64Array> {
    const start = cycle - (cycle % this.length);
    const window = this.windows.get(start) ?? (yield* this.replay(start));
    // Inserting it again keeps the map in order of use, so the first key is the least recently used.
    this.windows.delete(start);
    this.windows.set(start, window);
    const [oldest = start] = this.windows.keys();
    if (this.windows.size > WINDOWS_KEPT) this.windows.delete(oldest);
    return window[cycle - start]!;
  }

  private *replay(start: number): Job<Float64Array[]> {
    const head = this.timeline.head();
    const window: Float64Array[] = [];
    for (let cycle = start; cycle < start + this.length && cycle <= this.latest; cycle++) {
      yield* head.seek(cycle);
      window.push(head.now.registers.slice());
      if (cycle % this.timeline.stride === 0) yield;
    }
    return window;
  }
}
