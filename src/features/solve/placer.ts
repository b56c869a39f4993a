import TinyQueue from 'tinyqueue';
import { drawFrom, nextSeed } from '../../base';
import type { Tile } from '../../model';
import { blueprintOf, type Blueprint } from './blueprint';
import type { Draft } from './draft';
import type { Floor } from './floor';
import type { Cost } from './goal';
import { Layout, Means, NOWHERE, type Demand, type Move } from './layout';
import type { Program } from './program';

/** A program that passes the tests, and the cycle in which each of its Out nodes writes its last value. */
export interface Candidate {
  readonly program: Program;
  readonly ends: readonly number[];
}

export interface Placement {
  readonly program: Program;
  readonly tiles: Tile[];
  readonly changes: number;
}

/** To lay out one program with a given time for each Out tile. */
interface Task {
  readonly plan: Blueprint;
  readonly ends: readonly number[];
  readonly times: readonly number[];
  /** The Out tile whose time was last raised. Tasks made from this one raise only it or later ones, so no list of times comes twice. */
  readonly raised: number;
  readonly tries: number;
  readonly priority: number;
}

const FIRST_STEPS = 150;
const MOST_STEPS = 30_000;
/** Each try takes this many times the steps of the last, and weighs as much as this many more tiles. */
const GROWTH = 1.5;
const TILES_A_TRY = 0.6;
const TILES_A_CYCLE = 0.5;
const LATEST = 1_000;

/**
 * Lays programs out by branch and bound, with random restarts. A try meets the demand with the fewest moves first, and backs
 * up as soon as a lower bound on its cost cannot beat the best layout so far. One bad early move can trap backtracking for
 * long, so each try is short, with shuffled moves, and the next is longer. Small layouts get the most tries.
 */
export class Placer {
  /** A rough count of the work done, mostly in moves made. */
  steps = 0;
  private readonly tasks = new TinyQueue<Task>([], (a, b) => a.priority - b.priority);
  private readonly discarded = new Set<Program>();
  private seed = 1;

  /** `isWorthwhile` is given a lower bound on a layout's cost, and says whether to go on with it. */
  constructor(
    private readonly floor: Floor,
    private readonly isWorthwhile: (least: Cost) => boolean,
    private readonly draft?: Draft,
  ) {}

  get isIdle(): boolean {
    return this.tasks.length === 0;
  }

  add({ program, ends }: Candidate): void {
    const plan = blueprintOf(program, this.floor);
    const times = plan?.outs.map((out) => plan.stands[out]!.reduce((a, b) => Math.min(a, b)));
    if (plan && times) this.queue({ plan, ends, times, raised: 0 });
  }

  discard(program: Program): void {
    this.discarded.add(program);
  }

  private queue(task: Omit<Task, 'tries' | 'priority'>): void {
    const least = this.leastFor(new Layout(this.floor, task.plan, task.times), cyclesOf(task), 0);
    const total = task.times.reduce((sum, time) => sum + time, 0);
    if (least && total < LATEST) this.tasks.push({ ...task, tries: 0, priority: least.tiles + TILES_A_CYCLE * total });
  }

  /** Makes one try at the most promising task. */
  tryNext(): Placement | undefined {
    const task = this.tasks.pop();
    if (!task || this.discarded.has(task.plan.program)) return undefined;
    const { times, raised, tries, priority } = task;
    this.steps += 20 + this.floor.cells.length / 10;
    for (let out = raised; tries === 0 && out < times.length; out++)
      this.queue({ ...task, raised: out, times: times.with(out, times[out]! + 1) });
    const lastStep = this.steps + Math.min(MOST_STEPS, FIRST_STEPS * GROWTH ** tries);
    const found = this.attempt(task, lastStep);
    // A task that gave a layout is tried again, since it may have a better one.
    if (found) this.tasks.push({ ...task, tries: tries || 1, priority: priority + TILES_A_TRY / 4 });
    else if (this.steps >= lastStep) this.tasks.push({ ...task, tries: tries + 1, priority: priority + TILES_A_TRY });
    return found;
  }

  /** A lower bound on the finished layout's cost. Gives nothing if that breaks the limits or is not worthwhile. */
  private leastFor(layout: Layout, cycles: number, changes: number): Cost | undefined {
    const { limits, cells } = this.floor;
    const wires = layout.wiresToCome();
    const own = Math.max(0, wires - layout.fixedWiresLeft);
    const least = { cycles, tiles: layout.tiles + own, links: layout.links + wires, changes };
    const fits = least.tiles <= Math.min(limits.total ?? Infinity, cells.length) && cycles <= limits.cycles;
    return fits && own <= layout.wiresLeft && this.isWorthwhile(least) ? least : undefined;
  }

  private attempt(task: Task, lastStep: number): Placement | undefined {
    const { plan } = task;
    const layout = new Layout(this.floor, plan, task.times);
    const { demands } = layout;
    const cycles = cyclesOf(task);
    // Some tries compute close to the Out tile, and some close to the sources.
    const wireRank = 2 * this.random();
    const copyRank = 1 + 2 * this.random();
    const changesBy = (demand: Demand, move: Move): number => this.draft?.changesBy(plan, demand, move) ?? 0;
    const rankOf = (demand: Demand, move: Move): number => {
      const noise = this.random() + 2 * changesBy(demand, move);
      if (demand.cell === NOWHERE) return noise + move.cell / 20;
      if (move.means === Means.Link) return noise - 1;
      return noise + (move.means === Means.Wire ? wireRank : layout.isLaid(demand.node) ? copyRank : 1);
    };

    const solve = (changes: number): Placement | undefined => {
      if (++this.steps >= lastStep || !this.leastFor(layout, cycles, changes)) return undefined;
      if (demands.length === 0) {
        const tiles = layout.toTiles();
        const total = changes + (this.draft?.changesLeftBy(tiles) ?? 0);
        return this.leastFor(layout, cycles, total) && { program: plan.program, tiles, changes: total };
      }
      const [index, moves] = tightestDemand(layout, plan);
      const demand = demands.splice(index, 1)[0]!;
      const ranked = moves.map((move) => ({ move, rank: rankOf(demand, move) })).sort((a, b) => a.rank - b.rank);
      for (const { move } of ranked) {
        layout.make(demand, move);
        const found = solve(changes + changesBy(demand, move));
        if (found || this.steps >= lastStep) return found;
        layout.unmake(demand, move);
      }
      demands.splice(index, 0, demand);
      return undefined;
    };
    return solve(0);
  }

  private random(): number {
    this.seed = nextSeed(this.seed);
    return drawFrom(this.seed);
  }
}

const cyclesOf = ({ ends, times }: Pick<Task, 'ends' | 'times'>): number =>
  Math.max(...ends.map((end, out) => end + times[out]!));

/** The demand with the fewest moves, so that a dead end shows early. An Out tile that can go anywhere waits for the others. */
function tightestDemand(layout: Layout, { sockets }: Blueprint): [number, Move[]] {
  const { demands } = layout;
  let tightest: [number, Move[]] | undefined;
  for (let index = demands.length - 1; index >= 0 && tightest?.[1].length !== 0; index--) {
    const demand = demands[index]!;
    if (tightest && demand.cell === NOWHERE && !sockets[demand.node]) continue;
    const moves = layout.movesFor(demand);
    if (!tightest || moves.length < tightest[1].length) tightest = [index, moves];
  }
  return tightest!;
}
