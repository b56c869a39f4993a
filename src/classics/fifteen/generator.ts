import { range, type GridSize } from '../grid';
import type { Random } from '../random';
import { isSolvable, isSolved, type FifteenState } from './rules';

/** Rejection sampling: shuffles until the position is solvable and not yet solved. Half of all positions are solvable. */
export function generate({ width, height }: GridSize, random: Random): FifteenState {
  for (;;) {
    const state = { width, height, tiles: Uint16Array.from(random.shuffle(range(width * height))) };
    if (isSolvable(state) && !isSolved(state)) return state;
  }
}
