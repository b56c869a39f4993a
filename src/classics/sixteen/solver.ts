import { unsolvable } from '../game';
import { isOdd } from '../grid';
import { writeSlide } from '../sliding/slide';
import { allowsOddPermutations, slideHome } from '../sliding/solver';
import type { SixteenState } from './rules';

export function solve(state: SixteenState): string[] {
  if (isOdd(state.homes) && !allowsOddPermutations(state))
    throw unsolvable('when both sides are odd, no moves can swap just two tiles, as this one needs');
  return slideHome(state, state.homes).map(writeSlide);
}
