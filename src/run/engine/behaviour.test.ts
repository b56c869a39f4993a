import { expect, test } from 'vitest';
import { CATALOG } from '../../model/board/catalog';
import { newTile } from '../../model/board/tile';
import { BEHAVIOURS, PROPERTY_EFFECTS } from './behaviour';
import { Circuit } from './circuit';
import { interpreter } from './interpreter';

/** The first value of a tile with these properties. */
function valueOf(type, operands, properties = {}) {
  const circuit = new Circuit();
  const result = circuit.register(NaN);
  const firing = {
    tile: newTile({ q: 0, r: 0 }, type, properties),
    operands: operands.map((value) => circuit.literal(value)),
    reset: circuit.na,
    remember: (initial) => ({ now: circuit.literal(initial), set() {} }),
    input: () => ({ stream: 0 }),
  };
  circuit.assign(result, BEHAVIOURS[type](circuit, firing));
  const cells = new Float64Array(circuit.ops.length);
  interpreter(circuit, cells, [])(0, 1, [[99]]);
  return cells[result];
}

test.each(Object.keys(BEHAVIOURS))('the catalog says what %s does with its operands', (type) => {
  const turned = [
    [2, 5, 5],
    [5, 2, 5],
    [5, 5, 2],
    [2, 2, 5],
    [5, 2, 2],
  ].some((operands) => valueOf(type, operands) !== valueOf(type, operands.toSorted()));
  const { needed, orderMatters, passesLone } = CATALOG[type].operands;
  expect(needed).toBe([[], [3], [3, 4]].findIndex((operands) => !Number.isNaN(valueOf(type, operands))));
  expect(passesLone).toBe([-3, 0, 2.5].every((value) => valueOf(type, [value]) === value));
  // Equal To is marked like the other comparisons, though any order gives the same.
  expect(orderMatters).toBe(turned || type === 'equal-to');
});

test.each(Object.keys(BEHAVIOURS))('the behaviour of %s reads the properties that it is said to', (type) => {
  const read = new Set();
  const noteRead = (settings, name) => {
    read.add(name);
    return settings[name];
  };
  // Only a constant with a count of repeats can start them again.
  valueOf(type, [1, 2], new Proxy({ repeat: 1 }, { get: noteRead }));
  const effects = PROPERTY_EFFECTS[type];
  expect(read).toEqual(new Set(CATALOG[type].properties.filter((name) => effects[name] === 'behaviour')));
});
