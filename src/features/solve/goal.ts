import type { Score } from '../../model';

export const GOALS = ['tiles', 'cycles', 'links'] as const;
export type Goal = (typeof GOALS)[number];

/** `changes` is how far a solution is from what the player has built so far. */
export interface Cost extends Score {
  readonly changes: number;
}

/** The goal decides, and the other scores break a tie. */
export function isBetter(a: Cost, b: Cost, goal: keyof Cost): boolean {
  return (a[goal] - b[goal] || a.tiles - b.tiles || a.cycles - b.cycles || a.links - b.links) < 0;
}
