import { atOnce, strideFor, type Job } from '../../base';
import type { Board, Streams } from '../../model';
import { compile, specialise, type Compiled, type Target } from './compile/compiler';
import { interpreter, listingOf } from './interpreter';
import { Netlist } from './netlist';
import { MOST_LOGGED, type Inputs, type Log, type Runner } from './runner';
import { Silence } from './silence';

/** Each step up is taken after about as many cycles as could be run in the time that it takes. */
const COMPILE_AFTER = 1000;
const SPECIALISE_AFTER = 10_000;
/** Below this size, most of the cost of specialising is the same for any board. */
const FEWEST_SIGNALS = 4000;

/** How much of a whole test may pass in waiting for its inputs to end, after which a board is much simpler to run. */
const SHARE_FOR_INPUTS = 1 / 64;

/** How many times as many cycles fit in a piece of a job, once they are compiled. */
const COMPILED_STRIDES = 32;

export interface Tuning {
  /** Set by a caller that reads only the log. A long run is then retimed, after which the registers mean nothing. */
  readonly outputsOnly?: boolean;
  /** In cycles of all tests together. */
  readonly compileAfter?: number;
  /** In cycles of one test. */
  readonly specialiseAfter?: number;
  readonly functionLength?: number;
}

/** Builds the netlist in small pieces, so that a machine for this board and seed can then be made quickly. */
export function* preparing(board: Board, seed: number): Job {
  const { circuit } = yield* Netlist.building(board, seed);
  yield;
  listingOf(circuit);
  yield;
}

/**
 * A board's state, and the means to advance it. One machine serves test after test. It interprets at first, then compiles, and
 * in a long test compiles again for the state that the board has settled in. Each call does one piece of that, so none is slow.
 */
export class Machine {
  readonly netlist: Netlist;
  /** Everything that the board holds between cycles. It may be put back to what it was at any cycle of the present test. */
  readonly registers: Float64Array;
  readonly specialiseAfter: number;
  cycle = 0;

  private readonly target: Target;
  private readonly silence: Silence;
  private inputs: Inputs = [];
  private mayRetime = false;
  private stepsInTest = 0;

  /** A runner that is valid at any cycle of any test. */
  private general: Runner;
  private isCompiled = false;
  private compiling: Job<Compiled | undefined> | undefined;
  private stepsToCompile: number;

  /** A runner for this test from a cycle on. If it is retimed, the registers become `state` there. */
  private special: { readonly runner: Runner; readonly from: number; readonly state?: Float64Array } | undefined;
  private specialising: { readonly job: Job<Compiled | undefined>; readonly from: number } | undefined;
  private specialiseAt = Infinity;
  private waitsForInputsUntil = 0;

  /** Where the last run began. */
  private readonly before: Float64Array;
  private cycleBefore = 0;

  /** `seed` is the run's seed, for random tiles that do not use their own. */
  constructor(
    board: Board,
    seed: number,
    private readonly tuning: Tuning = {},
  ) {
    this.netlist = atOnce(Netlist.building(board, seed));
    const { circuit, sinks } = this.netlist;
    const cells = new Float64Array(circuit.ops.length);
    const watched = sinks.map(({ site }) => site.value);
    this.registers = cells.subarray(0, circuit.next.length);
    this.before = new Float64Array(tuning.outputsOnly ? 0 : circuit.next.length);
    this.target = { registers: this.registers, watched, functionLength: tuning.functionLength };
    this.silence = new Silence(this.netlist);
    this.general = interpreter(circuit, cells, watched);
    this.compiling = compile(circuit, this.target);
    this.stepsToCompile = tuning.compileAfter ?? COMPILE_AFTER;
    this.specialiseAfter = tuning.specialiseAfter ?? SPECIALISE_AFTER * Math.max(1, FEWEST_SIGNALS / circuit.ops.length);
    this.reset(new Map());
  }

  get isRetimed(): boolean {
    return !!this.special?.state && this.cycle > this.special.from;
  }

  /** How many cycles make one piece of a job. */
  get stride(): number {
    const isFast = (this.isCompiled || !!this.special) && !this.specialising;
    return strideFor(this.netlist.top.board.totals.tiles) * (isFast ? COMPILED_STRIDES : 1);
  }

  /** `horizon` is the most cycles that will be run. */
  reset(streams: Streams, horizon = Infinity, mayRetime = true): void {
    this.mayRetime = mayRetime && !!this.tuning.outputsOnly;
    this.registers.set(this.netlist.circuit.initial);
    this.inputs = this.netlist.inputs.map((name) => streams.get(name) ?? []);
    this.cycle = 0;
    this.stepsInTest = 0;
    this.special = undefined;
    this.specialising = undefined;
    this.waitsForInputsUntil = 0;
    this.specialiseAt = horizon < 2 * this.specialiseAfter ? Infinity : this.specialiseAfter;
  }

  /** Tells it that about this many cycles are to come. If they are enough, it compiles without waiting for them. */
  foresee(cycles: number): void {
    if (cycles > this.stepsToCompile) this.stepsToCompile = 0;
  }

  /** Tells it that this test is likely to run to its horizon. If that is far, it specialises without compiling first. */
  foreseeWholeTest(horizon: number): void {
    this.waitsForInputsUntil = horizon * SHARE_FOR_INPUTS;
    if (this.mayRetime && this.specialiseAt < Infinity) this.specialiseAt = Math.min(this.specialiseAt, COMPILE_AFTER);
  }

  /** Runs at least one cycle, and at most up to cycle `end` or to `mostValues`. The log's columns are the netlist's sinks. */
  run(end: number, mostValues = MOST_LOGGED): Log {
    if (this.stepsInTest >= this.specialiseAt && this.awaitsInputs) this.specialiseAt *= 2;
    if (this.stepsInTest >= this.specialiseAt) this.continueSpecialising();
    else if (this.compiling && this.stepsToCompile <= 0 && !(this.special && this.mayRetime))
      this.continueCompiling(this.compiling);
    const { cycle, special } = this;
    if (special?.state && cycle === special.from) this.registers.set(special.state);
    const isSpecial = !!special && cycle >= special.from;
    // Cycles are slow until specialising is done, so only one is run between its pieces.
    const last = this.specialising ? cycle + 1 : special && !isSpecial ? Math.min(end, special.from) : end;
    if (last > cycle + 1 && !this.tuning.outputsOnly) this.before.set(this.registers);
    const log = (isSpecial ? special.runner : this.general)(cycle, last, this.inputs, Math.min(mostValues, MOST_LOGGED));
    this.cycleBefore = cycle;
    this.cycle = log.cycle;
    this.stepsInTest += log.cycle - cycle;
    this.stepsToCompile -= log.cycle - cycle;
    return log;
  }

  /** True only if no Out tile will have a value again in this test. Unless it `triesHard`, it looks only at earlier proofs. */
  staysSilent(triesHard: boolean): boolean {
    const { silence, registers, inputs } = this;
    return !this.isRetimed && (silence.isKnown(registers, inputs) || (triesHard && silence.prove(registers, inputs)));
  }

  /** Goes back to one of the cycles of the last run. */
  backTo(cycle: number): void {
    if (cycle === this.cycle) return;
    this.cycle = cycle;
    if (this.tuning.outputsOnly) return;
    this.registers.set(this.before);
    this.general(this.cycleBefore, cycle, this.inputs);
  }

  private get awaitsInputs(): boolean {
    if (this.specialising || this.cycle >= this.waitsForInputsUntil) return false;
    return !this.netlist.hasReadAll(this.registers, this.inputs);
  }

  private continueCompiling(job: Job<Compiled | undefined>): void {
    const { done, value: compiled } = job.next();
    if (!done) return;
    this.compiling = undefined;
    this.general = compiled?.runner ?? this.general;
    this.isCompiled = !!compiled;
  }

  private continueSpecialising(): void {
    // A retimed circuit needs a past to start from.
    const retimes = this.mayRetime && this.cycle > 0;
    this.specialising ??= { job: specialise(this.netlist.circuit, this.target, this.inputs, retimes), from: this.cycle };
    const { job, from } = this.specialising;
    const { done, value: compiled } = job.next();
    if (!done) return;
    this.specialising = undefined;
    this.specialiseAt = Infinity;
    if (!compiled) return;
    const entry = compiled.retimed?.stateAfter(this.registers, this.cycle, this.inputs);
    this.special = { runner: compiled.runner, from: entry?.cycle ?? from, state: entry?.state };
  }
}
