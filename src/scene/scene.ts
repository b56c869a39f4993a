import type { Cell, Port, Tile, TileGrid } from '../model';
import type { LastWrite, Phase, TileTiming } from '../run';
import type { Severity } from '../text';
import type { NoteCard } from './note-cards';

/** A board at one moment, with all that is needed to draw it. */
export interface Scene {
  readonly grid: TileGrid;
  readonly unreadable: readonly Cell[];
  readonly notes: readonly NoteCard[];
  readonly isOnBoard: (cell: Cell) => boolean;
  /** By `cellId`. */
  readonly faults: ReadonlyMap<number, Severity>;
  /** A tile's value, or that on one of its out ports, which on a custom tile may differ. Missing at cycle 0. */
  readonly valueOn?: (tile: Tile, port?: Port) => number;
  /** By `cellId`, for the Out tiles. */
  readonly lastWrites?: ReadonlyMap<number, LastWrite>;
  /** Part of the way through a cycle. */
  readonly phase?: {
    readonly name: Phase;
    readonly observed: (tile: Tile, port: Port) => number;
    readonly fires: (tile: Tile) => boolean;
  };
  /** Missing while timing is hidden. */
  readonly timingOf?: (tile: Tile) => TileTiming | undefined;
}
