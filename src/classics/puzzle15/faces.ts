import { range } from '../grid';
import type { Puzzle15Options } from './options';

export interface Face {
  readonly label: string;
  /** What can be typed to choose the tile, with face keys. */
  readonly spellings: readonly string[];
}

/**
 * The faces in order, from tile 1. With `facekeys`, 1 must be typed as 01 if there is a tile 10, since 1 alone could begin
 * either. Other numbers may have leading zeros too.
 */
export function facesOf({ size, faces, keys }: Puzzle15Options): Face[] {
  const last = size.width * size.height - 1;
  return range(last).map((place) => {
    const face = faces?.[place];
    if (face) return { label: face, spellings: [face] };
    const padded = String(place + 1).padStart(Math.max(2, String(last).length), '0');
    const label = !keys && 10 * (place + 1) <= last ? padded : String(place + 1);
    return { label, spellings: [label, padded] };
  });
}
