import type { Dice } from './dice';
import { UNREACHABLE } from './ground';
import type { Layout } from './layout';
import { COPY, END, LANE, OUTPUT, OVER_OPERATOR, Piece, USUAL_WEIGHT, WIRE } from './occupancy';

/** What a path pays for each thing that it adds, and for each fault. */
export interface Prices {
  wire: number;
  copy: number;
  /** Half of a crossing. */
  lane: number;
  clash: number;
  /** For each cycle. It must be above `wire`, or a wire would gain by falling short. */
  mistimed: number;
  misordered: number;
}

const MEMO_SIZE = 1 << 14;
/** A step leaves by one of six ports, as a wire or as a lane. */
const CHOICES = 12;
/** A path must beat the best by this much, so that rounding does not make ties look like gains. */
const GAIN = 1e-6;
/** The search recurses once for each cell. */
const MOST_CELLS = 2_500;
const DISTANT_COPIES = 4;

/**
 * Finds the cheapest way to lay one connection, branching from any piece of its net. It is a depth-first branch and bound. The
 * delay still to be made up and the distance still to go give a bound on the cost, the step with the lowest bound is tried
 * first, and a cell that was reached as cheaply with the same delay is not tried again. Faults have a price and are not
 * forbidden, so a path can push others aside.
 */
export class Router {
  /** By cell: an extra price for passing. */
  readonly tolls: Float32Array;
  /** The cells visited by all searches so far. */
  work = 0;
  /** Tries a cell again when another path leads there. That is slower, but finds a way that must fill nearly all the room. */
  isThorough = false;

  /** By cell: the round in which a crossing was invited there. */
  private readonly invitations: Int32Array;
  private round = 1;
  /** By cell: the search for which it lies on the path to stay near. */
  private readonly familiar: Int32Array;
  private readonly onPath: Uint8Array;
  private readonly memoKeys = new Int32Array(MEMO_SIZE);
  private readonly memoSearches = new Int32Array(MEMO_SIZE);
  private readonly memoCosts = new Float64Array(MEMO_SIZE);
  /** By level of the search: the choice taken, and each choice's bound and cost. */
  private readonly taken = new Uint8Array(MOST_CELLS);
  private readonly bounds = new Float64Array(MOST_CELLS * CHOICES);
  private readonly costs = new Float64Array(MOST_CELLS * CHOICES);
  private readonly starts: Piece[] = [];
  private readonly startBounds: number[] = [];

  private search = 0;
  private connection = 0;
  private sink = 0;
  private least = 0;
  private most = 0;
  private priceOfLateness = 0;
  private distances: Uint16Array = new Uint16Array(0);
  private lastWork = 0;
  private start: Piece | undefined;
  private best: Piece | undefined;
  private bestCost = 0;

  constructor(
    private readonly layout: Layout,
    readonly prices: Prices,
    private readonly dice: Dice,
  ) {
    const { size } = layout.ground;
    this.tolls = new Float32Array(size);
    this.invitations = new Int32Array(size);
    this.familiar = new Int32Array(size);
    this.onPath = new Uint8Array(size);
  }

  /** A path may join a lane anywhere. It begins a crossing only where it is invited, and there it cannot be a plain wire. */
  invite(cell: number): void {
    if (this.layout.laneCycles > 0) this.invitations[cell] = this.round;
  }

  /** Lets a crossing begin on the cell, but does not insist. */
  offer(cell: number): void {
    if (this.invitations[cell] !== this.round) this.invitations[cell] = -this.round;
  }

  dropInvitations(): void {
    this.round++;
  }

  /** The last piece of a path that costs less than `budget`, found within `effort` cells. A tie goes to the cells of `near`. */
  find(connection: number, budget: number, effort: number, near?: Piece): Piece | undefined {
    const { layout, starts, startBounds } = this;
    this.search++;
    this.connection = connection;
    this.sink = layout.cells[layout.to[connection]!]!;
    this.least = layout.least[connection]!;
    this.most = layout.most[connection]!;
    this.distances = layout.ground.distancesTo(this.sink);
    this.priceOfLateness = (this.prices.mistimed * layout.timeWeights[connection]!) / USUAL_WEIGHT;
    this.lastWork = this.work + effort;
    this.best = undefined;
    this.bestCost = budget;
    for (let piece = near; piece; piece = piece.parent) this.familiar[piece.cell] = this.search;

    const count = this.listStarts(near);
    while (this.work < this.lastWork) {
      let next = -1;
      let lowest = this.bestCost - GAIN;
      for (let index = 0; index < count; index++) if (startBounds[index]! < lowest) lowest = startBounds[(next = index)]!;
      if (next < 0) break;
      startBounds[next] = Infinity;
      const start = (this.start = starts[next]!);
      this.extend(start.cell, start.delay, this.priceOfStart(start), 0);
    }
    return this.best;
  }

  private listStarts(near: Piece | undefined): number {
    const { layout, connection, dice } = this;
    const { ground } = layout;
    let count = 0;
    for (const other of layout.nets[connection]!) {
      for (let piece = layout.ends[other]?.parent; piece && piece.seen !== this.search; piece = piece.parent) {
        piece.seen = this.search;
        if (piece.kind !== OUTPUT) count = this.addStart(piece, count);
      }
    }
    const source = layout.cells[layout.from[connection]!]!;
    if (source >= 0) return this.addStart(new Piece(OUTPUT, source, 0, undefined, 0), count);

    let root = near;
    while (root?.parent) root = root.parent;
    if (root) count = this.addCopy(root.cell, count);
    for (let index = 0, first = dice.below(6); index < 6; index++)
      count = this.addCopy(this.sink + ground.steps[(first + index) % 6]!, count);
    const distant = this.least > 0 ? DISTANT_COPIES : Number(this.most > 0);
    for (let index = 0; index < distant; index++) {
      let cell = this.sink;
      for (let steps = Math.max(1, this.least) + 1; steps > 0; steps--) {
        const next = cell + dice.pick(ground.steps);
        if (ground.open[next]) cell = next;
      }
      count = this.addCopy(cell, count);
    }
    return count;
  }

  private addCopy(cell: number, count: number): number {
    const isPossible = this.layout.ground.open[cell] && cell !== this.sink;
    return isPossible ? this.addStart(new Piece(COPY, cell, 0, undefined, 0), count) : count;
  }

  private addStart(piece: Piece, count: number): number {
    if (this.distances[piece.cell] === UNREACHABLE) return count;
    const bound = this.priceOfStart(piece) + this.boundFrom(piece.cell, piece.delay);
    if (bound >= this.bestCost) return count;
    this.starts[count] = piece;
    this.startBounds[count] = bound;
    return count + 1;
  }

  private priceOfStart({ kind, cell, users }: Piece): number {
    const { exits, mostExits } = this.layout.occupancy;
    if (kind === COPY && users === 0) return this.prices.copy + this.priceOfCell(cell);
    return exits[cell]! >= mostExits ? this.priceOfClash(cell) : 0;
  }

  /** For one more tile on the cell. */
  private priceOfCell(cell: number): number {
    const { operators, tiles, lanes } = this.layout.occupancy;
    const clashes = operators[cell]! >= 0 ? OVER_OPERATOR : tiles[cell]! + lanes[cell]! > 0 ? 1 : 0;
    return clashes * this.priceOfClash(cell) + this.tolls[cell]!;
  }

  private priceOfClash(cell: number): number {
    return (this.prices.clash * this.layout.occupancy.weights[cell]!) / USUAL_WEIGHT;
  }

  private boundFrom(cell: number, delay: number): number {
    const toGo = Math.max(this.distances[cell]! - 1, this.least - delay, 0);
    return toGo * this.prices.wire + Math.max(0, delay + toGo - this.most) * this.priceOfLateness;
  }

  private extend(cell: number, delay: number, cost: number, level: number): void {
    const { layout, prices, bounds, costs, onPath } = this;
    const { ground, occupancy, laneCycles } = layout;
    const exits = level === 0 && this.start!.kind === OUTPUT ? layout.exits[this.connection]! : 63;
    const back = level > 0 ? ((this.taken[level - 1]! % 6) + 3) % 6 : -1;
    const first = level * CHOICES;
    let choices = 0;
    this.work++;
    for (let port = 0; port < 6; port++) {
      if (port === back || !((exits >> port) & 1)) continue;
      const next = cell + ground.steps[port]!;
      const side = ground.sideOf(cell, port);
      const linked = occupancy.sides[side]! > 0 ? cost + this.priceOfClash((side / 3) | 0) : cost;
      if (next === this.sink) this.arrive(port, delay, linked, level);
      if (next === this.sink || !ground.open[next] || onPath[next] || level === MOST_CELLS - 1) continue;
      const isInvited = this.invitations[next] === this.round;
      const hasLane = (occupancy.lanes[next]! & 1) === 1;
      if (!isInvited) {
        costs[first + port] = linked + prices.wire + this.priceOfCell(next);
        bounds[first + port] = costs[first + port]! + this.boundFrom(next, delay + 1);
        choices |= 1 << port;
      }
      if (isInvited || hasLane || this.invitations[next] === -this.round) {
        costs[first + 6 + port] = linked + prices.lane + (hasLane ? 0 : this.priceOfCell(next) - this.tolls[next]!);
        bounds[first + 6 + port] = costs[first + 6 + port]! + this.boundFrom(next, delay + laneCycles);
        choices |= 64 << port;
      }
    }

    onPath[cell] = 1;
    const turn = this.dice.below(6);
    while (choices !== 0 && this.work < this.lastWork) {
      let choice = -1;
      let lowest = Infinity;
      for (let left = choices; left !== 0; left &= left - 1) {
        const other = 31 - Math.clz32(left & -left);
        const bound = bounds[first + other]!;
        if (bound >= this.bestCost - GAIN) {
          choices &= ~(1 << other);
          continue;
        }
        const isFamiliar = this.familiar[cell + ground.steps[other % 6]!] === this.search;
        const rank = bound + (((other + turn) % 6) + (isFamiliar ? 0 : 6)) * GAIN;
        if (rank >= lowest) continue;
        lowest = rank;
        choice = other;
      }
      if (choice < 0) break;
      choices &= ~(1 << choice);
      const next = cell + ground.steps[choice % 6]!;
      const later = delay + (choice < 6 ? 1 : laneCycles);
      if (!this.isThorough && !this.isNews(next, later, choice, costs[first + choice]!)) continue;
      this.taken[level] = choice;
      this.extend(next, later, costs[first + choice]!, level + 1);
    }
    onPath[cell] = 0;
  }

  /** Whether the search has not yet come to this cell, by this step and with this delay, as cheaply. */
  private isNews(cell: number, delay: number, choice: number, cost: number): boolean {
    const key = ((Math.imul(cell, 4099) + delay) * 2 + (choice & 1)) | 0;
    const slot = Math.imul(key, 0x9e3779b1) >>> 18;
    if (this.memoSearches[slot] === this.search && this.memoKeys[slot] === key && this.memoCosts[slot]! <= cost + GAIN)
      return false;
    this.memoSearches[slot] = this.search;
    this.memoKeys[slot] = key;
    this.memoCosts[slot] = cost;
    return true;
  }

  private arrive(exit: number, delay: number, cost: number, level: number): void {
    const { layout, prices, connection } = this;
    if (!((layout.entries[connection]! >> ((exit + 3) % 6)) & 1)) return;
    const total =
      cost +
      (layout.missOf(connection, delay) * prices.mistimed + layout.misordersOf(connection, exit) * prices.misordered) /
        USUAL_WEIGHT;
    if (total >= this.bestCost - GAIN) return;
    this.bestCost = total;
    let piece = this.start!;
    for (let index = 0; index < level; index++) {
      const choice = this.taken[index]!;
      const port = choice % 6;
      const later = piece.delay + (choice < 6 ? 1 : layout.laneCycles);
      piece = new Piece(choice < 6 ? WIRE : LANE, piece.cell + layout.ground.steps[port]!, later, piece, port);
    }
    this.best = new Piece(END, this.sink, delay, piece, exit);
  }
}
