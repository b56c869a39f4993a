import type { Layout } from './layout';
import { LANE, USUAL_WEIGHT, type Piece } from './occupancy';
import type { Router } from './router';

/** The cells that the router may visit for a connection: so many, and so many more for each cycle of its delay. */
const EFFORT = 8;
const EFFORT_A_CYCLE = 6;
/** For a connection that has never been laid, which may have far to go. */
const UNKNOWN_DELAY = 50;

/** A change to a layout that can be taken back. It takes up the connections that it touches, and then lays them again. */
export class Trial {
  private readonly ripped: number[] = [];
  private readonly isRipped: Uint8Array;
  private readonly oldEnds: (Piece | undefined)[];
  private readonly moved: number[] = [];
  /** By operator: where it stood, or -1 if it has not moved. */
  private readonly oldCells: Int32Array;
  /** By connection: what has been added to its delays. */
  private readonly added: Int32Array;
  private readonly ranks: Float64Array;
  private rippedCount = 0;
  private movedCount = 0;
  private isTakenUp = false;

  constructor(
    private readonly layout: Layout,
    private readonly router: Router,
  ) {
    const { length } = layout.ends;
    this.isRipped = new Uint8Array(length);
    this.oldEnds = [...layout.ends];
    this.added = new Int32Array(length);
    this.ranks = new Float64Array(length);
    this.oldCells = new Int32Array(layout.cells.length).fill(-1);
  }

  hasMoved(operator: number): boolean {
    return this.oldCells[operator]! >= 0;
  }

  /** Notes that a connection is to be laid again. It is taken up only by `lay`, so that a hopeless trial costs little. */
  touch(connection: number): void {
    if (this.isRipped[connection]) return;
    this.isRipped[connection] = 1;
    this.ripped[this.rippedCount++] = connection;
    this.oldEnds[connection] = this.layout.ends[connection];
  }

  /** An operator that is on the cell takes this one's place. */
  move(operator: number, cell: number): void {
    const { layout } = this;
    const left = layout.cells[operator]!;
    const other = layout.occupancy.operators[cell]!;
    if (other === operator) return;
    this.lift(operator);
    if (other >= 0) this.lift(other);
    layout.put(operator, cell);
    if (other >= 0) layout.put(other, left);
  }

  private lift(operator: number): void {
    if (!this.hasMoved(operator)) {
      this.oldCells[operator] = this.layout.cells[operator]!;
      this.moved[this.movedCount++] = operator;
      for (const connection of this.layout.touching[operator]!) this.touch(connection);
    }
    this.layout.lift(operator);
  }

  lengthen(connection: number, cycles: number): void {
    this.touch(connection);
    this.added[connection]! += cycles;
  }

  /** The cycles that a connection has to spare over the shortest way between its operators. */
  spareOf(connection: number): number {
    return this.layout.most[connection]! + this.added[connection]! - this.shortestOf(connection);
  }

  private shortestOf(connection: number): number {
    const { layout } = this;
    const source = layout.cells[layout.from[connection]!]!;
    return source < 0 ? 0 : Math.max(0, layout.ground.distancesTo(layout.cells[layout.to[connection]!]!)[source]! - 1);
  }

  /** The cycles by which the touched connections are bound to be late, times their weights. */
  private get lateness(): number {
    let cycles = 0;
    for (let index = 0; index < this.rippedCount; index++)
      cycles -= Math.min(0, this.spareOf(this.ripped[index]!)) * this.layout.timeWeights[this.ripped[index]!]!;
    return cycles;
  }

  /** A quick guess at what the trial will add to the cost, which errs on the low side. `relief` is what each connection's faults cost. */
  estimate(relief: Float64Array): number {
    const { layout, router } = this;
    let sum = 0;
    let mostRelief = 0;
    for (let index = 0; index < this.rippedCount; index++) {
      const connection = this.ripped[index]!;
      const late = -Math.min(0, this.spareOf(connection));
      sum += (late * layout.timeWeights[connection]! * router.prices.mistimed) / USUAL_WEIGHT - relief[connection]! / 2;
      mostRelief = Math.max(mostRelief, relief[connection]!);
      sum += this.growthOfNet(connection) * router.prices.wire;
    }
    // Two connections may share a fault, so all but the worst count by half.
    return sum - mostRelief / 2;
  }

  /** How much longer the longest branch of a net gets. It is given only for the net's first connection to be touched. */
  private growthOfNet(connection: number): number {
    const { layout } = this;
    const net = layout.nets[connection]!;
    let before = 0;
    let after = 0;
    for (let index = 0; index < net.length; index++) {
      const other = net[index]!;
      const delay = layout.ends[other]?.delay ?? 0;
      before = Math.max(before, delay);
      if (!this.isRipped[other]) after = Math.max(after, delay);
      else if (other < connection) return 0;
      else after = Math.max(after, layout.least[other]! + this.added[other]!, this.shortestOf(other));
    }
    return after - before;
  }

  /** The first connection that is bound to be late, or -1. */
  get late(): number {
    for (let index = 0; index < this.rippedCount; index++) if (this.spareOf(this.ripped[index]!) < 0) return this.ripped[index]!;
    return -1;
  }

  /** Takes up what has been touched, and lays it again, short connections first. It gives up once `room` is spent. */
  lay(room: () => number, noise: () => number, keepsNear: boolean): boolean {
    const { layout, router, ripped, ranks, rippedCount } = this;
    let lateness = this.lateness;
    this.isTakenUp = true;
    for (let index = 0; index < rippedCount; index++) {
      const connection = ripped[index]!;
      layout.rip(connection);
      layout.least[connection]! += this.added[connection]!;
      layout.most[connection]! += this.added[connection]!;
      ranks[connection] = Math.max(0, layout.least[connection]!) + noise();
      let place = index;
      for (; place > 0 && ranks[ripped[place - 1]!]! > ranks[connection]; place--) ripped[place] = ripped[place - 1]!;
      ripped[place] = connection;
      if (layout.laneCycles === 0 || !keepsNear) continue;
      for (let piece = this.oldEnds[connection]; piece; piece = piece.parent) if (piece.kind === LANE) router.offer(piece.cell);
    }
    for (let index = 0; index < rippedCount; index++) {
      const connection = ripped[index]!;
      lateness += Math.min(0, this.spareOf(connection) - this.added[connection]!) * layout.timeWeights[connection]!;
      const effort =
        EFFORT + EFFORT_A_CYCLE * Math.max(0, layout.least[connection]!, this.oldEnds[connection]?.delay ?? UNKNOWN_DELAY);
      const budget = room() - (lateness * router.prices.mistimed) / USUAL_WEIGHT;
      const end = budget > 0 && router.find(connection, budget, effort, keepsNear ? this.oldEnds[connection] : undefined);
      if (end) layout.lay(connection, end);
      else if (this.oldEnds[connection]) return false;
    }
    return true;
  }

  /** After `lay`: lays an untouched connection again, to get it out of the way. */
  shove(connection: number, budget: () => number): boolean {
    const { layout } = this;
    this.touch(connection);
    const near = layout.ends[connection];
    layout.rip(connection);
    const end = this.router.find(connection, budget(), EFFORT + EFFORT_A_CYCLE * (near?.delay ?? 0), near);
    if (end) layout.lay(connection, end);
    return !!end;
  }

  isTouched(connection: number): boolean {
    return this.isRipped[connection] === 1;
  }

  undo(): void {
    const { layout, ripped, moved } = this;
    for (let index = 0; index < this.movedCount; index++) layout.lift(moved[index]!);
    for (let index = 0; index < this.movedCount; index++) layout.put(moved[index]!, this.oldCells[moved[index]!]!);
    for (let index = 0; this.isTakenUp && index < this.rippedCount; index++) {
      const connection = ripped[index]!;
      const end = this.oldEnds[connection];
      layout.rip(connection);
      layout.least[connection]! -= this.added[connection]!;
      layout.most[connection]! -= this.added[connection]!;
      if (end) layout.lay(connection, end);
    }
    this.keep();
  }

  keep(): void {
    for (let index = 0; index < this.movedCount; index++) this.oldCells[this.moved[index]!] = -1;
    for (let index = 0; index < this.rippedCount; index++) {
      this.isRipped[this.ripped[index]!] = 0;
      this.added[this.ripped[index]!] = 0;
    }
    this.movedCount = 0;
    this.rippedCount = 0;
    this.isTakenUp = false;
    this.router.dropInvitations();
  }
}
