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

/** One operation in two forms: the first passes over an operand that is NA, and the second then gives NA. */
type Operation = (circuit: Circuit) => readonly [ofAny: Combine, ofAll: Combine];

const ADDING: Operation = ({ add, sum }) => [add, sum];
const SUBTRACTING: Operation = ({ subtract, difference }) => [subtract, difference];
const MULTIPLYING: Operation = ({ multiply, product }) => [multiply, product];
const TAKING_LEAST: Operation = ({ min, least }) => [min, least];
const TAKING_GREATEST: Operation = ({ max, greatest }) => [max, greatest];

/** Combines the valid terms from the first on. With `needsAll`, it gives NA if one is missing. */
function folded(circuit: Circuit, tile: Tile, terms: readonly Signal[], operation: Operation): Signal {
  const [ofAny, ofAll] = operation(circuit);
  const combine = propertyOf(tile, 'needsAll') ? ofAll : ofAny;
  return terms.length === 0 ? circuit.na : terms.reduce(combine);
}

function total(circuit: Circuit, { tile, operands }: Firing, operation: Operation): Signal {
  const result = folded(circuit, tile, operands, operation);
  return operands.length < 2 ? result : circuit.finite(result);
}

/** With `needsAll`, gives `otherwise` in place of the result if one of the operands is missing. */
function ifAllCame(circuit: Circuit, tile: Tile, operands: readonly Signal[], result: Signal, otherwise = circuit.na): Signal {
  if (!propertyOf(tile, 'needsAll')) return result;
  return operands.reduce((passed, operand) => circuit.choose(operand, passed, otherwise), result);
}

function accumulate(circuit: Circuit, firing: Firing, operation: Operation): Signal {
  const { tile, operands } = firing;
  if (!propertyOf(tile, 'keep')) return total(circuit, firing, operation);
  const memory = firing.remember(NA);
  const kept = circuit.choose(firing.reset, circuit.na, memory.now);
  const [ofAny] = operation(circuit);
  const result = operands.length === 0 ? kept : circuit.finite([kept, ...operands].reduce(ofAny));
  memory.set(ifAllCame(circuit, tile, operands, result, kept));
  if (propertyOf(tile, 'needsAll') && operands.length > 0) return ifAllCame(circuit, tile, operands, result);
  return circuit.choose(circuit.first(operands), result, circuit.na);
}

/** Compares the first valid operand with each later one. The least result is 1 only if all hold, and NA if there are none. */
const comparison =
  (compare: (circuit: Circuit, first: Signal, other: Signal) => Signal): Behaviour =>
  (circuit, { tile, operands }) => {
    const firstBefore = (end: number): Signal => circuit.first(operands.slice(0, propertyOf(tile, 'needsAll') ? 1 : end));
    const results = operands.slice(1).map((other, index) => compare(circuit, firstBefore(index + 1), other));
    return folded(circuit, tile, results, TAKING_LEAST);
  };

const equal: Behaviour = (circuit, { tile, operands: arriving }) => {
  const operands = propertyOf(tile, 'ignoreZeros') ? arriving.map(circuit.nonZero) : arriving;
  if (!propertyOf(tile, 'needsAll')) return circuit.first(operands);
  return ifAllCame(circuit, tile, operands.slice(1), operands[0] ?? circuit.na);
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
  position.set(circuit.choose(asked, circuit.least(circuit.sum(place, circuit.literal(1)), length), position.now));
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
  memory.set(circuit.least(circuit.sum(count, circuit.literal(1)), circuit.literal(repeat)));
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
    factors(limit).reduce((product, factor) => circuit.product(product, circuit.literal(factor)), circuit.draw(seed));
  const max = propertyOf(tile, 'max');
  return propertyOf(tile, 'whole') ? circuit.floor(scaled(max + 1)) : scaled(max);
};

export const BEHAVIOURS: Record<Exclude<TileType, 'custom'>, Behaviour> = {
  plus: (circuit, firing) => accumulate(circuit, firing, ADDING),
  multiply: (circuit, firing) => accumulate(circuit, firing, MULTIPLYING),
  minus: (circuit, firing) => total(circuit, firing, SUBTRACTING),
  equal,
  min: (circuit, { tile, operands }) => folded(circuit, tile, operands, TAKING_LEAST),
  max: (circuit, { tile, operands }) => folded(circuit, tile, operands, TAKING_GREATEST),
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
