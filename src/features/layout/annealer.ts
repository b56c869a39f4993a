import type { Measure, TileType } from '../../model';
import { Allowance } from './allowance';
import { Dice } from './dice';
import { Faults } from './faults';
import type { Freedom } from './freedom';
import { Layout, type Site } from './layout';
import { Moves } from './moves';
import type { Netlist } from './netlist';
import { USUAL_WEIGHT } from './occupancy';
import { Retiming } from './retiming';
import { Router } from './router';
import { scatter } from './scatter';
import { Trial } from './trial';
import { countOutOfTurn, sharedWritersOf } from './writers';

/** What is to be laid, where, and to what end. */
export interface Task {
  readonly netlist: Netlist;
  readonly site: Site;
  readonly freedom: Freedom;
  readonly goal: Measure;
  /** What the operators take from the limits, apart from those that are copied. */
  readonly used: ReadonlyMap<TileType, number>;
}

/** A layout without a fault. */
export interface Found {
  readonly netlist: Netlist;
  readonly stretches: readonly number[];
  /** Orders layouts by the goal, and then by the other scores. Cycles count from those of the task's netlist. */
  readonly rank: number;
  /** Its rank in a task that begins from it. */
  readonly price: number;
}

/** In tiles: what a cycle of the board costs when cycles are the goal, from run to run, and when they only break a tie. */
const CYCLE_PRICES = [1.2, 3, 0.5];
const TIE = 0.15;
/** In tiles: the temperature and the price of a fault, at a heat of 1 and of 0. */
const HOT = { temperature: 1, fault: 1.6 };
const COLD = { temperature: 0.4, fault: 2.8 };
/** In faults. */
const GRAVE = 20;
const MISORDERED = 0.8;
const SHOVED = 1.5;
/** Faults are weighed anew after so many steps for each connection. */
const STEPS_TO_REWEIGH = 12;
/** In tiles: what a change usually costs beyond its estimate. */
const UNFORESEEN = 0.5;
/** The chances that wires stay near their old ways, and that others make way for them. */
const KEEPS_NEAR = 0.7;
const SHOVES = 0.9;
/** More than any tie-break can add up to. */
const DECISIVE = 100_000;

/**
 * Simulated annealing over placement, routing and retiming. Each step moves a few operators in space or in time, and lays
 * their wires again. A change for the worse is kept with a chance that falls as the layout cools. Faults are allowed at a
 * price that rises meanwhile, so wires can pass through each other while the layout is hot. A fault that lasts gets dearer
 * still, until some change that would otherwise cost too much mends it.
 */
export class Annealer {
  private readonly layout: Layout;
  readonly retiming: Retiming;
  /** The cheapest so far. The caller may drop it. */
  best: Found | undefined;
  /** Only layouts of a lower rank are noted. */
  bar = Infinity;
  private steps = 0;

  private readonly dice: Dice;
  private readonly router: Router;
  private readonly trial: Trial;
  private readonly faults: Faults;
  private readonly moves: Moves;
  private readonly allowance: Allowance;
  private readonly writers: readonly (readonly number[])[];
  private readonly cyclePrice: number;
  private readonly cycleRank: number;
  private temperature = 0;
  private ceiling = 0;

  /** It starts from the places and paths of the netlist, or else `fromNothing`. */
  constructor({ netlist, site, freedom, goal, used }: Task, seed: number, fromNothing: boolean) {
    const size = netlist.connections.reduce((sum, { delay }) => sum + delay, netlist.operators.length);
    const layout = (this.layout = new Layout(netlist, site, 3 + Math.ceil(Math.sqrt(size) * (fromNothing ? 0.9 : 0.4))));
    this.dice = new Dice(seed);
    const crossing = site.crossing?.tiles ?? 0;
    // A copy has no link into it, and a lane has one link less than it has tiles, not counting the custom tile.
    const parts = goal === 'links' ? { copy: 0.1, lane: (crossing - 1) / 2 + 0.05 } : { copy: 1, lane: crossing / 2 };
    this.router = new Router(layout, { wire: 1, ...parts, clash: 0, mistimed: 0, misordered: 0 }, this.dice);
    this.trial = new Trial(layout, this.router);
    this.retiming = new Retiming(layout, this.trial, freedom, goal === 'cycles');
    this.faults = new Faults(layout, this.router.prices);
    this.moves = new Moves(layout, this.trial, this.retiming, this.router, this.faults, this.dice);
    this.writers = sharedWritersOf(netlist);
    this.allowance = new Allowance(layout, used);
    const steepest = freedom.slacks.reduce((most, { cycles }) => Math.max(most, Math.abs(cycles)), 1);
    this.cyclePrice = (goal === 'cycles' ? CYCLE_PRICES[seed % CYCLE_PRICES.length]! : TIE) / steepest;
    this.cycleRank = goal === 'cycles' ? DECISIVE : 1 / DECISIVE;

    if (fromNothing) scatter(layout, this.dice);
    else layout.layAsGiven();
    this.heat(0.5);
    for (const [connection, end] of layout.ends.entries()) if (!end) this.trial.touch(connection);
    this.force();
  }

  /** A count of the work done, which grows about as the time taken. */
  private get work(): number {
    return this.router.work + this.retiming.work + this.steps;
  }

  /** From 1, at which a layout melts, to 0, at which it is frozen. */
  heat(level: number): void {
    const { prices } = this.router;
    this.temperature = COLD.temperature * (HOT.temperature / COLD.temperature) ** level;
    prices.clash = COLD.fault * (HOT.fault / COLD.fault) ** level;
    prices.mistimed = prices.clash;
    prices.misordered = prices.clash * MISORDERED;
  }

  /** Anneals for so much work. */
  run(work: number): void {
    const { trial, retiming } = this;
    let cost = this.cost;
    this.faults.survey();
    for (const end = this.work + work; this.work < end; this.steps++) {
      if (this.steps % (STEPS_TO_REWEIGH * this.layout.ends.length + 1) === 0) {
        this.layout.reweigh();
        cost = this.cost;
        this.faults.survey();
      }
      const { cycles } = retiming;
      this.ceiling = cost - this.temperature * Math.log(1 - this.dice.draw());
      const isKept =
        this.moves.plan() &&
        this.isHopeful(cost + (retiming.cycles - cycles) * this.cyclePrice) &&
        this.lay() &&
        this.cost <= this.ceiling;
      if (isKept) {
        trial.keep();
        retiming.keep();
        cost = this.cost;
        this.faults.survey();
        this.note();
      } else {
        trial.undo();
        retiming.undo();
      }
    }
  }

  /** Gives a slack a smaller range. */
  narrow(slack: number, least: number, most: number): void {
    this.retiming.narrow(slack, least, most);
    this.force();
  }

  /** Keeps the trial, whatever it costs. */
  private force(): void {
    this.ceiling = Infinity;
    this.trial.lay(this.room, this.noise, true);
    this.trial.keep();
    this.retiming.keep();
    this.note();
  }

  private note(): void {
    if (this.layout.faults > 0 || this.unlawful > 0) return;
    const price = this.price + this.priceOfEmptyLanes;
    const rank = price + this.retiming.cycles * this.cycleRank;
    if (rank >= this.bar - 0.01 / DECISIVE) return;
    this.bar = rank;
    this.best = { netlist: this.layout.toNetlist(), stretches: this.retiming.stretches(), rank, price };
  }

  /** Most changes can be turned down before any wire is routed. */
  private isHopeful(cost: number): boolean {
    return cost + this.trial.estimate(this.faults.costs) + UNFORESEEN < this.ceiling;
  }

  private lay(): boolean {
    const { trial, layout, dice, ceiling } = this;
    const keepsNear = dice.draw() < KEEPS_NEAR;
    if (dice.draw() >= SHOVES) return trial.lay(this.room, this.noise, keepsNear);
    this.ceiling += SHOVED * this.router.prices.clash;
    const isLaid = trial.lay(this.room, this.noise, keepsNear);
    this.ceiling = ceiling;
    if (!isLaid) return false;
    for (let connection = 0; connection < layout.ends.length && this.cost > ceiling; connection++)
      if (!trial.isTouched(connection) && layout.isFaulty(connection) && !trial.shove(connection, this.roomToShove)) return false;
    return true;
  }

  private readonly room = (): number => this.ceiling - this.routedCost;
  private readonly roomToShove = (): number => this.room() + SHOVED * this.router.prices.clash;
  private readonly noise = (): number => 3 * this.dice.draw();

  /** Of the wires and copies. A crossing counts by its lanes. */
  private get price(): number {
    const { wireCount, copyCount, laneCount } = this.layout.occupancy;
    const { wire, copy, lane } = this.router.prices;
    return wireCount * wire + copyCount * copy + laneCount * lane;
  }

  /** The part of the cost that the router knows. */
  private get routedCost(): number {
    const { layout } = this;
    const { clash, mistimed, misordered } = this.router.prices;
    return (
      this.price +
      this.retiming.cycles * this.cyclePrice +
      (layout.occupancy.clashes * clash + layout.mistimed * mistimed + layout.misordered * misordered) / USUAL_WEIGHT
    );
  }

  private get priceOfEmptyLanes(): number {
    const { crossingCount, laneCount } = this.layout.occupancy;
    return (2 * crossingCount - laneCount) * this.router.prices.lane;
  }

  /** In faults: what is wrong that no wire is to blame for. */
  private get unlawful(): number {
    const { cells, unlaid } = this.layout;
    return this.allowance.excess / 2 + (unlaid + countOutOfTurn(this.writers, cells)) * GRAVE;
  }

  private get cost(): number {
    return this.routedCost + this.priceOfEmptyLanes + this.unlawful * this.router.prices.clash;
  }
}
