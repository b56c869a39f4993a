import {
  cellId,
  gridOf,
  isPlainWire,
  linkedTile,
  PORTS,
  type Cell,
  type EditableBoard,
  type Tile,
  type TileGrid,
} from '../../model';
import { waitsForOperands } from '../layout/freedom';
import type { Site } from '../layout/layout';
import { readNetlist, type Netlist } from '../layout/netlist';

/** A board that is to be rearranged. */
export interface Workpiece {
  readonly editable: EditableBoard;
  /** The cells that have a breakpoint, a watch or a waveform. A wire there is moved as a tile is, and never laid anew. */
  readonly marked: readonly Cell[];
  /** Whether a custom tile's part does nothing but delay values. */
  readonly onlyDelays?: (tile: Tile) => boolean;
}

/** How far from the cells in question tiles may give way. */
const REACH = 10;
/** Keeps the work to about a frame. */
const MOST_CELLS = 6_000;

/** A range of `q` and one of `r`, both ends included. */
export class Bounds {
  private readonly left: number;
  private readonly right: number;
  private readonly top: number;
  private readonly bottom: number;

  constructor(cells: readonly Cell[], margin: number) {
    this.left = cells.reduce((least, { q }) => Math.min(least, q), Infinity) - margin;
    this.right = cells.reduce((most, { q }) => Math.max(most, q), -Infinity) + margin;
    this.top = cells.reduce((least, { r }) => Math.min(least, r), Infinity) - margin;
    this.bottom = cells.reduce((most, { r }) => Math.max(most, r), -Infinity) + margin;
  }

  get corners(): Cell[] {
    return [
      { q: this.left, r: this.top },
      { q: this.right, r: this.bottom },
    ];
  }

  get size(): number {
    return (this.right - this.left + 1) * (this.bottom - this.top + 1);
  }

  has({ q, r }: Cell): boolean {
    return q >= this.left && q <= this.right && r >= this.top && r <= this.bottom;
  }

  /** Whether its neighbours are inside too. */
  surrounds({ q, r }: Cell): boolean {
    return q > this.left && q < this.right && r > this.top && r < this.bottom;
  }
}

/** The tiles on some cells, the wires that lead from and to them, and the tiles at the far ends. */
function wiresAt(grid: TileGrid, cells: readonly Cell[]): Tile[] {
  const starts = new Set(cells.flatMap((cell) => grid.get(cellId(cell)) ?? []));
  const found = new Set(starts);
  for (const tile of found) {
    if (found.size > MOST_CELLS || !(starts.has(tile) || isPlainWire(tile))) continue;
    for (const port of PORTS) found.add(linkedTile(grid, tile, port) ?? tile);
  }
  return [...found];
}

/** The part of a board in which an edit may move things, so that the work does not grow with the board. */
export class Area {
  readonly editable: EditableBoard;
  readonly site: Site;
  private readonly tiles: readonly Tile[];
  private readonly marked: ReadonlyMap<number, Cell>;

  private constructor(
    private readonly workpiece: Workpiece,
    private readonly bounds: Bounds,
  ) {
    const { editable, marked } = workpiece;
    this.editable = editable;
    this.tiles = [...editable.grid.values()].filter((tile) => bounds.has(tile)).sort((a, b) => cellId(a) - cellId(b));
    this.marked = gridOf([...marked, ...editable.notes]);
    const isOpen = (cell: Cell): boolean =>
      bounds.surrounds(cell) && editable.isOnBoard(cell) && !editable.unreadable.has(cellId(cell));
    this.site = { isOpen, limits: editable.limits };
  }

  /** Nothing if the cells lie too far apart. `room` is the number of wire tiles to leave space for. */
  static around(workpiece: Workpiece, cells: readonly Cell[], room = 0): Area | undefined {
    const near = new Bounds(cells, REACH + Math.floor(0.8 * Math.sqrt(room)));
    if (near.size > MOST_CELLS) return undefined;
    const whole = new Bounds(
      [...near.corners, ...wiresAt(workpiece.editable.grid, cells).flatMap((tile) => new Bounds([tile], 2).corners)],
      0,
    );
    return new Area(workpiece, whole.size > MOST_CELLS ? near : whole);
  }

  get tileCount(): number {
    return this.tiles.length;
  }

  /** Whether later operands would only give the same results later, with no output stream to show it. */
  keepsNoTime(tile: Tile): boolean {
    // In a part, an In tile on demand does not wait for a request.
    if (tile.speed > 1 || tile.type === 'out' || (tile.type === 'in' && this.editable.isPart)) return false;
    return tile.type === 'custom' ? !!this.workpiece.onlyDelays?.(tile) : waitsForOperands(tile, () => undefined);
  }

  /** Tiles on the rim stay as they are, and so do those with too many ports. `held` wires are read as operators. */
  read(held: ReadonlyMap<number, Cell> = new Map()): Netlist {
    const { bounds, editable, marked } = this;
    const mostExits = editable.limits.ports.out ?? Infinity;
    return readNetlist(this.tiles, {
      isRigid: (tile) => !held.has(cellId(tile)) && (!bounds.surrounds(tile) || tile.out.length > mostExits),
      isKept: (tile) => held.has(cellId(tile)) || marked.has(cellId(tile)),
    });
  }
}
