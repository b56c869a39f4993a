import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbour, PORTS } from '../model/board/hex';
import { cellAt, centreOf, PORT_DISTANCE, portAt, towards } from './geometry';
import { shortValue } from './labels';

const cell = fc.record(
  { q: fc.integer({ min: -10_000, max: 10_000 }), r: fc.integer({ min: -10_000, max: 10_000 }) },
  { noNullPrototype: true },
);

test('each port is hit where it is drawn, and faces its neighbour', () =>
  fc.assert(
    fc.property(cell, fc.constantFrom(...PORTS), (at, port) => {
      const centre = centreOf(at);
      const point = towards(centre, port, PORT_DISTANCE);
      expect([cellAt(point), portAt(at, point), portAt(at, centre)]).toEqual([at, port, undefined]);
      expect(cellAt(towards(centre, port, 2 * PORT_DISTANCE))).toEqual(neighbour(at, port));
    }),
  ));

test.each([
  [-123456, '-123456'],
  [0.1 + 0.2, '≈0.3'],
  [Math.PI, '≈3.142'],
  [12345678, '≈1.2e7'],
  [1e9, '1e9'],
  [-1.5e-200, '-1.5e-200'],
])('%d is shown on a tile as %s', (value, text) => expect(shortValue(value)).toBe(text));
