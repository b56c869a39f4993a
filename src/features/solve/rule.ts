import { atOnce } from '../../base';
import { NA, type Kind } from '../../model';
import { Circuit, compile, Entry, ENTRY_CELLS, interpreter, Op, type Runner } from '../../run';
import { valueOfNode } from './firing';

// The enumerator applies tiles to rows of values, millions of times. Both of its ways are derived from `BEHAVIOURS`.

/** The fast way, for a tile that comes down to one operation of the circuit on its two operands. */
export interface Pairing {
  readonly op: Op;
  /** The operation takes the second operand first. */
  readonly isSwapped: boolean;
}

export function pairingOf(kind: Kind): Pairing | undefined {
  const circuit = new Circuit();
  const first = circuit.item(0, circuit.literal(0));
  const second = circuit.item(1, circuit.literal(0));
  const value = valueOfNode(circuit, { ...kind, phase: 0 }, [{ signal: first }, { signal: second }]);
  // The enumerator drops a row that overflows, so it needs no check for each value.
  const result = circuit.ops[value] === Op.Finite ? circuit.a[value]! : value;
  const operands = circuit.operandsOf(result);
  if (operands.length !== 2 || !operands.includes(first) || !operands.includes(second)) return undefined;
  return { op: circuit.ops[result]!, isSwapped: operands[0] === second };
}

/** The way for any tile: its circuit, compiled when first used. */
export class Rule {
  private readonly circuit = new Circuit();
  private readonly watched = [this.circuit.register(NA)];
  private readonly cells: Float64Array;
  private readonly registers: Float64Array;
  private runner: Runner | undefined;

  /** With `lastResets`, the last operand is on the reset port. */
  constructor(kind: Kind, phase: number, arity: number, lastResets = false) {
    const { circuit } = this;
    const place = circuit.register(0);
    circuit.assign(place, circuit.add(circuit.now(place), circuit.literal(1)));
    const feeds = Array.from({ length: arity }, (_, index) => ({
      signal: circuit.item(index, circuit.now(place)),
      resets: lastResets && index === arity - 1,
    }));
    circuit.assign(this.watched[0]!, valueOfNode(circuit, { ...kind, phase }, feeds));
    this.cells = new Float64Array(circuit.ops.length);
    this.registers = this.cells.subarray(0, circuit.next.length);
  }

  /** Runs the tile, with its memory cleared, on a list of values for each operand. Its values go to `into`, from `start` to `end`. */
  apply(operands: readonly (readonly number[])[], into: Float64Array, start: number, end: number): void {
    const { circuit, registers, watched } = this;
    this.runner ??= atOnce(compile(circuit, { registers, watched }))?.runner ?? interpreter(circuit, this.cells, watched);
    for (let register = 0; register < registers.length; register++) registers[register] = circuit.initial[register]!;
    into.fill(NA, start, end);
    for (let elapsed = 0; elapsed < end - start;) {
      const { cells, length, cycle } = this.runner(elapsed, end - start, operands);
      for (let at = 0; at < length; at += ENTRY_CELLS) into[start + cells[at + Entry.Cycle]! - 1] = cells[at + Entry.Value]!;
      elapsed = cycle;
    }
  }
}
