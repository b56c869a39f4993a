import { afterSlides, readSlide, type Torus } from '../sliding/slide';

export interface SixteenState extends Torus {
  /** For each cell, the cell where its tile belongs, which is its number less one. */
  readonly homes: readonly number[];
}

export const inOrder = (homes: readonly number[]): boolean => homes.every((home, cell) => home === cell);

export function play(state: SixteenState, move: string): SixteenState | undefined {
  const slide = readSlide(state, move);
  return slide && { ...state, homes: afterSlides(state, state.homes, [slide]) };
}
