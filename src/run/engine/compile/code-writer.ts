import { Op, type Signal } from '../circuit';
import { Entry, ENTRY_CELLS } from '../runner';
import { copyCell, expressionOf, isValid, loadCell, storeCell, typeOf, type Scope } from './expression';
import type { Facts } from './facts';
import { CELL_BYTES, type Layout } from './layout';
import { f64, getLocal, I32, i32, PARAMETERS, setLocal, when, type Code, type FunctionCode, type ValueType } from './wasm';

/** Every generated function takes these, and gives back the new value of `Logged`. */
export const enum Parameter {
  /** The cycles that have been run. */
  Elapsed,
  /** The address of the log's next entry. */
  Logged,
  /** The run ends when `Elapsed` reaches the first of these, or `Logged` the second. */
  End,
  Full,
}

export const increase = (parameter: Parameter, step: number): Code =>
  setLocal(parameter, i32.add(getLocal(parameter), i32.of(step)));

/** Longer functions keep more values in the processor's registers, but take more than their share of time to optimise. */
const BYTES_A_FUNCTION = 10_000;

/** One function's share of a cycle. */
class Part {
  readonly lines: Code[] = [];
  readonly locals: ValueType[] = [];
  /** By period. */
  readonly phases = new Map<number, Code>();
  bytes = 0;

  newLocal(type: ValueType): number {
    return PARAMETERS + this.locals.push(type) - 1;
  }

  add(line: Code): number {
    this.bytes += line.length;
    return this.lines.push(line) - 1;
  }
}

/** A signal's value within a cycle. */
interface Local {
  /** The last function that has it, and the line there that works it out. */
  readonly part: Part;
  readonly line: number;
  /** The code that reads it. Missing for a register's old content, whose line is written only if that turns out to be needed. */
  read: Code | undefined;
  /** A cell that holds it. */
  home: number | undefined;
}

/**
 * Writes the functions that make up one cycle. Registers change in place. If a value turns out to be needed after its function
 * has ended or its register has been overwritten, the writer goes back to the earlier line and adds code that saves it.
 */
export class CodeWriter implements Scope {
  private part = new Part();
  private readonly parts = [this.part];
  private readonly locals = new Map<Signal, Local>();

  constructor(
    readonly facts: Facts,
    readonly layout: Layout,
    private readonly functionLength = BYTES_A_FUNCTION,
  ) {}

  get functions(): FunctionCode[] {
    return this.parts.map(({ lines, locals }) => ({ locals, body: lines.join('') }));
  }

  /** Begins the next function if this one is full, and says whether it was. */
  breakIfFull(): boolean {
    if (this.part.bytes < this.functionLength) return false;
    this.part = new Part();
    this.parts.push(this.part);
    return true;
  }

  codeFor(wanted: Signal): Code {
    const { circuit, standIn } = this.facts;
    const signal = standIn(wanted);
    const op = circuit.ops[signal]!;
    if (op === Op.Literal) return expressionOf(this, signal);
    const local = this.locals.get(signal);
    if (!local) return this.declare(signal, expressionOf(this, signal), op === Op.Register ? circuit.a[signal] : undefined);
    const { part, line } = local;
    const type = typeOf(this.facts, signal);
    if (local.read === undefined) {
      const index = part.newLocal(type);
      part.lines[line] = setLocal(index, expressionOf(this, signal));
      local.read = getLocal(index);
    }
    if (part === this.part) return local.read;
    const home = local.home ?? this.layout.reserve(1);
    if (local.home === undefined) part.lines[line] += storeCell(home, type, local.read);
    return this.declare(signal, loadCell(home, type), home);
  }

  keepWord(word: Code): Code {
    const index = this.part.newLocal(I32);
    this.part.add(setLocal(index, word));
    return getLocal(index);
  }

  phaseOf(period: number): Code {
    const { phases } = this.part;
    if (!phases.has(period)) phases.set(period, this.keepWord(i32.remainder(getLocal(Parameter.Elapsed), i32.of(period))));
    return phases.get(period)!;
  }

  store(register: number): void {
    const { part } = this;
    const { circuit, nextOf } = this.facts;
    const now = circuit.now(register);
    const next = nextOf(register);
    const isCopy = circuit.ops[next] === Op.Register && !this.locals.has(next);
    const line = isCopy
      ? copyCell(register, circuit.a[next]!)
      : storeCell(register, typeOf(this.facts, next), this.codeFor(next));
    const old = this.locals.get(now);
    if (!old || (old.home === register && old.part !== part))
      this.locals.set(now, { part, line: part.add(''), read: undefined, home: undefined });
    else if (old.home === register) old.home = undefined;
    part.add(line);
    const stored = this.locals.get(next);
    if (stored) stored.home = register;
  }

  /** Call after all stores. */
  log(register: number, column: number): void {
    const value = loadCell(register);
    const cycle = f64.fromUnsigned(i32.add(getLocal(Parameter.Elapsed), i32.of(1)));
    const put = (cell: Entry, content: Code): Code => f64.store(getLocal(Parameter.Logged), cell * CELL_BYTES, content);
    const entry = put(Entry.Value, value) + put(Entry.Cycle, cycle) + put(Entry.Column, f64.of(column));
    this.part.add(when(isValid(value), entry + increase(Parameter.Logged, ENTRY_CELLS * CELL_BYTES)));
  }

  private declare(signal: Signal, value: Code, home: number | undefined): Code {
    const { part } = this;
    const index = part.newLocal(typeOf(this.facts, signal));
    const read = getLocal(index);
    this.locals.set(signal, { part, line: part.add(setLocal(index, value)), read, home });
    return read;
  }
}
