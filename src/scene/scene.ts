import type { Cell, Flow, Port, Tile } from '../model';
import type { LastWrite, Phase, TileTiming } from '../run';
import type { Severity } from '../text';
import type { Look } from './badges';
import type { Point } from './geometry';
import type { NoteCard } from './note-cards';
import type { Corner } from './places';

/** A sign that a page puts on a corner of a tile, such as a breakpoint. It takes another corner if that one is in use. */
export interface Mark {
  /** The tile's centre. */
  readonly at: Point;
  readonly corner: Corner;
  readonly look: Look;
  readonly sign?: string;
}

/** A board at one moment, with all that is needed to draw it. */
export interface Scene extends Flow {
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
  /** The wires' values are on their way, and `drawGliding` draws them. */
  readonly isGliding?: boolean;
  readonly marks?: readonly Mark[];
  /** Which tiles to dim, so that the others stand out. */
  readonly recedes?: (tile: Tile) => boolean;
  /** Missing while timing is hidden. */
  readonly timingOf?: (tile: Tile) => TileTiming | undefined;
}
