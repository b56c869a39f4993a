/** `least` is above `most` where there is no valid value. */
export interface Extremes {
  least: number;
  most: number;
}

const BLOCK = 128;

/** By stream, the extremes of each full block of values. A stream only ever grows, so they stay true. */
const blocksByStream = new WeakMap<object, Extremes[]>();

function widenByValues(extremes: Extremes, values: ArrayLike<number>, start: number, end: number): Extremes {
  for (let position = start; position < end; position++) {
    const value = values[position]!;
    if (value < extremes.least) extremes.least = value;
    if (value > extremes.most) extremes.most = value;
  }
  return extremes;
}

const none = (): Extremes => ({ least: Infinity, most: -Infinity });

export const isEmpty = ({ least, most }: Extremes): boolean => least > most;

/** Of the values from `start` up to `end`. It reads whole blocks at a time, so a long stream can be plotted in every frame. */
export function extremesOf(values: ArrayLike<number>, start: number, end: number): Extremes {
  const stop = Math.min(end, values.length);
  const firstBlock = Math.ceil(start / BLOCK);
  const endBlock = Math.floor(stop / BLOCK);
  if (firstBlock >= endBlock) return widenByValues(none(), values, start, stop);

  const blocks = blocksByStream.get(values) ?? [];
  blocksByStream.set(values, blocks);
  while (blocks.length < endBlock) blocks.push(widenByValues(none(), values, blocks.length * BLOCK, (blocks.length + 1) * BLOCK));
  const extremes = widenByValues(none(), values, start, firstBlock * BLOCK);
  for (let block = firstBlock; block < endBlock; block++) {
    extremes.least = Math.min(extremes.least, blocks[block]!.least);
    extremes.most = Math.max(extremes.most, blocks[block]!.most);
  }
  return widenByValues(extremes, values, endBlock * BLOCK, stop);
}
