import { drawFrom, nextSeed } from '../board/random';
import { isValid } from '../board/value';
import { Op, type Circuit, type Signal } from './circuit';

export type Inputs = readonly (readonly number[])[];

/**
 * Runs at least one cycle after the `elapsed` ones, and stops at cycle `end` or as soon as a register that is watched has a
 * value. It leaves the new contents in the registers, and gives the cycle that it has come to.
 */
export type Runner = (elapsed: number, end: number, inputs: Inputs) => number;

/** Ready at once, which suits the short runs that most are. `cells` begins with the registers and has room for every signal. */
export function interpreter(circuit: Circuit, cells: Float64Array, watched: readonly number[]): Runner {
  const registers = circuit.next.length;
  const slots = new Int32Array(circuit.ops.length);
  let free = registers;
  circuit.ops.forEach((op, signal) => {
    slots[signal] = op === Op.Register ? circuit.a[signal]! : free++;
    if (op === Op.Literal) cells[slots[signal]] = circuit.a[signal]!;
  });

  const words: number[] = [];
  for (const batch of batchesOf(circuit)) {
    const op = circuit.ops[batch[0]!]!;
    words.push(op, words.length + 2 + 4 * batch.length);
    for (const signal of batch) {
      const a = circuit.a[signal]!;
      // No run is long enough to tell a longer period from this one.
      words.push(
        slots[signal]!,
        op < Op.Valid ? Math.min(a, 2 ** 31 - 1) : slots[a]!,
        slots[circuit.b[signal]!]!,
        slots[circuit.c[signal]!]!,
      );
    }
  }
  const code = Int32Array.from(words);
  const sources = Int32Array.from(circuit.next, (signal) => slots[signal]!);
  const staged = new Float64Array(registers);

  const hasValue = (register: number): boolean => isValid(cells[register]!);

  return (elapsed, end, inputs) => {
    do {
      evaluate(code, cells, elapsed++, inputs);
      for (let register = 0; register < registers; register++) staged[register] = cells[sources[register]!]!;
      cells.set(staged);
    } while (elapsed < end && !watched.some(hasValue));
    return elapsed;
  };
}

/** Signals of one operation and one depth, shallowest first. Choosing the operation costs more than doing it, so it is chosen once a batch. */
function batchesOf(circuit: Circuit): Signal[][] {
  const depths = new Int32Array(circuit.ops.length);
  const batches: Signal[][] = [];
  circuit.ops.forEach((op, signal) => {
    if (op === Op.Literal || op === Op.Register) return;
    for (const operand of circuit.operandsOf(signal)) depths[signal] = Math.max(depths[signal]!, depths[operand]!);
    (batches[++depths[signal]! * (Op.Choose + 1) + op] ??= []).push(signal);
  });
  return batches.filter(Boolean);
}

/** A batch is its operation, where it ends, and then four words a signal: its cell and its operands. */
// prettier-ignore
function evaluate(code: Int32Array, cells: Float64Array, elapsed: number, inputs: Inputs): void {
  for (let at = 0; at < code.length; ) {
    const op: Op = code[at]!;
    const end = code[at + 1]!;
    for (at += 2; at < end; at += 4) {
      const operand = code[at + 1]!;
      const a = op < Op.Valid ? 0 : cells[operand]!;
      const b = cells[code[at + 2]!]!;
      let result = 0;
      switch (op) {
        case Op.Due: result = +(elapsed % operand === 0); break;
        case Op.Item: result = b < inputs[operand]!.length ? inputs[operand]![b]! : 0 / 0; break;
        case Op.Length: result = inputs[operand]!.length; break;
        case Op.Valid: result = +(a === a); break;
        case Op.Finite: result = a + (a - a); break;
        case Op.Floor: result = Math.floor(a); break;
        case Op.NextSeed: result = nextSeed(a); break;
        case Op.Draw: result = drawFrom(a); break;
        case Op.And: result = a * b; break;
        case Op.Or: result = +(a + b > 0); break;
        case Op.Less: result = +(a < b); break;
        case Op.Equals: result = +(a === b); break;
        case Op.Add: result = a + b; break;
        case Op.Subtract: result = a - b; break;
        case Op.Multiply: result = a * b; break;
        case Op.OrElse: result = a === a ? a : b; break;
        case Op.Min: result = a < b || b !== b ? a : b; break;
        case Op.Max: result = a > b || b !== b ? a : b; break;
        case Op.Choose: result = cells[code[at + 2 + +(a === 0)]!]!; break;
        default: break;
      }
      cells[code[at]!] = result;
    }
  }
}
