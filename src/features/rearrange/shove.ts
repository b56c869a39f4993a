import TinyQueue from 'tinyqueue';
import { mixSeed } from '../../base';
import {
  cellId,
  gridOf,
  isPlainWire,
  neighbour,
  plus,
  PORTS,
  sameCell,
  spiral,
  stepsBetween,
  tilesLeft,
  type Cell,
} from '../../model';
import type { Layout } from '../layout/layout';
import type { Netlist } from '../layout/netlist';
import { layoutOf } from '../layout/reroute';
import type { Area } from './area';
import { Fitting } from './fitting';
import { Placement, type Choice, type Conflict } from './placement';
import { StreamOrder } from './stream-order';

/** An edit to an area's netlist, for which room is to be made. */
export interface Demand {
  readonly area: Area;
  /** As it was read, and as it is wanted. Operators keep their numbers, and new ones come last. */
  readonly before: Netlist;
  readonly wanted: Netlist;
  /** The operators that stay where `wanted` has them, and how far they have come. */
  readonly held?: readonly number[];
  readonly shift?: Cell;
  /** By connection: the longest delay that it may take instead of the one that is wanted. */
  readonly leeway?: ReadonlyMap<number, number>;
  /** Whether operators may work earlier or later. A piece of wire always may. */
  readonly mayRetime?: boolean;
  /** In cells visited by the router. The usual takes about half a frame. */
  readonly effort?: number;
}

/** A netlist that lies without a fault. */
export interface Shoved {
  readonly netlist: Netlist;
  /** By operator: how many cycles later it works, where that has changed. */
  readonly lags: ReadonlyMap<number, number>;
}

interface Plan {
  readonly choice: Choice | undefined;
  readonly cost: number;
  /** With a guess at what is still to come. */
  readonly estimate: number;
  readonly pushes: number;
  /** The same for the same choices in any order. */
  readonly key: number;
  readonly order: number;
}

const COSTS = { satellite: 1, operator: 2.5, step: 0.4, overWire: 0.3, retiming: 1.5, conflict: 4, misfit: 1 };
/** What looking at a plan, and trying its wires, count for among the cells that the router visits. */
const WORK = { plan: 12, suspect: 10, fitting: 40 };
const USUAL_EFFORT = 16_000;
const CONVOY_SHARE = 0.25;
const MOST_PUSHES = 12;
const STEPS_ASIDE = [...spiral({ q: 0, r: 0 }, 2)];
const FIRST_TRY = { rounds: 16, effort: 2_500, effortEach: 150 };
const LATER_TRIES = { rounds: 5, effort: 500, effortEach: 50 };

const START: Plan = { choice: undefined, cost: 0, estimate: 0, pushes: 0, key: 0, order: 0 };

const byEstimate = (a: Plan, b: Plan): number => a.estimate - b.estimate || a.order - b.order;

export const shove = (demand: Demand): Shoved | undefined => new Shove(demand).run();

/**
 * Push and shove, as a best-first search for the least disturbance. A plan is a few operators moved or retimed. While geometry
 * shows a conflict in it, each way to move or retime one of the operators concerned makes a new plan. A plan without
 * conflicts goes to the router, and if its wires do not fit, the operators at the faults are the ones concerned.
 */
class Shove {
  private readonly layout: Layout;
  private readonly placement: Placement;
  private readonly fitting: Fitting;
  private readonly streamOrder: StreamOrder;
  private readonly held: ReadonlySet<number>;
  /** The ends of the connections that the edit has changed. */
  private readonly watched: readonly number[];
  private readonly noted: ReadonlyMap<number, Cell>;
  private readonly mostPushes: number;
  private queue = new TinyQueue<Plan>([], byEstimate);
  private readonly seen = new Set<number>();
  private work = 0;

  constructor(private readonly demand: Demand) {
    const { area, before, wanted, held = [], leeway = new Map<number, number>() } = demand;
    const heldCells = gridOf(held.map((operator) => wanted.operators[operator]!.tile));
    this.held = new Set(held);
    const homeless = [...wanted.operators.keys()].filter(
      (operator) =>
        !this.held.has(operator) &&
        (operator >= before.operators.length || heldCells.has(cellId(wanted.operators[operator]!.tile))),
    );
    this.layout = layoutOf(wanted, area.site);
    this.placement = new Placement(this.layout, homeless, leeway);
    this.fitting = new Fitting(this.layout, this.placement, homeless);
    this.streamOrder = new StreamOrder(area.editable.grid);
    this.noted = gridOf(area.editable.notes);
    const changed = wanted.connections.filter((connection, index) => connection !== before.connections[index]);
    this.watched = [...new Set([...held, ...changed.flatMap(({ from, to }) => [from, to])])];
    // Towing a whole circuit along would rearrange nothing.
    this.mostPushes = held.length > 0 ? Math.min(MOST_PUSHES, Math.floor(this.countLinkedTo(held) / 2)) : MOST_PUSHES;
  }

  run(): Shoved | undefined {
    const { effort = USUAL_EFFORT, shift } = this.demand;
    const alone = this.searchFrom(START, shift ? effort * (1 - CONVOY_SHARE) : effort);
    const convoy = !alone && shift && this.convoy(shift);
    return convoy ? this.searchFrom(convoy, this.work + this.fitting.work + effort * CONVOY_SHARE) : alone;
  }

  /** The plan in which every operator in a conflict comes along, which is too deep for the search to find. */
  private convoy(shift: Cell): Plan | undefined {
    const { placement } = this;
    let plan = START;
    for (;;) {
      placement.load(plan.choice);
      const suspects = placement.conflicts(this.watched).flatMap((conflict) => conflict.suspects);
      const joining = [...new Set(suspects)].filter((operator) => {
        const cell = plus(placement.homes[operator]!, shift);
        const resident = placement.operatorOn(cell);
        return this.canMove(operator) && this.mayStandOn(operator, cell) && (resident === undefined || this.canMove(resident));
      });
      if (joining.length === 0) return plan.choice && plan;
      for (const operator of joining) {
        const choice = { before: plan.choice, operator, cell: plus(placement.homes[operator]!, shift) };
        plan = { ...plan, choice, pushes: plan.pushes + Number(!this.isSatellite(operator)), key: plan.key + 1 };
      }
      if (plan.pushes > this.mostPushes) return undefined;
    }
  }

  private searchFrom(start: Plan, effort: number): Shoved | undefined {
    const { placement, fitting } = this;
    const queue = (this.queue = new TinyQueue([start], byEstimate));
    let patience = FIRST_TRY;
    for (let plan = queue.pop(); plan && this.work + fitting.work < effort; plan = queue.pop()) {
      this.work += WORK.plan + this.watched.length;
      placement.load(plan.choice);
      const conflicts = placement.conflicts(this.watched);
      if (conflicts.length > 0) {
        const tightest = conflicts.reduce((best, conflict) =>
          this.freedomIn(conflict) < this.freedomIn(best) ? conflict : best,
        );
        this.branch(plan, tightest, conflicts.length);
        continue;
      }
      if (this.upsetsAStream()) continue;
      this.work += WORK.fitting;
      if (fitting.fits(patience) && this.isAffordable()) {
        const lags = new Map(placement.retimed.map((operator) => [operator, placement.lags[operator]!]));
        return { netlist: this.layout.toNetlist(), lags };
      }
      patience = LATER_TRIES;
      this.branch({ ...plan, cost: plan.cost + COSTS.misfit }, { suspects: fitting.suspects() }, 0);
    }
    return undefined;
  }

  private canMove(operator: number): boolean {
    return (
      !this.layout.netlist.operators[operator]!.isRigid && !this.held.has(operator) && !this.placement.moved.includes(operator)
    );
  }

  private mayRetime(operator: number): boolean {
    const { layout, demand } = this;
    const { tile, isRigid } = layout.netlist.operators[operator]!;
    if (isRigid || this.placement.lags[operator] !== 0 || !demand.area.keepsNoTime(tile)) return false;
    if (!isPlainWire(tile)) return !!demand.mayRetime;
    // The loose end of a wire keeps its delay, unless it is the end that is dragged.
    const goesOn = layout.touching[operator]!.some((connection) => layout.from[connection] === operator);
    const isFed = layout.touching[operator]!.some((connection) => layout.to[connection] === operator);
    return (goesOn && isFed) || this.held.has(operator);
  }

  private freedomIn({ suspects }: Conflict): number {
    return suspects.filter((operator) => this.canMove(operator)).length;
  }

  /** A constant or a loose end of wire that hangs on one connection, and so belongs with the tile at its other end. */
  private isSatellite(operator: number): boolean {
    const { tile, isRigid } = this.layout.netlist.operators[operator]!;
    return !isRigid && this.layout.touching[operator]!.length <= 1 && ['constant', 'random', 'equal'].includes(tile.type);
  }

  /** Of the other operators in their circuits, leaving out satellites. */
  private countLinkedTo(operators: readonly number[]): number {
    const circuit = new Set(operators);
    for (const operator of circuit)
      for (const connection of this.layout.touching[operator]!) circuit.add(this.placement.otherEnd(connection, operator));
    const others = [...circuit].filter((operator) => !this.held.has(operator) && !this.isSatellite(operator));
    return others.length;
  }

  private branch(plan: Plan, { suspects, connection }: Conflict, conflicts: number): void {
    for (const operator of new Set(suspects)) {
      if (this.canMove(operator)) this.branchOnCells(plan, operator, conflicts);
      if (!this.mayRetime(operator)) continue;
      for (const lag of connection === undefined ? [1, -1] : [this.lagToMend(connection, operator)])
        this.addLag(plan, operator, lag, conflicts);
    }
  }

  private lagToMend(connection: number, operator: number): number {
    const { layout, placement } = this;
    const steps = stepsBetween(placement.cells[layout.from[connection]!]!, placement.cells[layout.to[connection]!]!);
    const shortfall = Math.max(1, steps) - placement.reachOf(connection);
    return layout.to[connection] === operator ? shortfall : -shortfall;
  }

  private countOverstretched(operator: number): number {
    let count = 0;
    for (const connection of this.layout.touching[operator]!) if (this.placement.isOverstretched(connection)) count++;
    return count;
  }

  private addLag(plan: Plan, operator: number, lag: number, conflicts: number): void {
    const { placement } = this;
    const others = Math.max(0, conflicts - this.countOverstretched(operator));
    placement.lags[operator] = lag;
    const left = others + this.countOverstretched(operator);
    placement.lags[operator] = 0;
    this.add(plan, { before: plan.choice, operator, lag }, COSTS.retiming, left, 0);
  }

  private branchOnCells(plan: Plan, operator: number, conflicts: number): void {
    const { layout, placement, demand } = this;
    const home = placement.homes[operator]!;
    const isEvicted = placement.operatorOn(home) !== operator;
    const isSatellite = this.isSatellite(operator);
    const pushes = isSatellite || isEvicted ? 0 : 1;
    if (plan.pushes + pushes > this.mostPushes || placement.moved.length > 2 * MOST_PUSHES) return;
    this.work += WORK.suspect;
    const others = Math.max(0, conflicts - this.countOverstretched(operator) - Number(isEvicted));
    const tethers = layout.touching[operator]!.filter((connection) => !this.canMove(placement.otherEnd(connection, operator)));
    const centre = this.pulledBy(tethers, operator);
    const alongside = demand.shift ? plus(home, demand.shift) : home;

    for (const step of STEPS_ASIDE) {
      const cell = plus(centre, step);
      placement.cells[operator] = cell;
      if (tethers.some((connection) => placement.isOverstretched(connection))) continue;
      if (!this.mayStandOn(operator, cell) || (!isEvicted && sameCell(cell, home))) continue;
      const resident = placement.operatorOn(cell);
      if (resident !== undefined && !this.canMove(resident)) continue;
      const steps = Math.min(stepsBetween(cell, home), stepsBetween(cell, alongside) + 0.5);
      const overWire = resident === undefined && demand.area.editable.grid.has(cellId(cell)) ? COSTS.overWire : 0;
      const cost = (isSatellite ? COSTS.satellite : COSTS.operator) + steps * COSTS.step + overWire;
      const left = others + this.countOverstretched(operator) + Number(resident !== undefined);
      this.add(plan, { before: plan.choice, operator, cell }, cost, left, pushes);
    }
    placement.cells[operator] = home;
  }

  /** No tile is pushed onto another's note. */
  private mayStandOn(operator: number, cell: Cell): boolean {
    const { ground } = this.layout;
    const number = ground.numberOf(cell);
    if (!ground.open[number] || !sameCell(ground.cellAt(number), cell)) return false;
    return !this.noted.has(cellId(cell)) || sameCell(cell, this.placement.homes[operator]!);
  }

  /** The operator's home, or the nearest cell to it that its tethers reach. */
  private pulledBy(tethers: readonly number[], operator: number): Cell {
    const { placement } = this;
    let cell = placement.homes[operator]!;
    for (const connection of tethers) {
      const anchor = placement.cells[placement.otherEnd(connection, operator)]!;
      for (let steps = stepsBetween(cell, anchor); steps > Math.max(1, placement.reachOf(connection)); steps--) {
        const last = cell;
        cell = PORTS.map((port) => neighbour(last, port)).find((next) => stepsBetween(next, anchor) < steps)!;
      }
    }
    return cell;
  }

  private add(plan: Plan, choice: Choice, price: number, conflicts: number, pushes: number): void {
    const { operator, cell, lag = 0 } = choice;
    const key = (plan.key + mixSeed(mixSeed(operator, cell ? 1 << 20 : 1 << 21), cell ? cellId(cell) : lag)) | 0;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const cost = plan.cost + price;
    const estimate = cost + conflicts * COSTS.conflict;
    this.queue.push({ choice, cost, estimate, pushes: plan.pushes + pushes, key, order: this.seen.size });
  }

  private upsetsAStream(): boolean {
    const { operators } = this.demand.before;
    const cellAfter = (tile: Cell): Cell =>
      this.placement.cells[operators.findIndex((operator) => sameCell(operator.tile, tile))] ?? tile;
    return this.streamOrder.upsetBy(cellAfter) !== undefined;
  }

  private isAffordable(): boolean {
    const { area, before } = this.demand;
    const wiresBefore = area.tileCount - before.operators.length;
    return this.layout.occupancy.wireCount - wiresBefore <= tilesLeft(area.editable, 'equal');
  }
}
