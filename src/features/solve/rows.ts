import { drawFrom } from '../../base';
import { Op } from '../../run';
import type { Rule } from './rule';
import { isNear, type Expectation, type Segment } from './samples';

/** One of the circuit's operations on two values, in a form that V8 inlines. A test holds it equal to the interpreter. */
// prettier-ignore
export function paired(op: Op, a: number, b: number): number {
  if (a !== a || b !== b) return op < Op.OrElse ? NaN : a === a ? a : b;
  switch (op) {
    case Op.Add: return a + b;
    case Op.Subtract: return a - b;
    case Op.Multiply: return a * b;
    case Op.Min: return a < b ? a : b;
    case Op.Max: return a > b ? a : b;
    case Op.Less: return a < b ? 1 : 0;
    case Op.Equals: return a === b ? 1 : 0;
    default: return a;
  }
}

/** A row as an operand, so many cycles late. */
export interface LaggedRow {
  readonly row: number;
  readonly lag: number;
}

const MOST_VALUES = 2 ** 24;

/** Rows of values in one block of memory, each known by where it starts. New rows are worked out at `free`. */
export class Rows {
  /** The system gives it memory only as it fills. */
  readonly values = new Float64Array(MOST_VALUES);
  free = 0;
  readonly width: number;
  /** One for each cycle, with no simple relation between them. */
  readonly weights: Float64Array;
  /** Filled anew for each tile that is applied. */
  private readonly operandLists: number[][] = [];

  constructor(readonly segments: readonly Segment[]) {
    this.width = segments.at(-1)?.end ?? 0;
    this.weights = Float64Array.from({ length: this.width }, (_, index) => 1 + drawFrom(index + 1));
  }

  hasRoomFor(rows: number): boolean {
    return this.free + rows * this.width <= MOST_VALUES;
  }

  /** Keeps the new row, and gives its place. */
  keep(): number {
    this.free += this.width;
    return this.free - this.width;
  }

  /** A number that tells the new row from others. NaN if the row is of no use: all NA, or with an overflow. */
  fingerprint(): number {
    const { values, weights, free, width } = this;
    let sum = 0;
    let valid = 0;
    for (let index = 0; index < width; index++) {
      const value = values[free + index]!;
      if (value === value) valid++;
      sum += weights[index]! * (value === value ? value : Math.PI);
    }
    return valid > 0 && Number.isFinite(sum) ? sum : NaN;
  }

  fill(valuesIn: (segment: Segment) => readonly number[]): void {
    this.values.fill(NaN, this.free, this.free + this.width);
    for (const segment of this.segments)
      this.values.set(valuesIn(segment).slice(0, segment.end - segment.start), this.free + segment.start);
  }

  /** A positive `lag` delays `a`, and a negative one `b`. */
  pair(op: Op, a: number, b: number, lag: number): void {
    const { values, free } = this;
    const lagA = Math.max(0, lag);
    const lagB = Math.max(0, -lag);
    for (const { start, end } of this.segments) {
      for (let at = start; at < end; at++) {
        const first = at - lagA < start ? NaN : values[a + at - lagA]!;
        values[free + at] = paired(op, first, at - lagB < start ? NaN : values[b + at - lagB]!);
      }
    }
  }

  /** Runs a tile on some rows, with its memory cleared for each segment. */
  apply(rule: Rule, operands: readonly LaggedRow[]): void {
    const { values, free } = this;
    for (const { start, end } of this.segments) {
      const lists = operands.map(({ row, lag }, index) => {
        const list = (this.operandLists[index] ??= []);
        for (let at = start; at < end; at++) list[at - start] = at - lag < start ? NaN : values[row + at - lag]!;
        return list;
      });
      rule.apply(lists, values, free + start, free + end);
    }
  }

  /** The factor and the offset that take a row's values to those expected, if they are on one line. */
  lineThrough(expectations: readonly Expectation[], row: number): [number, number] | undefined {
    let firstX = NaN;
    let firstY = NaN;
    let factor = NaN;
    let points = 0;
    for (const { start, end, values: expected } of expectations) {
      for (let at = start, count = 0; at < end && count < expected.length; at++) {
        const x = this.values[row + at]!;
        if (x !== x) continue;
        const y = expected[count++]!;
        if (points++ === 0) {
          firstX = x;
          firstY = y;
        } else if (factor !== factor && x !== firstX) factor = (y - firstY) / (x - firstX);
        else if (!isNear(firstY + (factor || 0) * (x - firstX), y)) return undefined;
      }
    }
    return factor && points > 2 ? [factor, firstY - factor * firstX] : undefined;
  }

  /** Whether two rows, paired, give what is expected. It stops at the first wrong value, and so costs far less than `pair`. */
  meets(expectations: readonly Expectation[], skipsZeros: boolean, op: Op, a: number, b: number, lag: number): boolean {
    const { values } = this;
    const lagA = lag > 0 ? lag : 0;
    const lagB = lag < 0 ? -lag : 0;
    for (let index = 0; index < expectations.length; index++) {
      const { start, end, values: expected, least } = expectations[index]!;
      let count = 0;
      for (let at = start; at < end && count < expected.length; at++) {
        const first = at - lagA < start ? NaN : values[a + at - lagA]!;
        const value = paired(op, first, at - lagB < start ? NaN : values[b + at - lagB]!);
        if (value !== value || (skipsZeros && value === 0)) continue;
        if (!isNear(value, expected[count++]!)) return false;
      }
      if (count < least) return false;
    }
    return true;
  }
}
