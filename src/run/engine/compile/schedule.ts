import type { Job } from '../../../base';
import { Op, type Circuit, type Signal } from '../circuit';

/** How many updates are planned or analysed in one piece of the job. */
export const UPDATES_A_PIECE = 256;

export interface Update {
  readonly register: number;
  /** The signals that its next content needs, operands first. */
  readonly signals: readonly Signal[];
  /** The registers among them. */
  readonly reads: readonly number[];
}

/** Simpler signals that may take the place of a circuit's own. */
export interface Simplest {
  readonly standIn: (signal: Signal) => Signal;
  readonly nextOf: (register: number) => Signal;
}

/** Every register's update, each after those of the registers that it reads, as far as loops allow. */
export function* producersFirst(circuit: Circuit, simplest?: Simplest): Job<Update[]> {
  const { standIn, nextOf } = simplest ?? { standIn: (signal) => signal, nextOf: (register) => circuit.next[register]! };
  const updates: Update[] = [];
  /** By signal, the last register that was found to need it. */
  const neededBy = new Int32Array(circuit.ops.length).fill(-1);
  for (let register = 0; register < circuit.next.length; register++) {
    const signals = [nextOf(register)];
    for (let at = 0; at < signals.length; at++) {
      for (const operand of circuit.operandsOf(signals[at]!)) {
        const signal = standIn(operand);
        if (neededBy[signal] !== register) signals.push(signal);
        neededBy[signal] = register;
      }
    }
    signals.sort((a, b) => a - b);
    const reads = signals.filter((signal) => circuit.ops[signal] === Op.Register).map((signal) => circuit.a[signal]!);
    updates.push({ register, signals, reads });
    if (updates.length % UPDATES_A_PIECE === 0) yield;
  }

  // A depth-first search with its own stack, since a wire can be 100,000 tiles long.
  const order: Update[] = [];
  const explored = new Int32Array(updates.length).fill(-1);
  for (const root of updates) {
    if (explored[root.register]! >= 0) continue;
    explored[root.register] = 0;
    for (const stack = [root]; stack.length > 0;) {
      const update = stack.at(-1)!;
      const read = update.reads[explored[update.register]!++];
      if (read === undefined) {
        order.push(stack.pop()!);
        if (order.length % UPDATES_A_PIECE === 0) yield;
      } else if (explored[read]! < 0) {
        explored[read] = 0;
        stack.push(updates[read]!);
      }
    }
  }
  return order;
}
