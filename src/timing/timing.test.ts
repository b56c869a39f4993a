import fc from 'fast-check';
import { expect, test } from 'vitest';
import { board, boardText } from '../../test/support/arbitrary-boards';
import { puzzleOf, tilesText } from '../../test/support/load';
import { NaiveBoard } from '../../test/support/naive-engine';
import { cellId, cellName } from '../board/hex';
import { timingOf } from './timing';

async function timed(...lines) {
  const { board: built } = await puzzleOf(tilesText(...lines));
  const timing = timingOf(built);
  return Object.fromEntries(built.tiles.map((tile) => [cellName(tile), timing.get(cellId(tile))]));
}

const IN = '0,0: { type: in, out: [E], stream: A }';
const wireAt = (q, more = '') => `${q},0: { type: equal, in: [W], out: [E]${more} }`;

test('each tile of a wire is a cycle later and an item behind', async () =>
  expect(await timed(IN, wireAt(1), wireAt(2), wireAt(9))).toEqual({
    '0,0': { first: 1, samples: ['A[i]'] },
    '1,0': { first: 2, samples: ['A[i-1]'] },
    '2,0': { first: 3, samples: ['A[i-2]'] },
    '9,0': {},
  }));

test('a slow tile is late, but takes the latest item', async () =>
  expect((await timed(IN, wireAt(1, ', speed: 4')))['1,0']).toEqual({ first: 5, samples: ['A[i-1]'] }));

test('behind a slow In tile, the lag is in items and not in cycles', async () =>
  expect(await timed(IN.replace('[E]', '[E], speed: 3'), wireAt(1), wireAt(2), wireAt(3))).toMatchObject({
    '2,0': { samples: ['A[i]'] },
    '3,0': { samples: ['A[i-1]'] },
  }));

test('operands on paths of different lengths are out of step, and blend items', async () => {
  const timing = await timed(
    '0,0: { type: in, out: [NE, E], stream: A }',
    '1,-1: { type: equal, in: [SW], out: [SE] }',
    '1,0: { type: minus, in: [W, NW] }',
  );
  expect(timing['1,0']).toEqual({
    first: 2,
    samples: ['A[≤i-1]'],
    operands: [
      [4, 2],
      [5, 3],
    ],
    skew: 1,
  });
});

const early = (type, ...rest) =>
  timed(
    IN,
    wireAt(1),
    '3,-1: { type: constant, out: [SW] }',
    `2,0: { type: ${type}, in: [NE, W], out: [E] }`,
    ...rest,
    '4,0: { type: out, in: [W], stream: X }',
  );

test('a constant that comes early is not out of step, but leaks', async () => {
  const timing = await early('plus', wireAt(3));
  expect([timing['2,0'].skew, timing['4,0'].first, timing['4,0'].leaksUntil]).toEqual([undefined, 4, 5]);
});

test('it does not leak through a comparison, or a gate that drops it', async () => {
  expect((await early('less-than', wireAt(3)))['4,0']).toMatchObject({ first: 5, leaksUntil: undefined });
  expect((await early('max', wireAt(3, ', ignoreZeros: true')))['4,0'].leaksUntil).toBeUndefined();
});

/** Without the things that timing cannot foresee: dropped zeros, spent constants, overflow, and streams that thin out. */
const steady = (tiles, outermost = true) =>
  tiles.map((tile) => ({
    ...tile,
    ...(tile.type === 'equal' && { ignoreZeros: false }),
    ...(tile.type === 'constant' && { repeat: undefined, value: 1 }),
    ...(tile.type === 'random' && { max: 1 }),
    ...(['plus', 'minus', 'multiply'].includes(tile.type) && { type: 'min', keep: undefined, resetPort: undefined }),
    ...(tile.board && { board: steady(tile.board, false) }),
    speed: outermost && !tiles.some(({ type }) => /than|to|custom/.test(type)) ? tile.speed : 1,
  }));

test('the first cycle of each tile is that of a real run', () =>
  fc.assert(
    fc.asyncProperty(
      board().map((tiles) => steady(tiles)),
      async (tiles) => {
        const parts = {};
        const timing = timingOf((await puzzleOf(boardText(tiles, {}, parts), parts)).board);
        const naive = new NaiveBoard(tiles);
        const first = new Map();
        while (naive.cycle < 120) {
          naive.step(() => 1);
          for (const tile of naive.tiles) if (tile.now !== null && !first.has(tile)) first.set(tile, naive.cycle);
        }
        expect(naive.tiles.map((tile) => timing.get(cellId(tile)).first)).toEqual(naive.tiles.map((tile) => first.get(tile)));
      },
    ),
  ));

test('on a wire of any speeds, a label names the item that is really there first', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 3 }), async (speeds) => {
      const tiles = speeds.map((speed, q) => ({
        q,
        r: 0,
        speed,
        in: [4],
        out: [1],
        ...(q === 0 ? { type: 'in', stream: 'A' } : { type: 'equal' }),
      }));
      const timing = timingOf((await puzzleOf(boardText(tiles, {}, {}))).board).get(cellId(tiles.at(-1)));
      const naive = new NaiveBoard(tiles);
      let reading = -1;
      while (naive.tiles.at(-1).now === null) naive.step(() => ++reading);
      const lag = reading - naive.tiles.at(-1).now;
      expect(timing.samples).toEqual([lag === 0 ? 'A[i]' : `A[i-${lag}]`]);
    }),
  ));
