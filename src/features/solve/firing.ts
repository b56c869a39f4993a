import { NA, newTile } from '../../model';
import { BEHAVIOURS, type Circuit, type Memory, type Signal } from '../../run';
import type { Node } from './program';

/** An operand's value in the present cycle. */
export interface Feed {
  readonly signal: Signal;
  readonly resets?: boolean;
}

/** A node's value in each cycle, by the engine's own rules for tiles. `stream` is the input that an In node reads. */
export function valueOfNode(circuit: Circuit, node: Omit<Node, 'operands'>, feeds: readonly Feed[], stream = 0): Signal {
  const { type, speed, properties, phase } = node;
  if (type === 'custom') return circuit.na;
  const fires = speed === 1 ? circuit.yes : clock(circuit, speed, phase);
  const remember = (initial: number): Memory => {
    const register = circuit.register(initial);
    const now = circuit.now(register);
    return { now, set: (next) => circuit.assign(register, circuit.choose(fires, next, now)) };
  };
  const observed = feeds.map(({ signal }) => {
    if (speed === 1) return signal;
    const held = circuit.register(NA);
    const latest = circuit.orElse(signal, circuit.now(held));
    circuit.assign(held, circuit.choose(fires, circuit.na, latest));
    return latest;
  });
  const value = BEHAVIOURS[type](circuit, {
    tile: newTile({ q: 0, r: 0 }, type, properties),
    operands: observed.filter((_, index) => !feeds[index]!.resets),
    reset: observed.find((_, index) => feeds[index]!.resets) ?? circuit.na,
    remember,
    input: () => ({ stream }),
    runSeed: () => 0,
  });
  return circuit.choose(fires, value, circuit.na);
}

/** Holds once in `speed` cycles. */
function clock(circuit: Circuit, speed: number, phase: number): Signal {
  const count = circuit.register(phase);
  const next = circuit.add(circuit.now(count), circuit.literal(1));
  circuit.assign(count, circuit.multiply(next, circuit.less(next, circuit.literal(speed))));
  return circuit.nonZero(circuit.equals(circuit.now(count), circuit.literal(0)));
}
