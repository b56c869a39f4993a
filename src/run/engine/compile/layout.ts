import { Op, type Circuit } from '../circuit';
import { pastGaps } from '../gaps';
import type { Inputs } from '../runner';

export const CELL_BYTES = 8;

/** What is noted of each input stream: its length, and the cells at which its items and its answers to `pastGaps` begin. */
export const enum StreamField {
  Length,
  Items,
  Gaps,
}
const STREAM_FIELDS = 3;

/** Where a circuit's compiled code keeps things, in cells: registers, notes on the streams, spare cells, log and streams. */
export class Layout {
  /** The end of the cells that have been given out. */
  end: number;
  private readonly streams: number;
  private readonly withGaps = new Set<number>();

  constructor(private readonly circuit: Circuit) {
    let streams = 0;
    circuit.ops.forEach((op, signal) => {
      if (op === Op.Item || op === Op.PastGaps || op === Op.Length) streams = Math.max(streams, circuit.a[signal]! + 1);
      if (op === Op.PastGaps) this.withGaps.add(circuit.a[signal]!);
    });
    this.streams = streams;
    this.end = this.cellOf(streams, StreamField.Length);
  }

  cellOf(stream: number, field: StreamField): number {
    return this.circuit.next.length + STREAM_FIELDS * stream + field;
  }

  /** Gives the first of so many new cells. */
  reserve(cells: number): number {
    this.end += cells;
    return this.end - cells;
  }

  endWith(inputs: Inputs): number {
    let { end } = this;
    for (let stream = 0; stream < this.streams; stream++)
      end += (inputs[stream]!.length + 1) * (this.withGaps.has(stream) ? 2 : 1);
    return end;
  }

  /** Each stream has a cell for the place past its end, so that reading it takes no test. */
  writeInputs(cells: Float64Array, inputs: Inputs): void {
    let free = this.end;
    for (let stream = 0; stream < this.streams; stream++) {
      const items = inputs[stream]!;
      cells[this.cellOf(stream, StreamField.Length)] = items.length;
      cells[this.cellOf(stream, StreamField.Items)] = free;
      cells.set(items, free);
      free += items.length;
      cells[free++] = NaN;
      if (!this.withGaps.has(stream)) continue;
      cells[this.cellOf(stream, StreamField.Gaps)] = free;
      for (let place = 0; place <= items.length; place++) cells[free++] = pastGaps(items, place);
    }
  }
}
