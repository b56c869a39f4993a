import { nextSeed, scramble, type WordArithmetic } from '../../../base';
import { LONGEST_PERIOD, Op, type Signal } from '../circuit';
import { VALID, type Facts } from './facts';
import { CELL_BYTES, StreamField, type Layout } from './layout';
import { branch, copyBits, F64, f64, I32, i32, select, type Code, type ValueType } from './wasm';

/** What an expression can draw on, in the function that it is written for. */
export interface Scope {
  readonly facts: Facts;
  readonly layout: Layout;
  /** Code that reads a signal from a local, or a literal. */
  codeFor(signal: Signal): Code;
  /** Works out a 32-bit word now, and gives code that reads it. */
  keepWord(word: Code): Code;
  /** The cycles that have elapsed, modulo a period. */
  phaseOf(period: number): Code;
}

const NA = f64.of(NaN);
const ZERO = f64.of(0);
const ONE = f64.of(1);

export const typeOf = ({ isWord }: Facts, signal: Signal): ValueType => (isWord[signal] ? I32 : F64);
export const loadCell = (cell: number, type: ValueType = F64): Code =>
  (type === F64 ? f64 : i32).load(i32.of(cell * CELL_BYTES), 0);
export const storeCell = (cell: number, type: ValueType, value: Code): Code =>
  (type === F64 ? f64 : i32).store(i32.of(cell * CELL_BYTES), 0, value);
export const copyCell = (to: number, from: number): Code => copyBits(i32.of(to * CELL_BYTES), i32.of(from * CELL_BYTES));

export const isValid = (value: Code): Code => f64.equals(value, value);

function drawOf(scope: Scope, seed: Signal): Code {
  const words: WordArithmetic<Code> = {
    fold: (word, shift) => i32.xor(word, i32.shiftRight(word, i32.of(shift))),
    timesOdd: (word, other, bitsSet) => scope.keepWord(i32.multiply(word, i32.or(other, i32.of(bitsSet)))),
    stir: (word, other) => scope.keepWord(i32.xor(word, i32.add(word, other))),
  };
  return f64.fromUnsigned(scramble(words, scope.codeFor(seed)));
}

function streamCell({ layout }: Scope, stream: number, field: StreamField, place: Code): Code {
  const within = f64.min(place, loadCell(layout.cellOf(stream, StreamField.Length)));
  const cell = i32.fromFloat(f64.add(loadCell(layout.cellOf(stream, field)), within));
  return f64.load(i32.shiftLeft(cell, i32.of(Math.log2(CELL_BYTES))), 0);
}

function choice(scope: Scope, condition: Signal, ifTrue: Code, ifFalse: Code, type: ValueType = F64): Code {
  const { circuit, may, standIn } = scope.facts;
  const same = standIn(condition);
  if (may[same] === VALID) return ifTrue;
  if (circuit.ops[same] !== Op.Due) {
    const value = scope.codeFor(same);
    // A value less itself is 0 or NA. Arithmetic is quicker than choosing, and cannot be mispredicted.
    if (ifFalse === NA && !scope.facts.mayOverflow(same)) return f64.add(ifTrue, f64.subtract(value, value));
    return select(isValid(value), ifTrue, ifFalse);
  }
  const phase = scope.phaseOf(Math.min(circuit.a[same]!, LONGEST_PERIOD));
  // The processor foresees a clock, and so skips a slow tile's work for free.
  return branch(type, i32.equals(phase, i32.of(circuit.a[circuit.b[same]!]!)), ifTrue, ifFalse);
}

/** Code for a signal that has no simpler `standIn`. It leaves out the checks that the facts prove needless. */
export function expressionOf(scope: Scope, signal: Signal): Code {
  const { circuit } = scope.facts;
  const op = circuit.ops[signal]!;
  const first = circuit.a[signal]!;
  const second = circuit.b[signal]!;
  if (op === Op.Literal) return first === first ? f64.of(first) : NA;
  if (op === Op.Register) return loadCell(first, typeOf(scope.facts, signal));
  if (op === Op.Due) return choice(scope, signal, ONE, NA);
  if (op === Op.Length) return loadCell(scope.layout.cellOf(first, StreamField.Length));
  if (op === Op.Item) return streamCell(scope, first, StreamField.Items, scope.codeFor(second));
  if (op === Op.PastGaps) return streamCell(scope, first, StreamField.Gaps, scope.codeFor(second));
  if (op === Op.Choose)
    return choice(scope, first, scope.codeFor(second), scope.codeFor(circuit.c[signal]!), typeOf(scope.facts, signal));
  if (op === Op.Draw) return drawOf(scope, first);

  const a = scope.codeFor(first);
  const b = op < Op.Less ? '' : scope.codeFor(second);
  const ofBoth = (holds: Code): Code => choice(scope, first, choice(scope, second, f64.fromUnsigned(holds), NA), NA);
  const ofEither = (result: Code): Code => choice(scope, first, choice(scope, second, result, a), b);
  switch (op) {
    case Op.Finite:
      return f64.add(a, f64.subtract(a, a));
    case Op.NonZero:
      return select(f64.equals(a, ZERO), NA, a);
    case Op.Floor:
      return f64.floor(a);
    case Op.NextSeed:
      return i32.add(a, i32.of(nextSeed(0)));
    case Op.Less:
      return ofBoth(f64.less(a, b));
    case Op.Equals:
      return ofBoth(f64.equals(a, b));
    case Op.Sum:
      return f64.add(a, b);
    case Op.Difference:
      return f64.subtract(a, b);
    case Op.Product:
      return f64.multiply(a, b);
    case Op.Least:
      return f64.min(a, b);
    case Op.Greatest:
      return f64.max(a, b);
    case Op.OrElse:
      return choice(scope, first, a, b);
    case Op.Add:
      return ofEither(f64.add(a, b));
    case Op.Subtract:
      return ofEither(f64.subtract(a, b));
    case Op.Multiply: {
      // Zero times an overflow is NaN, which the next factor would take for NA.
      const product = f64.multiply(a, b);
      return ofEither(scope.facts.mayOverflow(first) ? select(isValid(product), product, a) : product);
    }
    case Op.Min:
      return ofEither(f64.min(a, b));
    case Op.Max:
      return ofEither(f64.max(a, b));
  }
}
