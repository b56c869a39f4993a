import { compareScores, MEASURES, type Measure, type Score } from '../../model';

/** In the order in which they are offered, and in which they break a tie. */
export const GOALS: readonly Measure[] = ['tiles', ...MEASURES.filter((measure) => measure !== 'tiles')];

/** `changes` is how far a solution is from what the player has built so far. */
export interface Cost extends Score {
  readonly changes: number;
}

export const beats = (a: Score, b: Score, goal: Measure): boolean => compareScores(a, b, [goal, ...GOALS]) < 0;

/** The goal decides, and the other scores break a tie. */
export function isBetter(a: Cost, b: Cost, goal: keyof Cost): boolean {
  return (a[goal] - b[goal] || compareScores(a, b, GOALS)) < 0;
}
