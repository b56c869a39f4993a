import { cellId, sameCell, type Cell } from '../board/hex';
import { gridOf } from '../board/tile';
import type { EditableBoard } from './editable-board';
import type { Intent, Outcome, TileChange } from './intent';

/** Changes that were worked out on the page. Unlike a rebuild, it says which tile went where. */
export type Rearrange = Extract<Intent, { kind: 'rearrange' }>;

const STALE = { refusal: 'The board has changed meanwhile. Try again.' };

/** Each change must take another of the player's tiles, and put its tile on another cell. */
export function rearrange({ grid }: EditableBoard, intent: Rearrange): Outcome {
  const taken = intent.changes.flatMap(({ from }) => from ?? []);
  const put = intent.changes.flatMap(({ to }) => to ?? []);
  if (gridOf(taken).size < taken.length || gridOf(put).size < put.length) return STALE;
  if (taken.some((cell) => grid.get(cellId(cell))?.fixed !== false)) return STALE;
  return {
    changes: intent.changes.map(({ from, to }) => ({ from: from && grid.get(cellId(from)), to: to && { ...to, fixed: false } })),
  };
}

/** The changes that do what two sets do in a row. */
export function inARow(first: readonly TileChange[], second: readonly TileChange[]): TileChange[] {
  const later = new Map(second.flatMap((change) => (change.from ? [[cellId(change.from), change] as const] : [])));
  const followed = first.map((change): TileChange => {
    const next = change.to && later.get(cellId(change.to));
    return next ? { from: change.from, to: next.to } : change;
  });
  const made = gridOf(first.flatMap(({ to }) => to ?? []));
  const others = second.filter(({ from }) => !from || !made.has(cellId(from)));
  return [...followed, ...others].filter(({ from, to }) => from ?? to);
}

/** Where the tile on a cell goes. */
export const cellAfter = (changes: readonly TileChange[], cell: Cell): Cell =>
  changes.find(({ from }) => from && sameCell(from, cell))?.to ?? cell;
