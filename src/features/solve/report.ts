import { counted } from '../../base';
import { scoreText, type Measure, type Score, type Tile } from '../../model';
import type { ScriptOutcome } from '../../text';

// What goes to and from the solver. Callers import only this, so the solver itself stays in the worker's bundle.

export const USUAL_SECONDS = 10;

export interface Order {
  /** `solve` ignores the player's tiles, `improve` needs them to pass, and `complete` changes them as little as it can. */
  readonly task: 'solve' | 'improve' | 'complete';
  /** With a goal it uses all of its time. Without, it stops soon after it has a solution. */
  readonly goal?: Measure;
  readonly seconds: number;
  /** For a hint: a solution that is known already. */
  readonly known?: readonly Tile[];
}

export interface Solution {
  /** The player's. */
  readonly tiles: readonly Tile[];
  /** As the engine gave it, on all tests. */
  readonly score: Score;
}

export interface Report {
  /** Missing while it runs. `exhausted` means that the search has nothing left to try, which proves nothing. */
  readonly ending?: 'settled' | 'timeout' | 'exhausted' | 'cancelled' | 'refused';
  readonly refusal?: string;
  /** Missing if nothing beats the board that it began from. */
  readonly found?: Solution;
  /** The score of that board, if it passes. */
  readonly baseline?: Score;
  /** The board has a custom tile, or the limits name one. */
  readonly mayNeedParts?: boolean;
  readonly tried: number;
  /** Programs that pass the tests, whether or not they fit the board. */
  readonly working: number;
}

export const NOT_BEGUN: Report = { tried: 0, working: 0 };

/** What a worker is sent: the order, the URI of the file, and by URI the texts of all the files that it needs. */
export interface SolverRequest {
  readonly order: Order;
  readonly id: string;
  readonly texts: ReadonlyMap<string, string>;
  /** Of the puzzle's script, which has been run already. */
  readonly scriptOutcome?: ScriptOutcome;
}

/** Starts a worker, and gives the means to stop it. */
export type StartSolver = (
  request: SolverRequest,
  onReport: (report: Report) => void,
  onError: (error: unknown) => void,
) => () => void;

export function progressText({ found, tried, working }: Report): string {
  if (found) return `Best so far: ${scoreText(found.score)}`;
  return working > 0 ? 'Fitting programs that work on to the board' : `${counted(tried, 'program')} tried`;
}

export function reportText(report: Report, { goal, seconds }: Order): string {
  const { ending, refusal, found, baseline, tried, working, mayNeedParts } = report;
  if (refusal) return refusal;
  if (found) {
    const news = baseline
      ? `Improved from ${scoreText(baseline)} to ${scoreText(found.score)}.`
      : `Solved in ${scoreText(found.score)}.`;
    return goal ? `${news} That is the best found, and not a proven best.` : news;
  }
  const stop =
    ending === 'timeout'
      ? `Time ran out after ${counted(seconds, 'second')}`
      : ending === 'cancelled'
        ? 'Stopped'
        : 'The solver ran out of ideas';
  const caveat = mayNeedParts ? ' The solver does not use custom tiles.' : '';
  if (baseline) return `${stop}, with nothing better than ${scoreText(baseline)}. A better solution may still exist.${caveat}`;
  const cause =
    working > 0
      ? 'programs that pass the tests were found, but no way to fit one on the board'
      : `none of ${counted(tried, 'program')} passed the tests`;
  return `${stop}: ${cause}. A solution may still exist.${caveat}`;
}
