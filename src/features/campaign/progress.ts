import { atOnce } from '../../base';
import { MEASURES, type Puzzle, type Score } from '../../model';
import { SuiteCheck, type Progress } from '../../run';
import { bestOf } from '../share/scores';
import { verifyingSeed } from '../share/seed';

/** Runs all tests at one go. The campaign's limits on tiles and cycles keep that to a few milliseconds. */
export function verdictOn(puzzle: Puzzle): Progress {
  const check = new SuiteCheck(puzzle, verifyingSeed(puzzle.board));
  atOnce(check.finish());
  return check.progress;
}

/** One of the player's files for a puzzle. */
export interface Attempt {
  readonly id: string;
  readonly fileName: string;
  readonly outcome: Score | 'empty' | 'fails' | 'has errors';
}

export interface PuzzleProgress {
  readonly name: string;
  /** As it was shipped. */
  readonly puzzle: Puzzle;
  readonly attempts: readonly Attempt[];
  /** The least of each score, which may come from different solutions. */
  readonly best: Score | undefined;
  readonly status: 'new' | 'begun' | 'solved' | 'at par';
}

export function progressOf(name: string, puzzle: Puzzle, attempts: readonly Attempt[]): PuzzleProgress {
  const scores = attempts.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  const best = bestOf(scores);
  if (!best) return { name, puzzle, attempts, best: undefined, status: attempts.length > 0 ? 'begun' : 'new' };
  const atPar = MEASURES.every((measure) => best[measure] <= (puzzle.par[measure] ?? Infinity));
  return { name, puzzle, attempts, best, status: atPar ? 'at par' : 'solved' };
}

export const solvedCount = (puzzles: readonly PuzzleProgress[]): number => puzzles.filter(({ best }) => best).length;

/** The first unsolved puzzle after the named one, going round to the start. */
export function nextPuzzle(puzzles: readonly PuzzleProgress[], after?: string): PuzzleProgress | undefined {
  const start = puzzles.findIndex(({ name }) => name === after) + 1;
  return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(({ best }) => !best);
}
