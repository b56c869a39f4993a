import { Op, type Circuit, type Signal } from '../circuit';
import { MISSING, VALID, type Facts } from './facts';

// The global NaN would make V8 box the doubles around it.
const NA = '(0/0)';
const CONDITIONS = new Set([Op.Due, Op.Valid, Op.And, Op.Or, Op.Less, Op.Equals]);

/** Writes the body of one generated function, in which `m` is the registers. */
export class Emitter {
  code = '';
  private readonly names = new Map<Signal, string>();

  constructor(
    private readonly circuit: Circuit,
    private readonly facts: Facts,
    /** Where each register's old content is to be read from. */
    private readonly homes: Int32Array,
  ) {}

  /** The next content of a register, unless it can never change. */
  next(register: number): string | undefined {
    const [now, next] = [this.circuit.reads[register]!, this.circuit.next[register]!];
    return now === next || this.facts.may[now] === MISSING ? undefined : this.value(next);
  }

  store(cell: number, value: string): void {
    this.code += `m[${cell}]=${value};\n`;
  }

  /** A literal, or the name of a local that holds the signal. */
  value(signal: Signal): string {
    let name = this.names.get(signal);
    if (name === undefined) {
      name = this.expression(signal);
      if (!/^(\w+|\([-+\d.e/]+\))$/.test(name)) {
        this.code += `const s${signal}=${name};`;
        name = `s${signal}`;
      }
      this.names.set(signal, name);
    }
    return name;
  }

  private isCondition(signal: Signal): boolean {
    const op = this.circuit.ops[signal]!;
    return op === Op.Choose ? this.isCondition(this.circuit.b[signal]!) : CONDITIONS.has(op);
  }

  private expression(signal: Signal): string {
    const { may, bound } = this.facts;
    const [op, a, b, c] = [this.circuit.ops[signal]!, this.circuit.a[signal]!, this.circuit.b[signal]!, this.circuit.c[signal]!];
    if (this.isCondition(signal) && may[signal] !== (VALID | MISSING)) return String(may[signal] === VALID);
    if (may[signal] === MISSING) return NA;

    const value = (operand: Signal): string => this.value(operand);
    switch (op) {
      case Op.Literal:
        return `(${a})`;
      case Op.Register:
        return `m[${this.homes[a]}]`;
      case Op.Due:
        return `(elapsed>>>0)%${a}===0`;
      case Op.Item:
        return `${value(b)}<inputs[${a}].length?inputs[${a}][${value(b)}]:${NA}`;
      case Op.Length:
        return `inputs[${a}].length`;
      case Op.Valid:
        return `${value(a)}===${value(a)}`;
      case Op.Finite:
        return bound[a]! < Infinity ? value(a) : `${value(a)}+(${value(a)}-${value(a)})`;
      case Op.Floor:
        return bound[a]! < 2 ** 31 ? `${value(a)}|0` : `Math.floor(${value(a)})`;
      case Op.NextSeed:
        return `nextSeed(${value(a)}|0)`;
      case Op.Draw:
        return `drawFrom(${value(a)})`;
      case Op.And:
        return may[a] === VALID ? value(b) : may[b] === VALID ? value(a) : `${value(a)}&&${value(b)}`;
      case Op.Or:
        return `${value(a)}||${value(b)}`;
      case Op.Less:
        return `${value(a)}<${value(b)}`;
      case Op.Equals:
        return `${value(a)}===${value(b)}`;
      case Op.Add:
        return `${value(a)}+${value(b)}`;
      case Op.Subtract:
        return `${value(a)}-${value(b)}`;
      case Op.Multiply:
        return `${value(a)}*${value(b)}`;
      case Op.OrElse:
        if (may[a] === VALID) return value(a);
        return `${value(a)}===${value(a)}?${value(a)}:${value(b)}`;
      case Op.Min:
      case Op.Max:
        return this.extreme(op === Op.Min ? '<' : '>', a, b);
      case Op.Choose:
        if (may[a] !== (VALID | MISSING)) return value(may[a] === VALID ? b : c);
        // Converting a condition takes no branch, and on lively data a branch is mispredicted half the time.
        if (value(b) === '(1)' && value(c) === '(0)') return `+${value(a)}`;
        return `${value(a)}?${value(b)}:${value(c)}`;
    }
  }

  private extreme(wins: string, first: Signal, second: Signal): string {
    const [a, b] = [this.value(first), this.value(second)];
    const { may } = this.facts;
    if (may[first] === VALID && may[second] === VALID) return `Math.${wins === '<' ? 'min' : 'max'}(${a},${b})`;
    return `${a}${wins}${b}${may[second] === VALID ? '' : `||${b}!==${b}`}?${a}:${b}`;
  }
}
