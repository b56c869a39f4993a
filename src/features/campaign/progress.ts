import { MEASURES, type Score } from '../../model';
import { bestOf } from '../share/scores';
import type { ListedPuzzle, PlayerFile } from './lists';
import type { Outcome } from './outcomes';

export interface JudgedFile extends PlayerFile {
  /** Missing until the file has been judged. */
  readonly outcome: Outcome | undefined;
}

export interface PuzzleProgress {
  readonly puzzle: ListedPuzzle;
  readonly files: readonly JudgedFile[];
  /** The least of each score, which may come from different solutions, but never from the solver's. */
  readonly best: Score | undefined;
  readonly status: 'new' | 'checking' | 'begun' | 'solved' | 'at par';
}

export const scoresIn = (files: readonly JudgedFile[]): Score[] =>
  files.flatMap(({ outcome }) => (typeof outcome === 'object' ? outcome : []));

/** A puzzle with no par has no star. */
function meetsPar(best: Score, par: Partial<Score>): boolean {
  const measures = MEASURES.filter((measure) => par[measure] !== undefined);
  return measures.length > 0 && measures.every((measure) => best[measure] <= (par[measure] ?? Infinity));
}

export function progressOf(puzzle: ListedPuzzle, files: readonly JudgedFile[]): PuzzleProgress {
  const best = bestOf(scoresIn(files.filter(({ bySolver }) => !bySolver))) ?? undefined;
  const known = { puzzle, files, best };
  if (best && meetsPar(best, puzzle.par)) return { ...known, status: 'at par' };
  if (scoresIn(files).length > 0) return { ...known, status: 'solved' };
  if (files.some(({ outcome }) => !outcome)) return { ...known, status: 'checking' };
  return { ...known, status: files.length > 0 ? 'begun' : 'new' };
}

export const isSolved = ({ status }: PuzzleProgress): boolean => status === 'solved' || status === 'at par';

export const awaitsSolution = ({ puzzle, status }: PuzzleProgress): boolean =>
  puzzle.isPlayable && (status === 'new' || status === 'begun');
