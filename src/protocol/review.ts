import * as v from 'valibot';
import type { Change, NoteChange, PlayerRow, Standings, VerifiedFile } from '../features';
import type { Cell, Note, PartFlow, Shape, Tile } from '../model';

// The messages of the pages that only show: a comparison of two boards, the scores of a puzzle, and a group's standings.

export interface Side {
  readonly label: string;
  readonly shape: Shape;
  readonly tiles: readonly Tile[];
  readonly partFlows: readonly (readonly [string, PartFlow])[];
  readonly notes: readonly Note[];
  readonly unreadable: readonly Cell[];
  /** Why the board may not be all that the file holds. */
  readonly fault?: string;
}

export interface Comparison {
  readonly kind: 'comparison';
  readonly sides: readonly [before: Side, after: Side];
  readonly changes: readonly (Change & { readonly text: string })[];
  readonly noteChanges: readonly NoteChange[];
  readonly otherChanges?: string;
  /** Missing until the tests have run. */
  readonly scores?: string;
}

export interface Scores extends Standings {
  readonly kind: 'scores';
  /** The id of the solution that the player last looked at. */
  readonly own?: string;
  /** Of the puzzle's file, as the workspace shows it. */
  readonly path: string;
}

export interface League {
  readonly kind: 'league';
  /** The id of the folder from which paths are shown. */
  readonly folder: string;
  readonly puzzles: readonly Pick<Standings, 'puzzle' | 'best'>[];
  readonly players: readonly PlayerRow[];
  /** Solutions whose puzzle cannot be read, or does not count. */
  readonly leftOut: readonly VerifiedFile[];
}

export interface Waiting {
  readonly kind: 'waiting';
  /** In files, where there are several. */
  readonly done?: number;
  readonly total?: number;
}

export type ToReview = Comparison | Scores | League | Waiting;

const fromReview = v.variant('kind', [
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('showTextDiff') }),
  v.object({ kind: v.literal('openSolution'), id: v.string() }),
]);

export type FromReview = v.InferOutput<typeof fromReview>;

export const isFromReview = (message: unknown): message is FromReview => v.is(fromReview, message);
