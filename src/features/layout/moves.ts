import type { Dice } from './dice';
import type { Faults } from './faults';
import { isLocked } from './freedom';
import type { Layout } from './layout';
import { LANE, WIRE } from './occupancy';
import type { Retiming } from './retiming';
import type { Router } from './router';
import type { Trial } from './trial';

/** How often each change is tried. The rest of the time a net is only routed again. */
const SHARES = { displace: 0.53, slide: 0.16, shift: 0.17, stretch: 0.03, cross: 0.08 };
/** The chances of the choices within a change. */
const CHANCES = { fault: 0.4, jump: 0.4, pull: 0.5, retime: 0.15, mend: 0.25, push: 0.7, closeUp: 0.6 };
/** The most operators that follow one that moves. */
const MOST_PULLED = 4;
const MOST_SLID = 8;

/** The random changes that the annealer tries. Each only plans its change in the trial, which then lays the wires. */
export class Moves {
  private readonly movable: readonly number[];
  private readonly isMovable: Uint8Array;
  private readonly loose: readonly number[];
  private readonly train: number[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly trial: Trial,
    private readonly retiming: Retiming,
    private readonly router: Router,
    private readonly faults: Faults,
    private readonly dice: Dice,
  ) {
    const { netlist } = layout;
    this.isMovable = Uint8Array.from(netlist.operators, ({ isRigid, isCopied }) => Number(!isRigid && !isCopied));
    this.movable = [...netlist.operators.keys()].filter((operator) => this.isMovable[operator]);
    this.loose = [...netlist.connections.keys()].filter((index) => !isLocked(netlist, netlist.connections[index]!));
  }

  /** Gives false if the change that it drew cannot be made. */
  plan(): boolean {
    const { dice, layout } = this;
    if (this.loose.length === 0) return false;
    // Faults draw more than their share of the changes.
    const { faults } = this;
    const connection =
      faults.count > 0 && dice.draw() < CHANCES.fault ? faults.connections[dice.below(faults.count)]! : dice.pick(this.loose);
    const operator = (dice.below(2) ? layout.from : layout.to)[connection]!;
    let draw = dice.draw();
    if ((draw -= SHARES.displace) < 0) return this.displace(operator);
    if ((draw -= SHARES.slide) < 0) return this.slideAnywhere(operator);
    if ((draw -= SHARES.shift) < 0) return this.shift(operator);
    if ((draw -= SHARES.stretch) < 0) return this.stretch();
    if (draw < SHARES.cross) return this.cross(connection);
    for (const other of layout.nets[connection]!) if (other === connection || dice.below(2)) this.trial.touch(other);
    return true;
  }

  private mayStandOn(cell: number): boolean {
    return this.layout.ground.open[cell] === 1;
  }

  /** Puts an operator on a cell nearby, or beside one that it is connected to. */
  private displace(operator: number): boolean {
    const { layout, dice, trial } = this;
    if (!this.isMovable[operator]) return false;
    const left = layout.cells[operator]!;
    let around = left;
    if (dice.draw() < CHANCES.jump) {
      const connection = dice.pick(layout.touching[operator]!);
      const other = layout.cells[layout.from[connection]! + layout.to[connection]! - operator]!;
      if (other >= 0) around = other;
      if (dice.below(3) === 0) around = this.somewhereOn(connection) ?? around;
    }
    const cell = around + dice.pick(layout.ground.steps);
    if (cell === left || !this.mayStandOn(cell)) return false;
    trial.move(operator, cell);
    if (dice.draw() < CHANCES.pull) this.pull(operator, left);
    this.retime(operator);
    return true;
  }

  /** Operators that are left too far behind follow, each to the cell that the one before it has left. */
  private pull(first: number, left: number): void {
    const { layout, trial, dice } = this;
    for (let leader = first, vacant = left, count = 0; count < MOST_PULLED; count++) {
      let follower = -1;
      for (const connection of layout.touching[leader]!) {
        const other = layout.from[connection]! + layout.to[connection]! - leader;
        if (this.isMovable[other] && !trial.hasMoved(other) && trial.spareOf(connection) < 0 && (follower < 0 || dice.below(2)))
          follower = other;
      }
      if (follower < 0 || layout.occupancy.operators[vacant]! >= 0) return;
      const next = layout.cells[follower]!;
      trial.move(follower, vacant);
      leader = follower;
      vacant = next;
    }
  }

  /** Moves an operator one step, with those that it bumps into and those that it would leave too far behind. */
  private slide(first: number, step: number): boolean {
    const { layout, trial, dice, train } = this;
    if (!this.isMovable[first]) return false;
    const most = 2 + dice.below(MOST_SLID);
    let size = 0;
    const push = (operator: number): boolean => {
      const cell = layout.cells[operator]! + step;
      if (!this.mayStandOn(cell)) return false;
      const other = layout.occupancy.operators[cell]!;
      if (other >= 0 && !push(other)) return false;
      if (!trial.hasMoved(operator)) train[size++] = operator;
      trial.move(operator, cell);
      return true;
    };
    if (!push(first)) return false;
    for (let index = 0; index < size && size < most; index++) {
      const leader = train[index]!;
      for (const connection of layout.touching[leader]!) {
        const other = layout.from[connection]! + layout.to[connection]! - leader;
        if (this.isMovable[other] && !trial.hasMoved(other) && trial.spareOf(connection) < 0) push(other);
      }
    }
    return true;
  }

  private slideAnywhere(operator: number): boolean {
    if (!this.slide(operator, this.dice.pick(this.layout.ground.steps))) return false;
    this.retime(operator);
    return true;
  }

  /** After a retiming: brings the ends of a connection that has got too short a step closer. */
  private closeUp(): void {
    const { layout, dice } = this;
    const { late } = this.trial;
    if (late < 0 || layout.cells[layout.from[late]!]! < 0) return;
    const mover = (dice.below(2) ? layout.from : layout.to)[late]!;
    const cell = layout.cells[mover]!;
    const distances = layout.ground.distancesTo(layout.cells[layout.from[late]! + layout.to[late]! - mover]!);
    for (let index = 0, first = dice.below(6); index < 6; index++) {
      const step = layout.ground.steps[(first + index) % 6]!;
      if (distances[cell + step]! >= distances[cell]! || distances[cell + step] === 0) continue;
      this.slide(mover, step);
      return;
    }
  }

  /** After a move: makes time for connections that have got too long, or takes up what they have to spare. */
  private retime(operator: number): void {
    const { dice } = this;
    const draw = dice.draw();
    if (draw < CHANCES.retime) this.retiming.shift(operator, dice.below(2) ? 1 : -1, dice.draw() < CHANCES.push);
    else if (draw < CHANCES.retime + CHANCES.mend) this.mend();
  }

  private mend(): void {
    for (let tries = 0; tries < 2; tries++) {
      const { late } = this.trial;
      if (late < 0) return;
      this.makeTime(late, Math.min(3, -this.trial.spareOf(late)));
    }
  }

  private makeTime(connection: number, cycles: number): void {
    if (this.dice.below(2)) this.retiming.shift(this.layout.to[connection]!, cycles, true);
    else this.retiming.shift(this.layout.from[connection]!, -cycles, true);
  }

  private shift(operator: number): boolean {
    const { dice, retiming } = this;
    const { clocks, strides } = retiming.freedom;
    const cycles = dice.below(4) === 0 ? strides[clocks[operator]!]! : 1;
    retiming.shift(operator, dice.below(2) ? cycles : -cycles, dice.draw() < CHANCES.push);
    if (dice.draw() < CHANCES.closeUp) this.closeUp();
    return true;
  }

  private stretch(): boolean {
    const { dice, retiming, layout } = this;
    if (retiming.stepped.length === 0) return false;
    const slack = dice.pick(retiming.stepped);
    const steps = dice.below(2) ? 1 : -1;
    if (!retiming.stretch(slack, steps)) return false;
    if (dice.below(2)) {
      const { connection } = dice.pick(retiming.freedom.slacks[slack]!.terms);
      retiming.shift(layout.to[connection]!, -steps, true);
    }
    if (dice.below(2)) this.mend();
    else this.closeUp();
    return true;
  }

  /** Makes a crossing where the connection lies on another, or moves or removes one that it has. */
  private cross(connection: number): boolean {
    const { layout, trial, dice } = this;
    const { occupancy, ground, laneCycles } = layout;
    if (laneCycles === 0) return false;
    let cell = -1;
    let count = 0;
    for (let piece = layout.ends[connection]; piece; piece = piece.parent) {
      const isContested = piece.kind === LANE || (piece.kind === WIRE && occupancy.tiles[piece.cell]! > 1);
      if (isContested && dice.below(++count) === 0) cell = piece.cell;
    }
    if (cell < 0) return false;
    const isNew = occupancy.lanes[cell] === 0;
    for (const other of this.loose) {
      let piece = layout.ends[other]?.parent;
      while (piece && piece.cell !== cell) piece = piece.parent;
      if (!piece?.parent) continue;
      trial.touch(other);
      if (isNew && trial.spareOf(other) < laneCycles - 1) this.makeTime(other, laneCycles - 1);
    }
    const target = isNew && dice.below(4) > 0 ? cell : cell + dice.pick(ground.steps);
    if (isNew || dice.below(3) > 0) this.router.invite(target);
    return true;
  }

  private somewhereOn(connection: number): number | undefined {
    let cell: number | undefined;
    let count = 0;
    for (let piece = this.layout.ends[connection]; piece; piece = piece.parent)
      if (this.dice.below(++count) === 0) cell = piece.cell;
    return cell;
  }
}
