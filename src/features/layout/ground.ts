import { neighbour, PORTS, type Cell } from '../../model';

export const UNREACHABLE = 0xffff;
/** The most distances to remember, at two bytes each. */
const MOST_DISTANCES = 16_000_000;

/** The cells of a box, by number. A rim of walls surrounds them, so a step from an open cell never leaves the arrays. */
export class Ground {
  readonly size: number;
  /** What each port adds to a cell's number. */
  readonly steps: Int32Array;
  /** 1 where a wire may lie. */
  readonly open: Uint8Array;
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly distances: (Uint16Array | undefined)[];
  private readonly queue: Int32Array;
  private remembered = 0;

  /** Takes in the given cells and a margin around them. */
  constructor(around: readonly Cell[], margin: number, isOpen: (cell: Cell) => boolean) {
    const reach = margin + 1;
    this.left = around.reduce((least, { q }) => Math.min(least, q), around[0]?.q ?? 0) - reach;
    this.top = around.reduce((least, { r }) => Math.min(least, r), around[0]?.r ?? 0) - reach;
    this.width = around.reduce((most, { q }) => Math.max(most, q - this.left), reach) + reach + 1;
    const height = around.reduce((most, { r }) => Math.max(most, r - this.top), reach) + reach + 1;
    this.size = this.width * height;
    const corner = this.cellAt(0);
    this.steps = Int32Array.from(PORTS, (port) => this.numberOf(neighbour(corner, port)));
    this.open = new Uint8Array(this.size);
    for (let row = 1; row < height - 1; row++)
      for (let cell = row * this.width + 1; cell < (row + 1) * this.width - 1; cell++)
        this.open[cell] = Number(isOpen(this.cellAt(cell)));
    this.distances = new Array<Uint16Array | undefined>(this.size).fill(undefined);
    this.queue = new Int32Array(this.size);
  }

  numberOf({ q, r }: Cell): number {
    return (r - this.top) * this.width + q - this.left;
  }

  cellAt(cell: number): Cell {
    return { q: (cell % this.width) + this.left, r: Math.floor(cell / this.width) + this.top };
  }

  /** A number for the side that a port lies on, which the neighbour's facing port shares. */
  sideOf(cell: number, port: number): number {
    return port < 3 ? cell * 3 + port : (cell + this.steps[port]!) * 3 + port - 3;
  }

  /** The steps from each cell to this one, with only open cells in between. */
  distancesTo(end: number): Uint16Array {
    return this.distances[end] ?? this.measure(end);
  }

  private measure(end: number): Uint16Array {
    const { queue, steps, open } = this;
    const distances = new Uint16Array(this.size).fill(UNREACHABLE);
    distances[end] = 0;
    queue[0] = end;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head]!;
      for (let port = 0; port < 6; port++) {
        const next = cell + steps[port]!;
        if (distances[next] !== UNREACHABLE) continue;
        distances[next] = distances[cell]! + 1;
        if (open[next]) queue[tail++] = next;
      }
    }
    this.remembered += this.size;
    if (this.remembered > MOST_DISTANCES) {
      this.distances.fill(undefined);
      this.remembered = 0;
    }
    return (this.distances[end] = distances);
  }
}
