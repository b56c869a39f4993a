import type { Board } from '../board/board';
import type { Streams } from '../board/puzzle';
import type { Circuit } from './circuit';
import { compile } from './compile/compiler';
import { interpreter, type Inputs, type Stepper } from './interpreter';
import { Netlist } from './netlist';

/** Rough costs in nanoseconds, of which only the ratios matter. Compiling includes V8's work on the result. */
const COST = { interpretSignal: 1.5, copyRegister: 1, compileRegister: 250_000 };

/** How many cycles can be interpreted in the time that compiling takes. */
function breakEven({ ops, next: { length: registers } }: Circuit): number {
  const cycle = (ops.length - registers) * COST.interpretSignal + registers * COST.copyRegister;
  return Math.ceil((Math.max(registers, 20) * COST.compileRegister) / cycle);
}

/** A board's state, and the means to advance it. One machine serves test after test. */
export class Machine {
  readonly netlist: Netlist;
  /** Everything that the board holds between cycles. */
  readonly registers: Float64Array;
  cycle = 0;

  private readonly cells: Float64Array;
  private readonly sinks: Int32Array;
  private inputs: Inputs = [];
  /** Right from the first cycle of any test. */
  private fromStart: Stepper;
  private stepper: Stepper;
  private readonly compileAfter: number;
  private compileAt = 0;
  private stepsInAll = 0;
  private stepsInTest = 0;
  private compiledFromStart = false;

  /** `seed` is the run's seed, for random tiles that do not use their own. */
  constructor(board: Board, seed: number, compileAfter?: number) {
    this.netlist = new Netlist(board, seed);
    const { circuit } = this.netlist;
    this.compileAfter = compileAfter ?? breakEven(circuit);
    // The registers, the interpreter's signals, then a spare for each register.
    this.cells = new Float64Array(circuit.ops.length + circuit.next.length);
    this.registers = this.cells.subarray(0, circuit.next.length);
    this.sinks = Int32Array.from(this.netlist.sinks, ({ register }) => register);
    this.stepper = this.fromStart = interpreter(circuit, this.cells);
    this.reset(new Map());
  }

  /** `horizon` is the most cycles that will be run. */
  reset(streams: Streams, horizon = Infinity): void {
    this.compileAt = horizon < 2 * this.compileAfter ? Infinity : this.compileAfter;
    this.registers.set(this.netlist.circuit.initial);
    this.inputs = this.netlist.inputs.map((name) => streams.get(name) ?? []);
    this.stepsInAll += this.stepsInTest;
    this.cycle = this.stepsInTest = 0;
    if (!this.compiledFromStart && this.stepsInAll > this.compileAfter) {
      this.compiledFromStart = true;
      this.fromStart = this.compiled() ?? this.fromStart;
    }
    this.stepper = this.fromStart;
  }

  /** Runs at least one cycle, and stops at cycle `end` or as soon as an `out` tile has a value. */
  runToOutput(end: number): void {
    // Code for a board that has settled is faster than code that must also serve its start.
    if (this.stepsInTest >= this.compileAt) {
      this.compileAt = Infinity;
      this.stepper = this.compiled() ?? this.stepper;
    }
    const { stepper, inputs, cells, sinks } = this;
    let cycle = this.cycle | 0;
    let quiet = true;
    do {
      stepper(cycle++, inputs);
      for (let index = 0; index < sinks.length; index++) {
        const value = cells[sinks[index]!]!;
        if (value === value) quiet = false;
      }
    } while (quiet && cycle < end);
    this.stepsInTest += cycle - this.cycle;
    this.cycle = cycle;
  }

  valueIn(register: number): number {
    return this.registers[register]! + 0;
  }

  private compiled(): Stepper | undefined {
    const { circuit } = this.netlist;
    return compile(circuit, this.cells, circuit.ops.length);
  }
}
