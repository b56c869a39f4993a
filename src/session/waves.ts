import { isValid, NA } from '../board/value';
import type { Job } from '../engine/job';
import { read, siteAt, type Site } from '../engine/site';
import type { Timeline } from '../engine/timeline';
import { csvLines, streamColumn, tileColumn, vcdLines, type Column } from '../engine/trace-formats';
import type { Pin } from './marks';

export const MOST_EXPORTED_VALUES = 5_000_000;
export const WAVE_FORMATS = { csv: csvLines, vcd: vcdLines };
export type WaveFormat = keyof typeof WAVE_FORMATS;

function sitesOf({ top, run }: Timeline, pin: Pin): Site[] {
  if ('path' in pin) return [siteAt(top, pin.path) ?? []].flat();
  const { sources, sinks } = run.machine.netlist;
  return (pin.direction === 'in' ? sources : sinks).filter(({ stream }) => stream === pin.stream).map(({ site }) => site);
}

/**
 * The value of each pin in each cycle from `from` to `to`, or to the test's last: a cycle's values, then the next one's.
 * A stream's value is the first that its tiles read or write in that cycle.
 */
export function* sample(timeline: Timeline, pins: readonly Pin[], from: number, to: number): Job<Float64Array> {
  const registers = pins.map((pin) => sitesOf(timeline, pin).map(({ value }) => value));
  const values = new Float64Array(Math.max(0, to - from + 1) * pins.length);
  const head = timeline.head();
  let filled = 0;
  yield* head.seek(from - 1);
  while (head.cycle < Math.min(to, timeline.run.lastCycle)) {
    head.advance(1);
    const now = head.now.registers;
    for (const candidates of registers) values[filled++] = candidates.map((register) => read(now, register)).find(isValid) ?? NA;
    if (head.cycle % timeline.stride === 0) yield;
  }
  return values.slice(0, filled);
}

/** The pins in the first so many cycles, as the text of a file. */
export function* exported(timeline: Timeline, pins: readonly Pin[], cycles: number, format: WaveFormat): Job<string> {
  const columns = pins.flatMap((pin): Column[] =>
    'path' in pin
      ? sitesOf(timeline, pin).map(({ tile }) => tileColumn(tile, pin.path))
      : [streamColumn(pin.direction, pin.stream)],
  );
  const values = yield* sample(timeline, pins, 1, cycles);
  function* rows(): Generator<Float64Array> {
    for (let start = 0; start < values.length; start += pins.length) yield values.subarray(start, start + pins.length);
  }
  const chunks: string[] = [];
  let lines: string[] = [];
  for (const line of WAVE_FORMATS[format](columns, rows())) {
    if (lines.push(line) < 256) continue;
    chunks.push(lines.join(''));
    lines = [];
    yield;
  }
  return chunks.join('') + lines.join('');
}
