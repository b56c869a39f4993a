import { isOdd, range, type GridSize } from '../grid';
import type { Random } from '../random';
import { scrambled } from '../sliding/slide';
import { allowsOddPermutations } from '../sliding/solver';
import { inOrder, type SixteenState } from './rules';

export interface SixteenParams extends GridSize {
  readonly shuffles: number;
}

/**
 * With `shuffles`, makes that many random moves. Otherwise it draws any permutation that moves can reach: all of them if a
 * side is even, and else the even ones.
 */
export function generate({ width, height, shuffles }: SixteenParams, random: Random): SixteenState {
  const torus = { width, height, fixedCentre: false };
  const homes = range(width * height);
  if (shuffles) return { ...torus, homes: scrambled(torus, homes, shuffles, random, inOrder) };
  while (inOrder(homes) || (isOdd(homes) && !allowsOddPermutations(torus))) random.shuffle(homes);
  return { ...torus, homes };
}
