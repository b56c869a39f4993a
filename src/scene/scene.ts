import type { Cell, Port } from '../board/hex';
import type { Tile, TileGrid } from '../board/tile';
import type { Severity } from '../format/problem';

/** A board at one moment, with all that is needed to draw it. */
export interface Scene {
  readonly grid: TileGrid;
  readonly unreadable: readonly Cell[];
  readonly isOnBoard: (cell: Cell) => boolean;
  /** By `cellId`. */
  readonly faults: ReadonlyMap<number, Severity>;
  /** Missing at cycle 0. */
  readonly valueOf?: (tile: Tile) => number;
  /** Whether an out port holds a value. */
  readonly carries: (tile: Tile, port: Port) => boolean;
}
