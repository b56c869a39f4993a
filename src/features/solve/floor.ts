import {
  actsAsWire,
  allowanceFor,
  cellId,
  cellsOf,
  gridOf,
  maskOf,
  neighbour,
  PORTS,
  stepsBetween,
  type Cell,
  type Kind,
  type Limits,
  type Outline,
  type Puzzle,
  type Tile,
} from '../../model';
import { kindKey } from './program';

/** How far beyond the fixed tiles a large board is used. */
const MARGIN = 8;
const SMALL_BOARD = 16;
const MOST_CELLS = 20_000;
export const FAR = 30_000;

function middleOf(outline: Outline | undefined): Cell {
  if (!outline || 'radius' in outline) return { q: 0, r: 0 };
  const r = outline.height >> 1;
  return { q: (outline.width >> 1) - (r >> 1), r };
}

/** The cells on which the solver builds, by number. A fixed tile is a socket: only its own kind stands there, with its ports. */
export class Floor {
  /** Six for each cell, and -1 where there is no neighbour. */
  readonly next: Int32Array;
  readonly fixed: readonly (Tile | undefined)[];
  /** The `kindKey` of each fixed tile. */
  readonly sockets: readonly (string | undefined)[];
  readonly socketCounts = new Map<string, number>();
  /** A bit for each port that a tile on the cell may use. */
  readonly inPorts: Uint8Array;
  readonly outPorts: Uint8Array;
  readonly takesWire: readonly boolean[];
  readonly fixedWires: number;
  private readonly distances: Int16Array[] = [];

  private constructor(
    /** From the middle outwards. */
    readonly cells: readonly Cell[],
    readonly limits: Limits,
    fixed: readonly Tile[],
  ) {
    const numbers = new Map(cells.map((cell, index) => [cellId(cell), index]));
    const grid = gridOf(fixed);
    this.next = Int32Array.from(cells.flatMap((cell) => PORTS.map((port) => numbers.get(cellId(neighbour(cell, port))) ?? -1)));
    this.fixed = cells.map((cell) => grid.get(cellId(cell)));
    this.sockets = this.fixed.map((tile) => tile && kindKey(tile));
    for (const key of fixed.map(kindKey)) this.socketCounts.set(key, (this.socketCounts.get(key) ?? 0) + 1);
    this.inPorts = Uint8Array.from(this.fixed, (tile) => maskOf(tile?.in ?? PORTS));
    this.outPorts = Uint8Array.from(this.fixed, (tile) => maskOf(tile?.out ?? PORTS));
    this.takesWire = this.fixed.map((tile) => !tile || actsAsWire(tile));
    this.fixedWires = fixed.filter(actsAsWire).length;
  }

  /** Nothing if the fixed tiles lie too far apart. `near` are more cells that it should take in. */
  static of({ board, shape, limits }: Puzzle, near: readonly Cell[]): Floor | undefined {
    const fixed = board.tiles.filter((tile) => tile.fixed);
    const { outline } = shape;
    const anchors = fixed.length + near.length > 0 ? [...fixed, ...near] : [middleOf(outline)];
    const across = !outline ? Infinity : 'radius' in outline ? 2 * outline.radius : Math.max(outline.width, outline.height);
    const margin = across <= SMALL_BOARD ? 2 * across : MARGIN;
    const left = anchors.reduce((least, { q }) => Math.min(least, q), Infinity) - margin;
    const right = anchors.reduce((most, { q }) => Math.max(most, q), -Infinity) + margin;
    const top = anchors.reduce((least, { r }) => Math.min(least, r), Infinity) - margin;
    const bottom = anchors.reduce((most, { r }) => Math.max(most, r), -Infinity) + margin;
    if ((right - left + 1) * (bottom - top + 1) > MOST_CELLS) return undefined;

    const cells: Cell[] = [];
    for (let r = top; r <= bottom; r++) for (let q = left; q <= right; q++) cells.push({ q, r });
    const middle = { q: (left + right) >> 1, r: (top + bottom) >> 1 };
    cells.sort((a, b) => stepsBetween(a, middle) - stepsBetween(b, middle));
    return new Floor(cells.filter(cellsOf(shape)), limits, fixed);
  }

  allowsPlayer({ type, speed, properties }: Kind, operands = 0): boolean {
    const { limits } = this;
    if (limits.forbid?.some((name) => name in properties)) return false;
    return allowanceFor(limits, type) > 0 && speed <= (limits.speed ?? speed) && operands <= (limits.ports.in ?? operands);
  }

  /** The neighbour from which a link can come in on this port, or -1. */
  feeder(cell: number, port: number): number {
    const other = this.next[cell * 6 + port]!;
    return other >= 0 && (this.inPorts[cell]! >> port) & (this.outPorts[other]! >> ((port + 3) % 6)) & 1 ? other : -1;
  }

  /** Lowers each cell's time to the soonest at which a wire from another can be there. */
  spread(times: Int16Array): Int16Array {
    const queue: number[] = [];
    for (let cell = 0; cell < times.length; cell++) if (times[cell]! < FAR) queue.push(cell);
    for (const cell of queue) {
      for (let port = 0; port < 6; port++) {
        const other = this.next[cell * 6 + port]!;
        if (other < 0 || times[other]! <= times[cell]! + 1 || !this.takesWire[other]) continue;
        if (this.feeder(other, (port + 3) % 6) < 0) continue;
        times[other] = times[cell]! + 1;
        queue.push(other);
      }
    }
    return times;
  }

  /** A lower bound on the length of a wire between two cells. */
  distance(from: number, to: number): number {
    if (!this.takesWire[to] || this.cells.length > 2_000) return stepsBetween(this.cells[from]!, this.cells[to]!);
    this.distances[from] ??= this.spread(Int16Array.from(this.cells, (_, cell) => (cell === from ? 0 : FAR)));
    return this.distances[from][to]!;
  }
}
