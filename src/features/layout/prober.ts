import { strideFor, type Job } from '../../base';
import type { Test } from '../../model';
import { hasFailed, Machine, TestRun } from '../../run';
import { START, type Freedom, type PartOf } from './freedom';
import type { Netlist } from './netlist';
import { wiredBoard } from './wired-board';

/** A probe runs tests until they have taken so many cycles. */
const CYCLES_A_PROBE = 1_500;
const MOST_TESTS = 12;
/** A test fails a probe if it takes so many times as long as it did on the first board, and then some. */
const PATIENCE = 4;
const MORE_PATIENCE = 150;
/** What building a circuit costs for each tile, in cycles of one tile. */
const BUILDING = 1_000;
/** About two seconds. */
const MOST_WORK = 100_000_000;

/** Tries netlists on a few tests, to learn quickly what their timing can bear. Its word is no proof. */
export class Prober {
  /** In cycles of one tile. */
  private work = 0;
  private lastWork = MOST_WORK;
  private readonly usualCycles = new Map<string, number>();
  /** The tests that the first probe had time for, and those that have exposed a board since. */
  private readonly chosen: Test[] = [];
  private readonly telling: Test[] = [];

  constructor(
    private readonly tests: readonly Test[],
    private readonly cycleLimit: number,
    private readonly partOf: PartOf,
  ) {}

  /** Whether it has used up the work that learning about one netlist may take. It still answers. */
  get isSpent(): boolean {
    return this.work > this.lastWork;
  }

  allowMore(): void {
    this.lastWork = this.work + MOST_WORK;
  }

  /** Adds a test that has exposed a board which the probes had passed. Gives whether it is new. */
  learn(test: Test): boolean {
    const isNew = !this.telling.some(({ name }) => name === test.name);
    if (isNew) this.telling.push(test);
    return isNew;
  }

  /** The cycles of the slowest chosen test, if all pass. The first netlist must be one that does. */
  *cyclesOf(netlist: Netlist): Job<number | undefined> {
    const board = wiredBoard(netlist, this.partOf);
    const { tiles } = board.totals;
    const machine = new Machine(board, 0, { compileAfter: Infinity });
    this.work += tiles * BUILDING;
    const isFirst = this.chosen.length === 0;
    let most = 0;
    let spent = 0;
    for (const test of isFirst ? this.tests.slice(0, MOST_TESTS) : [...this.telling, ...this.chosen]) {
      const usual = this.usualCycles.get(test.name) ?? Infinity;
      const run = new TestRun(machine, test, Math.min(this.cycleLimit, usual * PATIENCE + MORE_PATIENCE));
      let result;
      while (!(result = run.advance(strideFor(tiles)))) yield;
      this.work += machine.cycle * tiles;
      if (hasFailed(result)) return undefined;
      if (usual === Infinity) this.usualCycles.set(test.name, result.cycles);
      if (isFirst) this.chosen.push(test);
      if (this.chosen.includes(test)) most = Math.max(most, result.cycles);
      spent += result.cycles;
      if (isFirst && spent > CYCLES_A_PROBE * (this.chosen.length > 2 ? 1 : 4)) break;
    }
    yield;
    return most;
  }

  /**
   * The same with cycles added to connections. Where that makes a delay negative, the netlist is retimed first, and the cycles
   * that this adds are not counted. It is `impossible` if no retiming will do.
   */
  *cyclesWith(netlist: Netlist, freedom: Freedom, added: readonly number[]): Job<number | 'impossible' | undefined> {
    const { operators, connections } = netlist;
    const delays = connections.map(({ delay }, index) => delay + added[index]!);
    const inStep = freedom.clocks.map((clock) => (freedom.strides[clock]! > 1 ? START : clock));
    const shifts =
      shiftsFor(netlist, delays, freedom.clocks, freedom.strides.with(START, 0)) ?? shiftsFor(netlist, delays, inStep, []);
    if (!shifts) return 'impossible';
    const retimed = connections.map((connection, index) => ({
      ...connection,
      delay: delays[index]! + shifts[connection.to]! - shifts[connection.from]!,
    }));
    const cycles = yield* this.cyclesOf({ operators, connections: retimed });
    const outs = shifts.filter((_, operator) => operators[operator]!.tile.type === 'out');
    return cycles === undefined ? undefined : cycles - Math.max(...outs);
  }
}

/** By Bellman and Ford's method: how much later each operator must work for no delay to be negative. A stride of 0 bars a clock. */
function shiftsFor(
  { connections }: Netlist,
  delays: readonly number[],
  clocks: readonly number[],
  strides: readonly number[],
): number[] | undefined {
  const shifts = new Int32Array(clocks.length + 1);
  for (let round = 0; round <= shifts.length; round++) {
    let isSettled = true;
    for (const [index, { from, to }] of connections.entries()) {
      const lack = shifts[clocks[from]!]! - shifts[clocks[to]!]! - delays[index]!;
      if (lack <= 0) continue;
      const stride = strides[clocks[to]!] ?? 1;
      if (stride === 0) return undefined;
      shifts[clocks[to]!]! += Math.ceil(lack / stride) * stride;
      isSettled = false;
    }
    if (isSettled) return clocks.map((clock) => shifts[clock]! - shifts[START]!);
  }
  return undefined;
}
