import { nextSeed, remembered, wordFrom } from '../../base';
import { LONGEST_PERIOD, Op, type Circuit, type Signal } from './circuit';
import { pastGaps } from './gaps';
import { Entry, ENTRY_CELLS, logLengthFor, MOST_LOGGED, type Inputs, type Runner } from './runner';

/**
 * A circuit's signals in the order in which they are evaluated. Each has a cell, and the lists of operands are indexed by
 * cell.
 */
interface Listing {
  /** Pairs of an operation and the cell after its last signal. */
  readonly batches: Int32Array;
  readonly a: Int32Array;
  readonly b: Int32Array;
  readonly c: Int32Array;
  /** What the cells after the registers hold. The batches begin after them. */
  readonly literals: readonly number[];
  /** By register, the cell of its next content. */
  readonly sources: Int32Array;
}

/** All interpreters share it, since a log holds only until the next run. */
let log = new Float64Array();

export const listingOf = remembered(listed);

/**
 * Runs a circuit without compiling it, which suits short runs. `cells` begins with the registers and has room for every
 * signal.
 */
export function interpreter(circuit: Circuit, cells: Float64Array, watched: readonly number[]): Runner {
  const listing = listingOf(circuit);
  const { sources, literals } = listing;
  cells.set(literals, sources.length);
  const staged = new Float64Array(sources.length);
  if (log.length < logLengthFor(watched)) log = new Float64Array(logLengthFor(watched));

  return (elapsed, end, inputs, mostValues = MOST_LOGGED) => {
    let length = 0;
    while (elapsed < end && length < mostValues * ENTRY_CELLS) {
      evaluate(listing, cells, elapsed++, inputs);
      gather(cells, sources, staged);
      cells.set(staged);
      for (let column = 0; column < watched.length; column++) {
        const value = cells[watched[column]!]!;
        if (value !== value) continue;
        log[length + Entry.Value] = value;
        log[length + Entry.Cycle] = elapsed;
        log[length + Entry.Column] = column;
        length += ENTRY_CELLS;
      }
    }
    return { cells: log, length, cycle: elapsed };
  };
}

function gather(cells: Float64Array, sources: Int32Array, into: Float64Array): void {
  for (let at = 0; at < into.length; at++) into[at] = cells[sources[at]!]!;
}

/** Signals of one operation and one depth make a batch. Choosing the operation costs more than doing it, so it is chosen once a batch. */
function listed(circuit: Circuit): Listing {
  const { ops } = circuit;
  const list = (): Int32Array => new Int32Array(ops.length);
  const depths = list();
  const cellOf = list();
  const a = list();
  const b = list();
  const c = list();
  const groups: Signal[][] = [];
  const literals: number[] = [];
  const batches: number[] = [];
  const registers = circuit.next.length;
  ops.forEach((op, signal) => {
    if (op === Op.Register) {
      cellOf[signal] = circuit.a[signal]!;
      return;
    }
    if (op === Op.Literal) {
      cellOf[signal] = registers + literals.push(circuit.a[signal]!) - 1;
      return;
    }
    const first = op < Op.Finite ? 0 : depths[circuit.a[signal]!]!;
    depths[signal] = 1 + Math.max(first, depths[circuit.b[signal]!]!, depths[circuit.c[signal]!]!);
    const group = depths[signal] * (Op.Choose + 1) + op;
    groups[group] ??= [];
    groups[group].push(signal);
  });

  let cell = registers + literals.length;
  for (const group of groups.filter(Boolean)) {
    const op = ops[group[0]!]!;
    for (const signal of group) {
      a[cell] = op < Op.Finite ? Math.min(circuit.a[signal]!, LONGEST_PERIOD) : cellOf[circuit.a[signal]!]!;
      b[cell] = cellOf[circuit.b[signal]!]!;
      c[cell] = cellOf[circuit.c[signal]!]!;
      cellOf[signal] = cell++;
    }
    batches.push(op, cell);
  }
  return {
    batches: Int32Array.from(batches),
    a,
    b,
    c,
    literals,
    sources: Int32Array.from(circuit.next.map((signal) => cellOf[signal]!)),
  };
}

const passingOver = (result: number, a: number, b: number): number => (result === result ? result : a === a ? a : b);

/** 0, or NA if either is. */
const unlessMissing = (a: number, b: number): number => a - a + (b - b);

// prettier-ignore
function evaluate({ batches, a, b, c, literals, sources }: Listing, m: Float64Array, elapsed: number, inputs: Inputs): void {
  let at = sources.length + literals.length;
  let x: number, y: number;
  for (let batch = 0; batch < batches.length; batch += 2) {
    const op: Op = batches[batch]!;
    const end = batches[batch + 1]!;
    switch (op) {
      case Op.Due: for (; at < end; at++) m[at] = elapsed % a[at]! === m[b[at]!] ? 1 : 0 / 0; break;
      case Op.Item: for (; at < end; at++) m[at] = (y = m[b[at]!]!) < inputs[a[at]!]!.length ? inputs[a[at]!]![y]! : 0 / 0; break;
      case Op.PastGaps: for (; at < end; at++) m[at] = pastGaps(inputs[a[at]!]!, m[b[at]!]!); break;
      case Op.Length: for (; at < end; at++) m[at] = inputs[a[at]!]!.length; break;
      case Op.Finite: for (; at < end; at++) m[at] = (x = m[a[at]!]!) + (x - x); break;
      case Op.NonZero: for (; at < end; at++) m[at] = (x = m[a[at]!]!) === 0 ? 0 / 0 : x; break;
      case Op.Floor: for (; at < end; at++) m[at] = Math.floor(m[a[at]!]!); break;
      case Op.NextSeed: for (; at < end; at++) m[at] = nextSeed(m[a[at]!]! | 0); break;
      case Op.Draw: for (; at < end; at++) m[at] = wordFrom(m[a[at]!]! | 0); break;
      case Op.Less: for (; at < end; at++) m[at] = +((x = m[a[at]!]!) < (y = m[b[at]!]!)) + unlessMissing(x, y); break;
      case Op.Equals: for (; at < end; at++) m[at] = +((x = m[a[at]!]!) === (y = m[b[at]!]!)) + unlessMissing(x, y); break;
      case Op.Sum: for (; at < end; at++) m[at] = m[a[at]!]! + m[b[at]!]!; break;
      case Op.Difference: for (; at < end; at++) m[at] = m[a[at]!]! - m[b[at]!]!; break;
      case Op.Product: for (; at < end; at++) m[at] = m[a[at]!]! * m[b[at]!]!; break;
      case Op.Least: for (; at < end; at++) m[at] = Math.min(m[a[at]!]!, m[b[at]!]!); break;
      case Op.Greatest: for (; at < end; at++) m[at] = Math.max(m[a[at]!]!, m[b[at]!]!); break;
      case Op.OrElse: for (; at < end; at++) m[at] = (x = m[a[at]!]!) === x ? x : m[b[at]!]!; break;
      case Op.Add: for (; at < end; at++) m[at] = passingOver((x = m[a[at]!]!) + (y = m[b[at]!]!), x, y); break;
      case Op.Subtract: for (; at < end; at++) m[at] = passingOver((x = m[a[at]!]!) - (y = m[b[at]!]!), x, y); break;
      case Op.Multiply: for (; at < end; at++) m[at] = passingOver((x = m[a[at]!]!) * (y = m[b[at]!]!), x, y); break;
      case Op.Min: for (; at < end; at++) m[at] = passingOver(Math.min((x = m[a[at]!]!), (y = m[b[at]!]!)), x, y); break;
      case Op.Max: for (; at < end; at++) m[at] = passingOver(Math.max((x = m[a[at]!]!), (y = m[b[at]!]!)), x, y); break;
      case Op.Choose: for (; at < end; at++) m[at] = m[(x = m[a[at]!]!) === x ? b[at]! : c[at]!]!; break;
      default: break;
    }
  }
}
