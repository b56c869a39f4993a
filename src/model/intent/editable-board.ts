import { counted } from '../../base';
import { tilesUsed } from '../board/board';
import { CATALOG } from '../board/catalog';
import { cellId, cellName, sameCell, type Cell, type Direction } from '../board/hex';
import type { Note } from '../board/note';
import { allowanceFor, type Limits } from '../board/puzzle';
import type { Tile, TileGrid } from '../board/tile';
import type { TileType } from '../board/tile-types';
import type { TileChange } from './intent';
import { notesAfter } from './note-moves';

export interface Occupant extends Cell {
  readonly fixed: boolean;
}

export type StreamsByDirection = Readonly<Record<Direction, readonly string[]>>;

/** What deciding on an intent needs. The host and the canvas both have it, so the canvas can show the result at once. */
export interface EditableBoard {
  readonly grid: TileGrid;
  /** Tiles with no readable type, by `cellId`. */
  readonly unreadable: ReadonlyMap<number, Occupant>;
  readonly notes: readonly Note[];
  readonly isOnBoard: (cell: Cell) => boolean;
  readonly limits: Limits;
  readonly usage: ReadonlyMap<TileType, number>;
  readonly testStreams: StreamsByDirection;
  /** The file is in a `parts` folder. */
  readonly isPart: boolean;
  readonly partStreams: (tile: Tile) => StreamsByDirection | undefined;
}

export const occupantOf = (editable: EditableBoard, cell: Cell): Occupant | undefined =>
  editable.grid.get(cellId(cell)) ?? editable.unreadable.get(cellId(cell));

export const occupantsOf = (editable: EditableBoard, cells: readonly Cell[]): Occupant[] =>
  cells.map((cell) => occupantOf(editable, cell)).filter((occupant) => !!occupant);

export const isTile = (cell: Cell): cell is Tile => 'type' in cell;

export const isInPlace = ({ from, to }: TileChange): boolean => !!from && !!to && sameCell(from, to);

export function tilesLeft({ limits, usage }: EditableBoard, type: TileType): number {
  return Math.max(
    0,
    Math.min(allowanceFor(limits, type) - (usage.get(type) ?? 0), (limits.total ?? Infinity) - tilesUsed(usage)),
  );
}

/** Why the limits forbid this many more of each type, if they do. A change that adds nothing is always allowed. */
export function whyNotAffordable({ limits, usage }: EditableBoard, growth: ReadonlyMap<TileType, number>): string | undefined {
  for (const [type, more] of growth) {
    const allowed = allowanceFor(limits, type);
    const noun = `${CATALOG[type].title} tile`;
    if (more <= 0 || (usage.get(type) ?? 0) + more <= allowed) continue;
    return allowed === 0 ? `This puzzle allows no ${noun}s.` : `This puzzle allows only ${counted(allowed, noun)}.`;
  }
  const more = tilesUsed(growth);
  if (limits.total === undefined || more <= 0 || tilesUsed(usage) + more <= limits.total) return undefined;
  return `This puzzle allows only ${counted(limits.total, 'tile')} in all.`;
}

export function whyNotFree(editable: EditableBoard, cell: Cell, vacated?: ReadonlySet<number>): string | undefined {
  if (!editable.isOnBoard(cell)) return `${cellName(cell)} is not on the board.`;
  return !vacated?.has(cellId(cell)) && occupantOf(editable, cell) ? `There is already a tile on ${cellName(cell)}.` : undefined;
}

export function growthBy(editable: EditableBoard, changes: readonly TileChange[]): Map<TileType, number> {
  const growth = new Map<TileType, number>();
  const count = (tile: Tile | undefined, by: number): unknown => tile && growth.set(tile.type, (growth.get(tile.type) ?? 0) + by);
  for (const { from, to } of changes) {
    const before = from && (isTile(from) ? from : editable.grid.get(cellId(from)));
    if (before?.type === to?.type) continue;
    count(before, -1);
    count(to, 1);
  }
  return growth;
}

export function vacatedBy(changes: readonly TileChange[]): number[] {
  const ids: number[] = [];
  for (const change of changes) if (change.from && !isInPlace(change)) ids.push(cellId(change.from));
  return ids;
}

export function withChanges(editable: EditableBoard, changes: readonly TileChange[]): EditableBoard {
  const grid = new Map(editable.grid);
  const unreadable = new Map(editable.unreadable);
  const usage = new Map(editable.usage);
  for (const [type, more] of growthBy(editable, changes)) usage.set(type, (usage.get(type) ?? 0) + more);
  for (const id of vacatedBy(changes)) if (!grid.delete(id)) unreadable.delete(id);
  for (const { to } of changes) if (to) grid.set(cellId(to), to);
  return { ...editable, grid, unreadable, usage, notes: notesAfter(editable.notes, changes) };
}
