import { atOnce } from '../../base';
import { MEASURES, type Puzzle, type Score } from '../../model';
import { SuiteCheck, type SuiteState } from '../../run';
import { bestOf } from '../share/scores';
import { verifyingSeed } from '../share/seed';

/** Runs all tests at one go. The campaign's limits on tiles and cycles keep that to a few milliseconds. */
export function verdictOn(puzzle: Puzzle): SuiteState {
  const check = new SuiteCheck(puzzle, verifyingSeed(puzzle.board));
  atOnce(check.finish());
  return check.state;
}

/** One of the player's files for a puzzle. */
export interface PlayerFile {
  readonly id: string;
  readonly fileName: string;
  /** Its score, or the words that the tree shows in place of one. */
  readonly scoreOrReason: Score | 'empty' | 'fails' | 'has errors';
}

export interface PuzzleProgress {
  readonly name: string;
  /** As it was shipped. */
  readonly puzzle: Puzzle;
  readonly playerFiles: readonly PlayerFile[];
  /** The least of each score, which may come from different solutions. */
  readonly best: Score | undefined;
  readonly status: 'new' | 'begun' | 'solved' | 'at par';
}

export function progressOf(name: string, puzzle: Puzzle, playerFiles: readonly PlayerFile[]): PuzzleProgress {
  const scores = playerFiles.flatMap(({ scoreOrReason }) => (typeof scoreOrReason === 'string' ? [] : scoreOrReason));
  const best = bestOf(scores);
  if (!best) return { name, puzzle, playerFiles, best: undefined, status: playerFiles.length > 0 ? 'begun' : 'new' };
  const atPar = MEASURES.every((measure) => best[measure] <= (puzzle.par[measure] ?? Infinity));
  return { name, puzzle, playerFiles, best, status: atPar ? 'at par' : 'solved' };
}

export const solvedCount = (puzzles: readonly PuzzleProgress[]): number => puzzles.filter(({ best }) => best).length;

/** The first unsolved puzzle after the named one, going round to the start. */
export function nextPuzzle(puzzles: readonly PuzzleProgress[], after?: string): PuzzleProgress | undefined {
  const start = puzzles.findIndex(({ name }) => name === after) + 1;
  return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(({ best }) => !best);
}
