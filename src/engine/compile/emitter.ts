import { Op, type Circuit, type Signal } from '../circuit';
import { MISSING, VALID, type Facts } from './facts';

// The global NaN would make V8 box the doubles around it.
const NA = '(0/0)';

/** Code that is written only if it is needed. */
type Text = () => string;
const na: Text = () => NA;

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

  /** An expression that is true where the signal has a value. */
  private holds(signal: Signal): string {
    const [op, a, b] = [this.circuit.ops[signal]!, this.circuit.a[signal]!, this.circuit.b[signal]!];
    if (op === Op.Due) return `(elapsed>>>0)%${a}===0`;
    if (op === Op.OrElse) return `(${this.holds(a)}||${this.holds(b)})`;
    return `${this.value(signal)}===${this.value(signal)}`;
  }

  private choice(condition: Signal, ifTrue: () => string, ifFalse: () => string): string {
    const may = this.facts.may[condition];
    return may === VALID ? ifTrue() : may === MISSING ? ifFalse() : `${this.holds(condition)}?(${ifTrue()}):(${ifFalse()})`;
  }

  private expression(signal: Signal): string {
    const { may, bound } = this.facts;
    if (may[signal] === MISSING) return NA;
    const [op, first, second] = [this.circuit.ops[signal]!, this.circuit.a[signal]!, this.circuit.b[signal]!];
    const [a, b, c] = [first, second, this.circuit.c[signal]!].map((operand) => () => this.value(operand)) as [Text, Text, Text];
    const ofBoth = (result: Text): string => this.choice(first, () => this.choice(second, result, na), na);
    const ofEither = (result: Text): string => this.choice(first, () => this.choice(second, result, a), b);
    switch (op) {
      case Op.Literal:
        return `(${first})`;
      case Op.Register:
        return `m[${this.homes[first]}]`;
      case Op.Due:
        return this.choice(signal, () => '1', na);
      case Op.Item:
        return `${b()}<inputs[${first}].length?inputs[${first}][${b()}]:${NA}`;
      case Op.Length:
        return `inputs[${first}].length`;
      case Op.Finite:
        return bound[first]! < Infinity ? a() : `${a()}+(${a()}-${a()})`;
      case Op.NonZero:
        return `${a()}===0?${NA}:${a()}`;
      case Op.Floor:
        return bound[first]! < 2 ** 31 ? `${a()}|0` : `Math.floor(${a()})`;
      case Op.NextSeed:
        return `nextSeed(${a()}|0)`;
      case Op.Draw:
        return `drawFrom(${a()})`;
      // Converting a condition takes no branch, and on lively data a branch is mispredicted half the time.
      case Op.Less:
        return ofBoth(() => `+(${a()}<${b()})`);
      case Op.Equals:
        return ofBoth(() => `+(${a()}===${b()})`);
      case Op.OrElse:
        return this.choice(first, a, b);
      case Op.Add:
        return ofEither(() => `${a()}+${b()}`);
      case Op.Subtract:
        return ofEither(() => `${a()}-${b()}`);
      case Op.Multiply:
        // Zero times an overflow is NaN, which the next factor would take for NA.
        return ofEither(() => `${bound[first]! < Infinity ? '' : `${b()}===0&&${a()}-${a()}!==0?${a()}:`}${a()}*${b()}`);
      case Op.Min:
        return ofEither(() => `Math.min(${a()},${b()})`);
      case Op.Max:
        return ofEither(() => `Math.max(${a()},${b()})`);
      case Op.Choose:
        return this.choice(first, b, c);
    }
  }
}
