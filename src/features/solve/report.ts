import { counted } from '../../base';
import { scoreText, type Cell, type Measure, type Note, type Score, type Test, type Tile, type TileChange } from '../../model';
import type { ScriptOutcome } from '../../text';
import type { PartAtHand } from '../layout/lanes';

// What goes to and from the solver. Callers import only this, so the solver itself stays in the worker's bundle.

export const USUAL_SECONDS = 10;
export const REPORT_MILLISECONDS = 200;

export interface Order {
  /**
   * `solve` ignores the player's tiles, `improve` needs them to pass, `complete` changes them as little as it can, and `tidy`
   * lays out those on `cells` anew.
   */
  readonly task: 'solve' | 'improve' | 'complete' | 'tidy';
  /** With a goal it uses all of its time. Without, it stops soon after it has a solution. */
  readonly goal?: Measure;
  readonly seconds: number;
  /** For a hint: a solution that is known already. */
  readonly known?: readonly Tile[];
  readonly cells?: readonly Cell[];
  /** A Crossing part that a new layout may use. */
  readonly crossing?: PartAtHand;
  /** Tests from other seeds. A new board must pass those that the player's passes. */
  readonly spareTests?: readonly Test[];
  /** To tidy a part, on whose timing other boards rely. */
  readonly keepsTiming?: boolean;
}

export interface Solution {
  /** The player's. */
  readonly tiles: readonly Tile[];
  readonly notes?: readonly Note[];
  /** As the engine gave it, on all tests. */
  readonly score: Score;
}

/** A tidier layout of some tiles. */
export interface Tidying {
  readonly changes: readonly TileChange[];
  readonly label: string;
}

export interface Report {
  /** Missing while it runs. `exhausted` means that the search has nothing left to try, which proves nothing. */
  readonly ending?: 'settled' | 'timeout' | 'exhausted' | 'cancelled' | 'refused';
  readonly refusal?: string;
  /** Missing if nothing beats the board that it began from. */
  readonly found?: Solution;
  readonly tidying?: Tidying;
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

export function progressText({ found, tidying, baseline, tried, working }: Report): string {
  if (tidying) return tidying.label;
  if (found) return `Best so far: ${scoreText(found.score)}`;
  if (baseline) return 'Trying other layouts';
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
  if (baseline) return `${stop}, with nothing better than ${scoreText(baseline)}. A better solution may still exist.`;
  const caveat = mayNeedParts ? ' The solver does not use custom tiles.' : '';
  const cause =
    working > 0
      ? 'programs that pass the tests were found, but no way to fit one on the board'
      : `none of ${counted(tried, 'program')} passed the tests`;
  return `${stop}: ${cause}. A solution may still exist.${caveat}`;
}
