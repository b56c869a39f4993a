import { dequal } from 'dequal';
import { cellId, readingOrder, type Cell } from '../board/hex';
import { allowanceFor } from '../board/puzzle';
import type { Tile } from '../board/tile';
import { isTile, whyNotFree, type EditableBoard } from './editable-board';
import type { Refusal, TileChange } from './intent';
import type { Rebuild } from './rebuild';
import { withOwnStreams } from './stream-names';
import { placedNear } from './transform';

export interface Pasting {
  readonly intent: Rebuild;
  /** The copies, without any neighbours that change with them. */
  readonly copies: readonly Tile[];
}

const sameTile = (a: Tile | undefined, b: Tile | undefined): boolean =>
  !!a && !!b && dequal({ ...a, fixed: false }, { ...b, fixed: false });

const isFixedHere = (editable: EditableBoard, tile: Tile): boolean => {
  const there = editable.grid.get(cellId(tile));
  return !!there?.fixed && sameTile(there, tile);
};

/**
 * Leaves out copies of the puzzle's fixed tiles. Select All includes them, but a puzzle that fixes its In and Out tiles
 * allows no more of those.
 */
function playersOwn(editable: EditableBoard, tiles: readonly Tile[]): readonly Tile[] {
  const isBarredEnd = ({ type }: Tile): boolean => (type === 'in' || type === 'out') && allowanceFor(editable.limits, type) === 0;
  const own = tiles.filter((tile) => !isFixedHere(editable, tile) && !isBarredEnd(tile));
  return own.length > 0 ? own : tiles;
}

const allFit = (editable: EditableBoard, tiles: readonly Tile[]): boolean => tiles.every((tile) => !whyNotFree(editable, tile));

const pastingOf = (copies: readonly Tile[], neighbours: readonly Tile[] = []): Pasting => ({
  intent: { kind: 'rebuild', cells: [], tiles: [...copies, ...neighbours] },
  copies,
});

/**
 * Copies of tiles on the nearest cells to `near` at which all fit. Tiles that were copied together with this puzzle's
 * fixed ones keep their own cells if they can, since they are wired to those.
 */
export function paste(editable: EditableBoard, tiles: readonly Tile[], near?: Cell): Pasting | Refusal {
  const own = playersOwn(editable, tiles).toSorted(readingOrder);
  const staysPut = tiles.some((tile) => isFixedHere(editable, tile)) && allFit(editable, own);
  const copies = placedNear(editable, own, (staysPut ? undefined : near) ?? own[0] ?? { q: 0, r: 0 });
  return copies ? pastingOf(withOwnStreams(editable, copies)) : { refusal: 'There is no room on the board for these tiles.' };
}

/** Puts back just what a cut took, with the ports that it closed. Nothing if these are other tiles, or their cells are taken. */
export function pasteBack(editable: EditableBoard, tiles: readonly Tile[], cut: readonly TileChange[]): Pasting | undefined {
  const own = playersOwn(editable, tiles).toSorted(readingOrder);
  const taken = cut.flatMap(({ from, to }) => (from && !to && isTile(from) ? from : [])).sort(readingOrder);
  const areTheSame = own.length === taken.length && own.every((tile, index) => sameTile(tile, taken[index]));
  if (!areTheSame || !allFit(editable, own)) return undefined;
  const neighbours = cut.flatMap(({ from, to }) =>
    from && isTile(from) && sameTile(to, editable.grid.get(cellId(from))) ? from : [],
  );
  return pastingOf(taken, neighbours);
}
