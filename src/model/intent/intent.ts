import type { Cell, Port } from '../board/hex';
import type { PropertyName, PropertyValue } from '../board/properties';
import type { Tile } from '../board/tile';
import type { TileType } from '../board/tile-types';

/** Mirrored east to west if asked, then turned clockwise by sixths, both about the pivot, and then shifted. */
export interface Transform {
  readonly pivot: Cell;
  readonly mirror: boolean;
  readonly turns: number;
  readonly shift: Cell;
}

/** One gesture of the player. Fixed tiles among `cells` are passed over. */
export type Intent<Place = Cell> =
  | { kind: 'place'; cell: Cell; type: TileType }
  | { kind: 'insert'; tiles: readonly Tile[] }
  | { kind: 'rebuild'; cells: readonly Place[]; tiles: readonly Tile[] }
  | { kind: 'rearrange'; changes: readonly TileChange[] }
  | { kind: 'wire'; path: readonly Cell[] }
  | { kind: 'transform'; cells: readonly Place[]; by: Transform }
  | { kind: 'remove'; cells: readonly Place[] }
  | { kind: 'setType'; cells: readonly Place[]; type: TileType }
  | { kind: 'cyclePort'; cells: readonly Place[]; port: Port }
  | { kind: 'mapPort'; cells: readonly Place[]; port: Port; stream: string }
  | { kind: 'setSpeed'; cells: readonly Place[]; speed: number }
  | { kind: 'setLabel'; cells: readonly Place[]; label: string }
  | { kind: 'setParameter'; cells: readonly Place[]; label: string; value: number | null }
  | { kind: 'setProperty'; cells: readonly Place[]; name: PropertyName; value: PropertyValue };

/** A tile added (`to` alone), removed (`from` alone), or moved or changed (both). */
export interface TileChange {
  readonly from?: Cell;
  readonly to?: Tile;
  /** Write this field even if it reads the same, since its present text may be an error that read as the default. */
  readonly rewrite?: PropertyName | 'speed' | 'label' | 'set';
}

export interface Refusal {
  readonly refusal: string;
}

export type Outcome = { readonly changes: readonly TileChange[] } | Refusal;

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** One change by the puzzle's author. */
export type PuzzleEdit =
  /** Null removes the key or item. An index just past the end of a list appends. */
  | { kind: 'set'; path: readonly (string | number)[]; value: Json }
  | { kind: 'toggleHole'; cell: Cell }
  | { kind: 'setFixed'; cells: readonly Cell[]; fixed: boolean };

/** Writes the file's own note on a cell. An empty text removes it. */
export interface NoteEdit {
  readonly kind: 'setNote';
  readonly cell: Cell;
  readonly text: string;
}

/** Anything that the board's page can do to the file. */
export type Edit<Place = Cell> = Intent<Place> | PuzzleEdit | NoteEdit;

export const isPuzzleEdit = (edit: Edit): edit is PuzzleEdit =>
  edit.kind === 'set' || edit.kind === 'toggleHole' || edit.kind === 'setFixed';
