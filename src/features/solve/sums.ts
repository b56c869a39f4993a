import { Op } from '../../run';
import type { Rows } from './rows';
import type { Expectation } from './samples';
import type { Term } from './term';

/**
 * Meeting in the middle: finds two terms whose sum or difference is an output, without trying the pairs. A weighted total
 * of a row's values is linear, so one term's total says what the other's must be, and a hash table finds it. This works
 * for outputs that have a value in every cycle.
 */
export class Sums {
  private readonly byTotal = new Map<number, Term>();
  private readonly wanted: number;

  constructor(
    private readonly rows: Rows,
    private readonly expectations: readonly Expectation[],
  ) {
    this.wanted = this.totalOf(({ values }, step) => values[step]!);
  }

  private totalOf(valueAt: (expectation: Expectation, step: number) => number): number {
    let total = 0;
    for (const expectation of this.expectations)
      for (let step = 0; step < expectation.values.length; step++)
        total += this.rows.weights[expectation.start + step]! * (valueAt(expectation, step) || 0);
    return total;
  }

  /** Notes a term, and tells of each earlier one that may complete it. */
  add(term: Term, onPair: (op: Op, a: Term, b: Term) => void): void {
    const { wanted, byTotal, rows } = this;
    const total = this.totalOf(({ start }, step) => rows.values[term.row + start + step]!);
    const addend = byTotal.get(keyOf(wanted - total));
    const subtrahend = byTotal.get(keyOf(total - wanted));
    const minuend = byTotal.get(keyOf(wanted + total));
    if (addend) onPair(Op.Add, term, addend);
    if (subtrahend) onPair(Op.Subtract, term, subtrahend);
    if (minuend) onPair(Op.Subtract, minuend, term);
    if (!byTotal.has(keyOf(total))) byTotal.set(keyOf(total), term);
  }
}

/** Coarse enough to hide rounding. A false match costs only a check. */
const keyOf = (total: number): number => (Math.round(total * 100_000) % 2 ** 30) | 0;
