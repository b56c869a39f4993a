import type { Board } from '../board/board';
import type { Streams } from '../board/puzzle';
import type { Circuit } from './circuit';
import { compile } from './compile/compiler';
import { interpreter, type Inputs, type Runner } from './interpreter';
import type { Job } from './job';
import { netlistOf, type Netlist } from './netlist';

/** Rough costs in nanoseconds. Compiling includes V8's work on the result, and goes on in pieces. */
const COST = { interpretSignal: 1.5, copyRegister: 1, compileRegister: 250_000, compilePiece: 200_000 };

const cycleCost = ({ ops, next }: Circuit): number =>
  Math.max(1, (ops.length - next.length) * COST.interpretSignal + next.length * COST.copyRegister);

/** How many cycles can be interpreted in the time that compiling takes. */
const breakEven = (circuit: Circuit): number =>
  Math.ceil((Math.max(circuit.next.length, 20) * COST.compileRegister) / cycleCost(circuit));

/** A board's state, and the means to advance it. One machine serves test after test. */
export class Machine {
  readonly netlist: Netlist;
  /** Everything that the board holds between cycles. It may be put back to what it was at any cycle of the present test. */
  readonly registers: Float64Array;
  cycle = 0;

  private readonly cells: Float64Array;
  private readonly sinks: readonly number[];
  private inputs: Inputs = [];
  /** Right from the first cycle of any test. */
  private fromStart: Runner;
  /** Code for a board that has settled is faster than code that must also serve its start. */
  private settled: Runner;
  private settledFrom = Infinity;
  private compiling: { readonly job: Job<Runner | undefined>; readonly from: number } | undefined;
  private readonly compileAfter: number;
  private readonly stepsAPiece: number;
  /** The count of steps in this test at which there is compiling to do. */
  private compileAt = 0;
  private stepsInAll = 0;
  private stepsInTest = 0;
  private compiledFromStart = false;

  /** `seed` is the run's seed, for random tiles that do not use their own. */
  constructor(board: Board, seed: number, compileAfter?: number) {
    this.netlist = netlistOf(board, seed);
    const { circuit } = this.netlist;
    this.compileAfter = compileAfter ?? breakEven(circuit);
    this.stepsAPiece = Math.min(this.compileAfter / 100, COST.compilePiece / cycleCost(circuit));
    // The registers, the interpreter's signals, then a spare for each register.
    this.cells = new Float64Array(circuit.ops.length + circuit.next.length);
    this.registers = this.cells.subarray(0, circuit.next.length);
    this.sinks = this.netlist.sinks.map(({ site }) => site.value);
    this.settled = this.fromStart = interpreter(circuit, this.cells, this.sinks);
    this.reset(new Map());
  }

  /** `horizon` is the most cycles that will be run. */
  reset(streams: Streams, horizon = Infinity): void {
    this.registers.set(this.netlist.circuit.initial);
    this.inputs = this.netlist.inputs.map((name) => streams.get(name) ?? []);
    this.stepsInAll += this.stepsInTest;
    this.cycle = this.stepsInTest = 0;
    this.settledFrom = Infinity;
    if (this.compiling?.from !== 0) this.compiling = undefined;
    if (!this.compiledFromStart && this.stepsInAll > this.compileAfter) this.beginCompiling();
    this.compileAt = this.compiling ? 0 : horizon < 2 * this.compileAfter ? Infinity : this.compileAfter;
  }

  /** Runs at least one cycle, and stops at cycle `end` or as soon as an `out` tile has a value. */
  runToOutput(end: number): void {
    if (this.stepsInTest >= this.compileAt) this.compileOn();
    const cycle = (this.cycle >= this.settledFrom ? this.settled : this.fromStart)(this.cycle, end, this.inputs);
    this.stepsInTest += cycle - this.cycle;
    this.cycle = cycle;
  }

  private beginCompiling(): NonNullable<Machine['compiling']> {
    this.compiledFromStart ||= this.cycle === 0;
    this.compileAt = this.stepsInTest;
    return (this.compiling = {
      job: compile(this.netlist.circuit, this.cells, this.sinks, this.registers.slice()),
      from: this.cycle,
    });
  }

  /** A piece for every so many cycles run, so that no cycle takes long and the caller can always pause. */
  private compileOn(): void {
    const { job, from } = this.compiling ?? this.beginCompiling();
    for (; this.compileAt <= this.stepsInTest; this.compileAt += this.stepsAPiece) {
      const { done, value: runner } = job.next();
      if (!done) continue;
      [this.compiling, this.compileAt] = [undefined, Infinity];
      if (runner && from === 0) this.fromStart = runner;
      else if (runner) [this.settled, this.settledFrom] = [runner, from];
    }
  }
}
