import { range, type Size } from '../grid';
import type { Random } from '../random';
import { isSolvable, isSolved, type FifteenState } from './rules';

export function generate({ width, height }: Size, random: Random): FifteenState {
  for (;;) {
    const state = { width, height, tiles: Uint16Array.from(random.shuffle(range(width * height))) };
    if (isSolvable(state) && !isSolved(state)) return state;
  }
}
