import { range } from '../grid';
import type { Options } from './options';

export interface Face {
  readonly label: string;
  /** What can be typed to choose the tile, with face keys. */
  readonly spellings: readonly string[];
}

/** From tile 1. With face keys, a number that a longer one begins with needs leading zeros, and any other may have them. */
export function facesOf({ size, faces, keys }: Options): Face[] {
  const last = size.width * size.height - 1;
  return range(last).map((place) => {
    const face = faces?.[place];
    if (face) return { label: face, spellings: [face] };
    const padded = String(place + 1).padStart(Math.max(2, String(last).length), '0');
    const label = !keys && 10 * (place + 1) <= last ? padded : String(place + 1);
    return { label, spellings: [label, padded] };
  });
}
