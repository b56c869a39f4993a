import { Op, type Signal } from '../circuit';
import { expressionOf } from './expression';
import type { Facts } from './facts';

/** Longer functions keep more values in the processor's registers, but V8 optimises none of over 60 kB of bytecode. */
const CHARACTERS_A_FUNCTION = 24_000;

/** A signal's value within a cycle. */
interface Local {
  /** The lines of the last function that declares it, among which `line` is the declaration. */
  readonly part: string[];
  readonly line: number;
  /** A declaration that is written only if the value turns out to be needed. */
  dormant?: string;
  /** A cell that holds it. */
  home?: string;
}

/**
 * Writes the bodies of the functions that make up one cycle, in which `m` is the registers and `t` the spare cells.
 * Registers change in place. If a value turns out to be needed after its function has ended or its register has been
 * overwritten, the writer goes back to the earlier line and adds a statement that saves it.
 */
export class CodeWriter {
  spares = 0;
  private part: string[] = [];
  private characters = 0;
  private readonly parts = [this.part];
  private readonly locals = new Map<Signal, Local>();

  constructor(
    private readonly facts: Facts,
    private readonly functionLength = CHARACTERS_A_FUNCTION,
  ) {}

  get bodies(): string[] {
    return this.parts.map((lines) => lines.join('\n'));
  }

  /** Begins the next function if this one is full, and says whether it was. */
  breakIfFull(): boolean {
    if (this.characters < this.functionLength) return false;
    this.part = [];
    this.parts.push(this.part);
    this.characters = 0;
    return true;
  }

  /** A literal, or the name of a local that holds the signal. */
  nameOf = (wanted: Signal): string => {
    const signal = this.facts.standIn(wanted);
    const op = this.facts.circuit.ops[signal]!;
    const local = this.locals.get(signal);
    const name = `s${signal}`;
    if (!local) {
      const expression = expressionOf(signal, this.facts, this.nameOf);
      if (op === Op.Literal) return expression;
      this.declare(signal, `const ${name}=${expression};`).home = op === Op.Register ? expression : undefined;
      return name;
    }
    if (local.dormant) {
      local.part[local.line] = local.dormant;
      local.dormant = undefined;
    }
    if (local.part === this.part) return name;
    const home = local.home ?? `t[${this.spares++}]`;
    if (!local.home) local.part[local.line] += `${home}=${name};`;
    this.declare(signal, `const ${name}=${home};`).home = home;
    return name;
  };

  store(register: number): void {
    const { circuit, standIn } = this.facts;
    const now = circuit.now(register);
    const next = standIn(circuit.next[register]!);
    const cell = `m[${register}]`;
    const value = this.nameOf(next);
    const old = this.locals.get(now);
    if (!old || (old.home === cell && old.part !== this.part)) this.declare(now, '').dormant = `const s${now}=${cell};`;
    else if (old.home === cell) old.home = undefined;
    this.add(`${cell}=${value};`);
    const stored = this.locals.get(next);
    if (stored) stored.home = cell;
  }

  private declare(signal: Signal, text: string): Local {
    const local = { part: this.part, line: this.add(text) };
    this.locals.set(signal, local);
    return local;
  }

  private add(line: string): number {
    this.characters += line.length;
    return this.part.push(line) - 1;
  }
}
