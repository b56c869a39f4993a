import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbour, PORTS, spiral } from '../model/board/hex';
import { newTile } from '../model/board/tile';
import { outlinesOf } from './draw-grid';
import { CELL_RADIUS, cellAt, centreOf, distance, PORT_DISTANCE, portAt, towards } from './geometry';
import { shortValue } from './labels';
import { figureOf } from './tracks';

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

test('the outlines of any cells enclose just their area, holes and islands included', () =>
  fc.assert(
    fc.property(fc.subarray([...spiral({ q: 0, r: 0 }, 3)]), (cells) => {
      const sides = outlinesOf(cells).flatMap((points) => points.map((to, index) => [points.at(index - 1), to]));
      const area = sides.reduce((sum, [from, to]) => sum + (from.x * to.y - to.x * from.y) / 2, 0);
      expect(area / (1.5 * Math.sqrt(3) * CELL_RADIUS ** 2)).toBeCloseTo(cells.length);
    }),
  ));

test('a crossing has a bead for each cycle of each lane, and one lane breaks off under the other', () => {
  const passages = [
    { from: 'A', to: 'X', delay: 2, waits: false },
    { from: 'B', to: 'Y', delay: 3, waits: false },
  ];
  const flow = { grid: new Map(), parts: new Map([['', { passages, onlyPasses: true }]]) };
  function trackWith(portStreams) {
    const tile = { ...newTile({ q: 0, r: 0 }, 'custom'), in: [4, 5], out: [1, 2], portStreams };
    const { beads, legs } = figureOf(flow, tile).track;
    const gap = (from, to) => Math.round(distance(legs[from].rails.at(-1).to, legs[to].rails.at(-1).to));
    return [beads.length, gap(4, portStreams[1] === 'X' ? 1 : 2) > 0, gap(5, portStreams[1] === 'X' ? 2 : 1) > 0];
  }
  expect(trackWith({ 4: 'A', 1: 'X', 5: 'B', 2: 'Y' })).toEqual([5, false, true]);
  expect(trackWith({ 4: 'A', 2: 'X', 5: 'B', 1: 'Y' })).toEqual([5, false, false]);
});
