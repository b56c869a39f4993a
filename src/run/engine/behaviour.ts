import { WORDS } from '../../base';
import { NA, propertyOf, type PropertyNameOf, type Tile, type TileType } from '../../model';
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

function total(circuit: Circuit, terms: readonly Signal[], combine: Combine): Signal {
  const result = terms.reduce(combine, circuit.na);
  return terms.length < 2 ? result : circuit.finite(result);
}

function accumulate(circuit: Circuit, firing: Firing, combine: Combine): Signal {
  const { operands } = firing;
  if (!propertyOf(firing.tile, 'keep')) return total(circuit, operands, combine);
  const memory = firing.remember(NA);
  const result = total(circuit, [circuit.choose(firing.reset, circuit.na, memory.now), ...operands], combine);
  memory.set(result);
  return circuit.choose(circuit.first(operands), result, circuit.na);
}

/** Compares the first valid operand with each later one. The least result is 1 only if all hold, and NA if there are none. */
const comparison =
  (compare: (circuit: Circuit, first: Signal, other: Signal) => Signal): Behaviour =>
  (circuit, { operands }) =>
    operands
      .slice(1)
      .map((other, index) => compare(circuit, circuit.first(operands.slice(0, index + 1)), other))
      .reduce(circuit.min, circuit.na);

const equal: Behaviour = (circuit, { tile, operands }) =>
  circuit.first(propertyOf(tile, 'ignoreZeros') ? operands.map(circuit.nonZero) : operands);

const constant: Behaviour = (circuit, firing) => {
  const { tile, operands } = firing;
  const value = circuit.literal(propertyOf(tile, 'value'));
  const repeat = propertyOf(tile, 'repeat');
  if (repeat === null) return value;
  const memory = firing.remember(0);
  const count = propertyOf(tile, 'resetOnInput')
    ? circuit.choose(circuit.first(operands), circuit.literal(0), memory.now)
    : memory.now;
  // The count stops at `repeat`, so that a spent constant does not look like a change.
  memory.set(circuit.min(circuit.add(count, circuit.literal(1)), circuit.literal(repeat)));
  return circuit.choose(circuit.nonZero(circuit.less(count, circuit.literal(repeat))), value, circuit.na);
};

const random: Behaviour = (circuit, firing) => {
  const { tile } = firing;
  const memory = firing.remember((propertyOf(tile, 'useSeed') ? propertyOf(tile, 'seed') : firing.runSeed()) | 0);
  const seed = circuit.nextSeed(memory.now);
  memory.set(seed);
  // Dividing by WORDS and multiplying by the limit are one multiplication, unless that factor is so small that it loses digits.
  const factors = (limit: number): number[] => ((limit / WORDS) * WORDS === limit ? [limit / WORDS] : [1 / WORDS, limit]);
  const scaled = (limit: number): Signal =>
    factors(limit).reduce((product, factor) => circuit.multiply(product, circuit.literal(factor)), circuit.draw(seed));
  const max = propertyOf(tile, 'max');
  return propertyOf(tile, 'whole') ? circuit.floor(scaled(max + 1)) : scaled(max);
};

export const BEHAVIOURS: Record<Exclude<TileType, 'custom'>, Behaviour> = {
  plus: (circuit, firing) => accumulate(circuit, firing, circuit.add),
  multiply: (circuit, firing) => accumulate(circuit, firing, circuit.multiply),
  minus: (circuit, { operands }) => total(circuit, operands, circuit.subtract),
  equal,
  min: (circuit, { operands }) => operands.reduce(circuit.min, circuit.na),
  max: (circuit, { operands }) => operands.reduce(circuit.max, circuit.na),
  'less-than': comparison((circuit, first, other) => circuit.less(first, other)),
  'greater-than': comparison((circuit, first, other) => circuit.less(other, first)),
  'equal-to': comparison((circuit, first, other) => circuit.equals(first, other)),
  constant,
  random,
  in: (_circuit, firing) => firing.input(),
  out: (circuit, { operands }) => circuit.first(operands),
};

/**
 * Where each property of each type takes effect. The compiler demands a line here for a new property, so that none can be
 * offered to players and then be ignored by the engine. A test checks that a `behaviour` does read what it is said to.
 */
export const PROPERTY_EFFECTS: { readonly [Type in TileType]: Record<PropertyNameOf<Type>, 'behaviour' | 'netlist'> } = {
  plus: { keep: 'behaviour', resetPort: 'netlist' },
  multiply: { keep: 'behaviour', resetPort: 'netlist' },
  minus: {},
  equal: { ignoreZeros: 'behaviour' },
  min: {},
  max: {},
  'less-than': {},
  'greater-than': {},
  'equal-to': {},
  constant: { value: 'behaviour', repeat: 'behaviour', resetOnInput: 'behaviour' },
  random: { seed: 'behaviour', useSeed: 'behaviour', max: 'behaviour', whole: 'behaviour' },
  in: { stream: 'netlist' },
  out: { stream: 'netlist' },
  custom: { file: 'netlist' },
};
