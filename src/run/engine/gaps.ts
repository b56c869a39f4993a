import { isValid } from '../../model';

/** By stream, for each place the answer of `pastGaps`. A tile that waits before a long gap asks for it in every cycle. */
const tables = new WeakMap<readonly number[], Int32Array>();

/** The place of a stream's first valid item from `place` on, or its length if there is none. */
export function pastGaps(stream: readonly number[], place: number): number {
  if (!(place < stream.length)) return stream.length;
  if (isValid(stream[place]!)) return place;
  return (tables.get(stream) ?? tableFor(stream))[place]!;
}

function tableFor(stream: readonly number[]): Int32Array {
  const table = new Int32Array(stream.length);
  let next = stream.length;
  for (let place = stream.length - 1; place >= 0; place--) {
    if (isValid(stream[place]!)) next = place;
    table[place] = next;
  }
  tables.set(stream, table);
  return table;
}
