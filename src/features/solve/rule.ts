import { atOnce } from '../../base';
import { NA, type Kind } from '../../model';
import { Circuit, compile, interpreter, Op, type Runner } from '../../run';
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

/** The way for any tile: its circuit, compiled when first used, and run a cycle at a time. */
export class Rule {
  /** For each operand, a list that holds its value for the next cycle. */
  readonly operands: number[][];
  private readonly circuit = new Circuit();
  private readonly result = this.circuit.register(NA);
  private readonly cells: Float64Array;
  private runner: Runner | undefined;

  /** With `lastResets`, the last operand is on the reset port. */
  constructor(kind: Kind, phase: number, arity: number, lastResets = false) {
    const { circuit } = this;
    this.operands = Array.from({ length: arity }, () => [NA]);
    const feeds = this.operands.map((_, index) => ({
      signal: circuit.item(index, circuit.literal(0)),
      resets: lastResets && index === arity - 1,
    }));
    circuit.assign(this.result, valueOfNode(circuit, { ...kind, phase }, feeds));
    this.cells = new Float64Array(circuit.ops.length);
  }

  /** Clears the tile's memory. */
  restart(): void {
    const { cells, circuit } = this;
    for (let register = 0; register < circuit.initial.length; register++) cells[register] = circuit.initial[register]!;
    this.runner ??= this.compiled();
  }

  /** Runs one cycle, and gives the tile's value. */
  step(): number {
    this.runner!(0, 1, this.operands);
    return this.cells[this.result]!;
  }

  private compiled(): Runner {
    const { circuit, cells } = this;
    const target = { registers: cells, watched: [], inputs: this.operands };
    return atOnce(compile(circuit, cells, target, {}))?.runner ?? interpreter(circuit, cells, []);
  }
}
