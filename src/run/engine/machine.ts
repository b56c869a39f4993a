import { atOnce, type Job } from '../../base';
import type { Board, Streams } from '../../model';
import type { Circuit } from './circuit';
import { compile, type Compiled, type Options } from './compile/compiler';
import { interpreter, listingOf, type Inputs, type Runner } from './interpreter';
import { Netlist } from './netlist';

/** Rough costs in nanoseconds. Compiling includes V8's work on the result, and goes on in pieces. */
const COST = { interpretSignal: 3, copyRegister: 1.3, compileRegister: 110_000, compilePiece: 200_000 };

const LONGEST_RETIMED_ROUND = 100_000;

const cycleCost = ({ ops, next }: Circuit): number =>
  Math.max(1, (ops.length - next.length) * COST.interpretSignal + next.length * COST.copyRegister);

/** How many cycles can be interpreted in the time that compiling takes. */
const breakEven = (circuit: Circuit): number =>
  Math.ceil((Math.max(circuit.next.length, 100) * COST.compileRegister) / cycleCost(circuit));

export interface Tuning extends Options {
  /** How many cycles are interpreted first. */
  readonly compileAfter?: number;
}

/** Builds the netlist in small pieces, so that a machine for this board and seed can then be made quickly. */
export function* preparing(board: Board, seed: number): Job {
  const { circuit } = yield* Netlist.building(board, seed);
  yield;
  listingOf(circuit);
  yield;
}

/** A board's state, and the means to advance it. One machine serves test after test. */
export class Machine {
  readonly netlist: Netlist;
  /** Everything that the board holds between cycles. It may be put back to what it was at any cycle of the present test. */
  readonly registers: Float64Array;
  cycle = 0;

  private readonly sinks: readonly number[];
  private inputs: Inputs = [];
  /** A runner that is valid from the first cycle of any test. */
  private fromStart: Runner;
  /** Code for a board that has settled is faster than code that must also serve its start. */
  private settled: Runner;
  private settledFrom = Infinity;
  private compiling: { readonly job: Job<Compiled | undefined>; readonly from: number } | undefined;
  /** What the registers become at `settledFrom`, if the settled code is retimed. */
  private retimedState: Float64Array | undefined;
  private readonly compileAfter: number;
  private readonly stepsAPiece: number;
  /** When this test has run so many cycles, the next piece of compiling is due. */
  private compileAt = 0;
  private stepsInAll = 0;
  private stepsInTest = 0;
  private compiledFromStart = false;
  private mayRetime = true;

  /** `seed` is the run's seed, for random tiles that do not use their own. */
  constructor(
    board: Board,
    seed: number,
    private readonly tuning: Tuning = {},
  ) {
    this.netlist = atOnce(Netlist.building(board, seed));
    const { circuit } = this.netlist;
    this.compileAfter = tuning.compileAfter ?? breakEven(circuit);
    this.stepsAPiece = Math.min(this.compileAfter / 100, COST.compilePiece / cycleCost(circuit));
    const cells = new Float64Array(circuit.ops.length);
    this.registers = cells.subarray(0, circuit.next.length);
    this.sinks = this.netlist.sinks.map(({ site }) => site.value);
    this.fromStart = interpreter(circuit, cells, this.sinks);
    this.settled = this.fromStart;
    this.reset(new Map());
  }

  get isRetimed(): boolean {
    return !!this.retimedState && this.cycle > this.settledFrom;
  }

  /** `horizon` is the most cycles that will be run. */
  reset(streams: Streams, horizon = Infinity, mayRetime = true): void {
    this.mayRetime = mayRetime;
    this.registers.set(this.netlist.circuit.initial);
    this.inputs = this.netlist.inputs.map((name) => streams.get(name) ?? []);
    this.stepsInAll += this.stepsInTest;
    this.cycle = 0;
    this.stepsInTest = 0;
    this.settledFrom = Infinity;
    this.retimedState = undefined;
    if (this.compiling?.from !== 0) this.compiling = undefined;
    if (!this.compiledFromStart && this.stepsInAll > this.compileAfter) this.beginCompiling();
    this.compileAt = this.compiling ? 0 : horizon < 2 * this.compileAfter ? Infinity : this.compileAfter;
  }

  /** Runs at least one cycle, and stops at cycle `end` or as soon as an `out` tile has a value. */
  runToOutput(end: number): void {
    if (this.stepsInTest >= this.compileAt) this.continueCompiling();
    if (this.retimedState && this.cycle === this.settledFrom) this.registers.set(this.retimedState);
    const cycle =
      this.cycle >= this.settledFrom
        ? this.settled(this.cycle, end, this.inputs)
        : this.fromStart(this.cycle, Math.min(end, this.settledFrom), this.inputs);
    this.stepsInTest += cycle - this.cycle;
    this.cycle = cycle;
  }

  private beginCompiling(): NonNullable<Machine['compiling']> {
    this.compiledFromStart ||= this.cycle === 0;
    this.compileAt = this.stepsInTest;
    // A retimed circuit needs a past to start from, and takes a whole round to show that it has stalled.
    const options =
      this.mayRetime && this.cycle > 0 && this.netlist.circuit.round <= LONGEST_RETIMED_ROUND
        ? this.tuning
        : { ...this.tuning, outputsOnly: false };
    const target = { registers: this.registers, watched: this.sinks, inputs: this.inputs };
    this.compiling = { job: compile(this.netlist.circuit, this.registers.slice(), target, options), from: this.cycle };
    return this.compiling;
  }

  /**
   * Does one piece of the compiling for every `stepsAPiece` cycles run, so that no cycle takes long and the caller can always
   * pause.
   */
  private continueCompiling(): void {
    const { job, from } = this.compiling ?? this.beginCompiling();
    for (; this.compileAt <= this.stepsInTest; this.compileAt += this.stepsAPiece) {
      const { done, value: compiled } = job.next();
      if (!done) continue;
      this.compiling = undefined;
      this.compileAt = Infinity;
      if (compiled) this.adopt(compiled, from);
    }
  }

  private adopt({ runner, retimed }: Compiled, from: number): void {
    if (from === 0) {
      this.fromStart = runner;
      return;
    }
    const entry = retimed?.stateAfter(this.registers, this.cycle, this.inputs);
    this.settled = runner;
    this.settledFrom = entry?.cycle ?? from;
    this.retimedState = entry?.state;
  }
}
