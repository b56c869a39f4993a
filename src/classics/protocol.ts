import * as v from 'valibot';
import type { ClassicAction } from './actions';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const launch = v.object({ game: v.string(), id: v.string(), puzzle15: v.optional(v.string()) });

/** A game to start. Its ID may have any form, or be empty. */
export type Launch = v.InferOutput<typeof launch>;

export const fromGamePage = v.variant('kind', [
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('changed'), text: v.string(), title: v.string() }),
  v.object({ kind: v.literal('clock'), seconds: count }),
  v.object({ kind: v.literal('open'), launch }),
  v.object({ kind: v.literal('askForId'), launch, params: v.string(), seed: v.optional(v.string()) }),
  v.object({ kind: v.literal('askForPuzzle15'), line: v.string() }),
  v.object({ kind: v.literal('copy'), text: v.string() }),
  v.object({ kind: v.picklist(['save', 'saveAs']), game: v.string() }),
  v.object({ kind: v.literal('showText'), line: count }),
  v.object({ kind: v.literal('quit') }),
]);

export type FromGamePage = v.InferOutput<typeof fromGamePage>;

/** What a page leaves with VS Code, to get it back after a reload. */
export const gamePageState = v.object({ game: v.object({ name: v.string(), text: v.string() }) });

/** The game that a page is to show. */
export type GameToShow =
  /** `closed` has the texts of games whose tabs were closed, the latest first. */
  | { readonly kind: 'start'; readonly launch: Launch; readonly closed?: readonly string[] }
  | { readonly kind: 'resume'; readonly text: string; readonly inFile: boolean };

export type ToGamePage =
  | GameToShow
  | { readonly kind: 'action'; readonly action: ClassicAction }
  | { readonly kind: 'surroundings'; readonly visible: boolean; readonly reduceMotion: boolean };
