import { WORDS } from '../../base';
import { NA, propertyOf, type PropertyNameOf, type Tile, type TileType } from '../../model';
import type { Circuit, Signal } from './circuit';

/** Something that a tile remembers between firings. `set` takes effect only when it fires. */
export interface Memory {
  readonly now: Signal;
  set(next: Signal): void;
}

/** A test's stream, as the number of a circuit's input, or the value on the ports of the custom tile around the tile. */
export type Input = { readonly stream: number } | { readonly fed: Signal };

/** What a tile has to work with when it fires. */
export interface Firing {
  readonly tile: Tile;
  /** In port order, without the reset port. Any of them may be NA. With `needsAll`, an unlinked port has one too. */
  readonly operands: readonly Signal[];
  readonly reset: Signal;
  remember(initial: number): Memory;
  /** The seed of a random tile that does not use its own. */
  runSeed(): number;
  /** Where an `in` tile reads from. */
  input(): Input;
}

/** The value that a tile makes when it fires. This is the only place where the rules of the tiles are written. */
type Behaviour = (circuit: Circuit, firing: Firing) => Signal;
type Combine = (a: Signal, b: Signal) => Signal;

function total(circuit: Circuit, terms: readonly Signal[], combine: Combine): Signal {
  const result = terms.reduce(combine, circuit.na);
  return terms.length < 2 ? result : circuit.finite(result);
}

/** With `needsAll`, gives `otherwise` in place of the result if an operand is missing. */
function ifAllCame(circuit: Circuit, { tile, operands }: Firing, result: Signal, otherwise = circuit.na): Signal {
  if (!propertyOf(tile, 'needsAll')) return result;
  return operands.reduce((passed, operand) => circuit.choose(operand, passed, otherwise), result);
}

/** For a tile that remembers nothing. */
const combining =
  (resultOf: (circuit: Circuit, operands: readonly Signal[]) => Signal): Behaviour =>
  (circuit, firing) =>
    ifAllCame(circuit, firing, resultOf(circuit, firing.operands));

function accumulate(circuit: Circuit, firing: Firing, combine: Combine): Signal {
  const { operands } = firing;
  if (!propertyOf(firing.tile, 'keep')) return ifAllCame(circuit, firing, total(circuit, operands, combine));
  const memory = firing.remember(NA);
  const kept = circuit.choose(firing.reset, circuit.na, memory.now);
  const result = total(circuit, [kept, ...operands], combine);
  memory.set(ifAllCame(circuit, firing, result, kept));
  return ifAllCame(circuit, firing, circuit.choose(circuit.first(operands), result, circuit.na));
}

/** Compares the first valid operand with each later one. The least result is 1 only if all hold, and NA if there are none. */
const comparison = (compare: (circuit: Circuit, first: Signal, other: Signal) => Signal): Behaviour =>
  combining((circuit, operands) =>
    operands
      .slice(1)
      .map((other, index) => compare(circuit, circuit.first(operands.slice(0, index + 1)), other))
      .reduce(circuit.min, circuit.na),
  );

const equal: Behaviour = (circuit, firing) => {
  const operands = propertyOf(firing.tile, 'ignoreZeros') ? firing.operands.map(circuit.nonZero) : firing.operands;
  return ifAllCame(circuit, { ...firing, operands }, circuit.first(operands));
};

/** Its memory is how many items it has read or passed over. That stops at the end, so that it does not look like a change. */
const input: Behaviour = (circuit, firing) => {
  const source = firing.input();
  if ('fed' in source) return source.fed;
  const position = firing.remember(0);
  const length = circuit.length(source.stream);
  const onDemand = propertyOf(firing.tile, 'onDemand');
  const asked = onDemand ? circuit.first(firing.operands) : circuit.yes;
  const place = onDemand ? circuit.pastGaps(source.stream, position.now) : position.now;
  position.set(circuit.choose(asked, circuit.min(circuit.add(place, circuit.literal(1)), length), position.now));
  return circuit.choose(asked, circuit.item(source.stream, place), circuit.na);
};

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
  minus: combining((circuit, operands) => total(circuit, operands, circuit.subtract)),
  equal,
  min: combining((circuit, operands) => operands.reduce(circuit.min, circuit.na)),
  max: combining((circuit, operands) => operands.reduce(circuit.max, circuit.na)),
  'less-than': comparison((circuit, first, other) => circuit.less(first, other)),
  'greater-than': comparison((circuit, first, other) => circuit.less(other, first)),
  'equal-to': comparison((circuit, first, other) => circuit.equals(first, other)),
  constant,
  random,
  in: input,
  out: (circuit, { operands }) => circuit.first(operands),
};

/**
 * Where each property of each type takes effect. The compiler demands a line here for a new property, so that none can be
 * offered to players and then be ignored by the engine. A test checks that a `behaviour` does read what it is said to.
 */
export const PROPERTY_EFFECTS: { readonly [Type in TileType]: Record<PropertyNameOf<Type>, 'behaviour' | 'netlist'> } = {
  plus: { keep: 'behaviour', resetPort: 'netlist', needsAll: 'behaviour' },
  multiply: { keep: 'behaviour', resetPort: 'netlist', needsAll: 'behaviour' },
  minus: { needsAll: 'behaviour' },
  equal: { ignoreZeros: 'behaviour', needsAll: 'behaviour' },
  min: { needsAll: 'behaviour' },
  max: { needsAll: 'behaviour' },
  'less-than': { needsAll: 'behaviour' },
  'greater-than': { needsAll: 'behaviour' },
  'equal-to': { needsAll: 'behaviour' },
  constant: { value: 'behaviour', repeat: 'behaviour', resetOnInput: 'behaviour' },
  random: { seed: 'behaviour', useSeed: 'behaviour', max: 'behaviour', whole: 'behaviour' },
  in: { stream: 'netlist', onDemand: 'behaviour' },
  out: { stream: 'netlist' },
  custom: { file: 'netlist' },
};
