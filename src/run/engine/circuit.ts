import { NA } from '../../model';

/** A node of a circuit. Its operands always have lower numbers. */
export type Signal = number;

/**
 * The few operations that all tiles are made of. A condition holds where it has a value, and fails where it is NA.
 * Arithmetic may overflow, and only `Finite` makes a value of its result again.
 */
export const enum Op {
  /** The number in `a`. */
  Literal,
  /** What register `a` held at the end of the last cycle. */
  Register,
  /** Holds when the cycles that have elapsed, divided by `a`, leave `b`. */
  Due,
  /** Item `b` of input stream `a`, or NA past its end. */
  Item,
  /** The place of the first valid item of input stream `a` from place `b` on, or the stream's length. */
  PastGaps,
  /** The length of input stream `a`. */
  Length,
  Finite,
  /** NA in place of 0. */
  NonZero,
  Floor,
  NextSeed,
  /** The random whole number of a seed, below 2^32. */
  Draw,
  /** `Less` and `Equals` give 1 or 0, and NA unless both operands are valid. */
  Less,
  Equals,
  /** These are `Add` to `Max`, but give NA unless both operands are valid. They are quicker, as NaN does that by itself. */
  Sum,
  Difference,
  Product,
  Least,
  Greatest,
  /** From here to `Max`, an operand that is NA is passed over, and the other is the result. `OrElse` prefers `a`. */
  OrElse,
  Add,
  Subtract,
  Multiply,
  Min,
  Max,
  /** `b` if `a` holds, else `c`. */
  Choose,
}

/** No run is long enough to tell a longer period from this one. */
export const LONGEST_PERIOD = 2 ** 31 - 1;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/**
 * A board as arithmetic: registers, and for each one the expression that gives its next content from the present
 * ones. Tiles describe themselves through these methods once; the interpreter and the compiler both run the result.
 */
export class Circuit {
  readonly ops: Op[] = [];
  readonly a: number[] = [];
  readonly b: Signal[] = [];
  readonly c: Signal[] = [];
  /** By register. */
  readonly initial: number[] = [];
  readonly reads: Signal[] = [];
  readonly next: Signal[] = [];
  private readonly periods = new Map<number, Signal>();
  private readonly literals = new Map<number, Signal>();

  readonly na = this.literal(NA);
  readonly yes = this.literal(1);

  /** After this many cycles all tiles fire together again. It is exact only up to the length of the longest possible run. */
  round = 1;
  longestPeriod = 1;

  private node(op: Op, a: number, b = 0, c = 0): Signal {
    this.a.push(a);
    this.b.push(b);
    this.c.push(c);
    return this.ops.push(op) - 1;
  }

  operandsOf(signal: Signal): Signal[] {
    const op = this.ops[signal] ?? Op.Literal;
    const a = this.a[signal] ?? 0;
    const b = this.b[signal] ?? 0;
    const c = this.c[signal] ?? 0;
    if (op === Op.Due || op === Op.Item || op === Op.PastGaps) return [b];
    if (op < Op.Finite) return [];
    return op < Op.Less ? [a] : op < Op.Choose ? [a, b] : [a, b, c];
  }

  register(initial: number): number {
    const index = this.initial.push(initial) - 1;
    const now = this.node(Op.Register, index);
    this.reads.push(now);
    this.next.push(now);
    return index;
  }

  now(register: number): Signal {
    return this.reads[register]!;
  }

  assign(register: number, next: Signal): void {
    this.next[register] = next;
  }

  literal(value: number): Signal {
    const signal = this.literals.get(value) ?? this.node(Op.Literal, value);
    this.literals.set(value, signal);
    return signal;
  }

  due(period: number): Signal {
    if (period === 1) return this.yes;
    const signal = this.periods.get(period) ?? this.node(Op.Due, period, this.literal(0));
    this.periods.set(period, signal);
    if (this.round <= LONGEST_PERIOD) this.round *= period / greatestDivisor(this.round, period);
    this.longestPeriod = Math.max(this.longestPeriod, period);
    return signal;
  }

  /** Copies a signal of another circuit into this one, shifted by `lead` cycles. The signal must not be a register. */
  copy(other: Circuit, signal: Signal, operands: readonly Signal[], lead: number): Signal {
    const op = other.ops[signal]!;
    const a = other.a[signal]!;
    if (op === Op.Literal) return this.literal(a);
    if (op === Op.Due) return this.node(op, a, this.literal(lead > 0 ? (a - (lead % a)) % a : -lead % a));
    return op < Op.Finite ? this.node(op, a, operands[0]) : this.node(op, operands[0]!, operands[1], operands[2]);
  }

  item = (stream: number, position: Signal): Signal => this.node(Op.Item, stream, position);
  pastGaps = (stream: number, position: Signal): Signal => this.node(Op.PastGaps, stream, position);
  length = (stream: number): Signal => this.node(Op.Length, stream);
  finite = (a: Signal): Signal => this.node(Op.Finite, a);
  nonZero = (a: Signal): Signal => this.node(Op.NonZero, a);
  floor = (a: Signal): Signal => this.node(Op.Floor, a);
  nextSeed = (a: Signal): Signal => this.node(Op.NextSeed, a);
  draw = (a: Signal): Signal => this.node(Op.Draw, a);
  less = (a: Signal, b: Signal): Signal => this.node(Op.Less, a, b);
  equals = (a: Signal, b: Signal): Signal => this.node(Op.Equals, a, b);
  sum = (a: Signal, b: Signal): Signal => this.node(Op.Sum, a, b);
  difference = (a: Signal, b: Signal): Signal => this.node(Op.Difference, a, b);
  product = (a: Signal, b: Signal): Signal => this.node(Op.Product, a, b);
  least = (a: Signal, b: Signal): Signal => this.node(Op.Least, a, b);
  greatest = (a: Signal, b: Signal): Signal => this.node(Op.Greatest, a, b);
  orElse = (a: Signal, b: Signal): Signal => this.combine(Op.OrElse, a, b);
  add = (a: Signal, b: Signal): Signal => this.combine(Op.Add, a, b);
  subtract = (a: Signal, b: Signal): Signal => this.combine(Op.Subtract, a, b);
  multiply = (a: Signal, b: Signal): Signal => this.combine(Op.Multiply, a, b);
  min = (a: Signal, b: Signal): Signal => this.combine(Op.Min, a, b);
  max = (a: Signal, b: Signal): Signal => this.combine(Op.Max, a, b);

  private combine(op: Op, a: Signal, b: Signal): Signal {
    return a === this.na ? b : this.node(op, a, b);
  }

  choose(condition: Signal, ifTrue: Signal, ifFalse: Signal): Signal {
    if (condition === this.yes || ifTrue === ifFalse) return ifTrue;
    return condition === this.na ? ifFalse : this.node(Op.Choose, condition, ifTrue, ifFalse);
  }

  /** The first that is valid. Built as a balanced tree, so that a long list makes no deep expression. */
  first(signals: readonly Signal[]): Signal {
    if (signals.length < 2) return signals[0] ?? this.na;
    const half = signals.length >> 1;
    return this.orElse(this.first(signals.slice(0, half)), this.first(signals.slice(half)));
  }
}
