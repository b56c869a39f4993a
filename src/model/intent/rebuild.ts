import { cellId, type Cell } from '../board/hex';
import { gridOf, type Tile } from '../board/tile';
import type { EditableBoard } from './editable-board';
import type { Intent, TileChange } from './intent';
import type { Rearrange } from './rearrange';

export type Rebuild = Extract<Intent, { kind: 'rebuild' }>;

/** An edit that is shown to the player, who may then accept it. */
export interface Offer {
  readonly intent: Rebuild | Rearrange;
  /** The cell that it is about. */
  readonly at: Cell;
  readonly label: string;
}

/** Clears the player's tiles from some cells, and puts tiles down in place of the player's own. */
export function rebuild(editable: EditableBoard, { cells, tiles }: Rebuild): TileChange[] {
  const own = (cell: Cell): Tile | undefined => [editable.grid.get(cellId(cell))].find((tile) => !tile?.fixed);
  const put = gridOf(tiles);
  return [
    ...cells.flatMap((from) => (own(from) && !put.has(cellId(from)) ? { from } : [])),
    ...tiles.map((tile) => ({ from: own(tile), to: { ...tile, fixed: false } })),
  ];
}
