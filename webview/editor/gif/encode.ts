import { applyPalette, GIFEncoder, quantize, type Colours } from 'gifenc';
import type { Shot } from '../../../src/protocol';

const COLOUR_BITS = 6;
/** The last colour stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 2 ** COLOUR_BITS - 1;
const KEEP_FRAME = 1;
/** GitHub takes 10 MB. */
const MOST_BYTES = 5_000_000;
const MILLISECONDS = { loop: 20_000, shortest: 100, longest: 400, last: 2000 };

/** A long run is played faster, and the end is held before the loop starts again. */
const delayFor = (count: number): number =>
  Math.min(MILLISECONDS.longest, Math.max(MILLISECONDS.shortest, MILLISECONDS.loop / count));

function coloursOf(images: readonly ImageData[]): Colours {
  const size = images[0]?.data.length ?? 0;
  const all = new Uint8ClampedArray(images.length * size);
  images.forEach(({ data }, index) => all.set(data, index * size));
  return quantize(all, UNCHANGED);
}

export function encodeGif(
  shots: readonly Shot[],
  paint: (shot: Shot) => ImageData,
  tellShare: (share: number) => void,
): Uint8Array {
  const last = shots.length - 1;
  const colours = coloursOf([0.25, 0.5, 1].map((share) => paint(shots[Math.ceil(share * last)]!)));
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, shot] of shots.entries()) {
    // A board so busy that it spends its bytes too fast loses frames.
    const isOverBudget = gif.bytesView().length > MOST_BYTES * (0.1 + (0.9 * index) / last);
    if (isOverBudget && index < last) continue;
    const { data, width, height } = paint(shot);
    const pixels = applyPalette(data, colours);
    gif.writeFrame(before ? changesBetween(before, pixels) : pixels, width, height, {
      palette: before ? undefined : Array.from({ length: UNCHANGED + 1 }, (_, place) => colours[place] ?? [0, 0, 0]),
      delay: index === last ? MILLISECONDS.last : delayFor(shots.length),
      transparent: !!before,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
      colorDepth: COLOUR_BITS,
    });
    before = pixels;
    tellShare(index / last);
  }
  gif.finish();
  return gif.bytes();
}

function changesBetween(before: Uint8Array, after: Uint8Array): Uint8Array {
  const changes = after.slice();
  for (let at = 0; at < after.length; at++) if (after[at] === before[at]) changes[at] = UNCHANGED;
  return changes;
}
