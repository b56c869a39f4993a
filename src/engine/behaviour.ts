import type { TileType } from '../board/catalog';
import { propertyOf, type Tile } from '../board/tile';
import { NA } from '../board/value';
import type { Circuit, Signal } from './circuit';

/** Something that a tile remembers between firings. `set` takes effect only when it fires. */
export interface Memory {
  readonly now: Signal;
  set(next: Signal): void;
}

/** What a tile has to work with when it fires. */
export interface Firing {
  readonly tile: Tile;
  /** In port order, without the reset port. Any of them may be NA. */
  readonly operands: readonly Signal[];
  readonly reset: Signal;
  remember(initial: number): Memory;
  /** The seed of a random tile that does not use its own. */
  runSeed(): number;
  /** What an `in` tile reads: a test's stream, or the ports of the custom tile around it. */
  input(): Signal;
}

/** The value that a tile makes when it fires. This is the only place where the rules of the tiles are written. */
type Behaviour = (circuit: Circuit, firing: Firing) => Signal;
type Combine = (a: Signal, b: Signal) => Signal;

function accumulate(circuit: Circuit, firing: Firing, combine: Combine, identity: number): Signal {
  const { operands } = firing;
  const total = (terms: readonly Signal[]): Signal =>
    circuit.finite(terms.map((term) => circuit.orElse(term, circuit.literal(identity))).reduce(combine));
  if (!propertyOf(firing.tile, 'keep')) {
    return operands.length < 2
      ? circuit.first(operands)
      : circuit.choose(circuit.anyValid(operands), total(operands), circuit.na);
  }
  const memory = firing.remember(NA);
  const kept = circuit.choose(circuit.valid(firing.reset), circuit.na, memory.now);
  const [hasOperands, result] = [circuit.anyValid(operands), total([kept, ...operands])];
  memory.set(circuit.choose(hasOperands, result, kept));
  return circuit.choose(hasOperands, result, circuit.na);
}

/** Walks the operands after the first valid one, telling `visit` whether one has come before. */
function afterFirst(circuit: Circuit, operands: readonly Signal[], visit: (operand: Signal, begun: Signal) => void): void {
  let begun = circuit.no;
  operands.forEach((operand, index) => {
    if (index > 0) visit(operand, begun);
    if (index < operands.length - 1) begun = circuit.or(begun, circuit.valid(operand));
  });
}

const minus: Behaviour = (circuit, { operands }) => {
  let result = operands[0] ?? circuit.na;
  afterFirst(circuit, operands, (operand, begun) => {
    result = circuit.choose(begun, circuit.subtract(result, circuit.orElse(operand, circuit.literal(0))), operand);
  });
  return operands.length < 2 ? result : circuit.finite(result);
};

const comparison =
  (holds: (circuit: Circuit, first: Signal, other: Signal) => Signal): Behaviour =>
  (circuit, { operands }) => {
    const first = circuit.first(operands.slice(0, -1));
    let [compared, allHold] = [circuit.no, circuit.yes];
    afterFirst(circuit, operands, (operand, begun) => {
      const counts = circuit.and(begun, circuit.valid(operand));
      compared = circuit.or(compared, counts);
      allHold = circuit.and(allHold, circuit.choose(counts, holds(circuit, first, operand), circuit.yes));
    });
    return circuit.choose(compared, circuit.choose(allHold, circuit.literal(1), circuit.literal(0)), circuit.na);
  };

const equal: Behaviour = (circuit, { tile, operands }) => {
  const withoutZero = (operand: Signal): Signal =>
    circuit.choose(circuit.equals(operand, circuit.literal(0)), circuit.na, operand);
  return circuit.first(propertyOf(tile, 'ignoreZeros') ? operands.map(withoutZero) : operands);
};

const constant: Behaviour = (circuit, firing) => {
  const { tile, operands } = firing;
  const [value, repeat] = [circuit.literal(propertyOf(tile, 'value')), propertyOf(tile, 'repeat')];
  if (repeat === null) return value;
  const memory = firing.remember(0);
  const count = propertyOf(tile, 'resetOnInput')
    ? circuit.choose(circuit.anyValid(operands), circuit.literal(0), memory.now)
    : memory.now;
  // The count stops at `repeat`, so that a spent constant does not look like a change.
  memory.set(circuit.min(circuit.add(count, circuit.literal(1)), circuit.literal(repeat)));
  return circuit.choose(circuit.less(count, circuit.literal(repeat)), value, circuit.na);
};

const random: Behaviour = (circuit, firing) => {
  const { tile } = firing;
  const memory = firing.remember((propertyOf(tile, 'useSeed') ? propertyOf(tile, 'seed') : firing.runSeed()) | 0);
  const seed = circuit.nextSeed(memory.now);
  memory.set(seed);
  const scaled = (limit: number): Signal => circuit.multiply(circuit.draw(seed), circuit.literal(limit));
  const max = propertyOf(tile, 'max');
  return propertyOf(tile, 'whole') ? circuit.floor(scaled(max + 1)) : scaled(max);
};

const extreme =
  (pick: 'min' | 'max'): Behaviour =>
  (circuit, { operands }) =>
    operands.length > 0 ? operands.reduce(circuit[pick]) : circuit.na;

export const BEHAVIOURS: Record<Exclude<TileType, 'custom'>, Behaviour> = {
  plus: (circuit, firing) => accumulate(circuit, firing, circuit.add, 0),
  multiply: (circuit, firing) => accumulate(circuit, firing, circuit.multiply, 1),
  minus,
  equal,
  min: extreme('min'),
  max: extreme('max'),
  'less-than': comparison((circuit, first, other) => circuit.less(first, other)),
  'greater-than': comparison((circuit, first, other) => circuit.less(other, first)),
  'equal-to': comparison((circuit, first, other) => circuit.equals(first, other)),
  constant,
  random,
  in: (_circuit, firing) => firing.input(),
  out: (circuit, { operands }) => circuit.first(operands),
};
