import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { board, boardText } from '../../../test/support/arbitrary-boards';
import { load, puzzleOf, tilesText } from '../../../test/support/load';
import { NaiveBoard } from '../../../test/support/naive-engine';
import { atOnce } from '../../base/job';
import { cellId, cellName } from '../../model/board/hex';
import { LiveTiming } from './live-timing';
import { Timing } from './timing';
import { arrivalText } from './timing-text';
import { wiringOf } from './wiring';

function measured(puzzle, { test = 0, mostPieces } = {}) {
  const timing = new Timing(puzzle, { test, seed: 0 });
  atOnce(timing.measuring(mostPieces));
  return Object.fromEntries(puzzle.board.tiles.map((tile) => [cellName(tile), timing.at(cellId(tile))]));
}

const testsOf = (...streams) => `tests: [${streams.map((values) => `{ inputs: { A: [${values}] } }`)}]\n`;
const timedOn = async (head, ...lines) => measured(await puzzleOf(head + tilesText(...lines)));
const timed = (...lines) => timedOn(testsOf([1, 2, 3, 4, 5, 6]), ...lines);

const IN = '0,0: { type: in, out: [E], stream: A }';
const wireAt = (q, more = '') => `${q},0: { type: equal, in: [W], out: [E]${more} }`;

test('each tile of a wire is a cycle later and an item behind', async () =>
  expect(await timed(IN, wireAt(1), wireAt(2), wireAt(9))).toEqual({
    '0,0': { first: 1, samples: ['A[i]'] },
    '1,0': { first: 2, samples: ['A[i-1]'] },
    '2,0': { first: 3, samples: ['A[i-2]'] },
    '9,0': { first: 'never' },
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

const GATE = wireAt(1, ', ignoreZeros: true');
const zeros = (count) => Array(count).fill(0);

describe('first values are those of the chosen test', () => {
  test('behind dropped zeros and gaps', async () => {
    const puzzle = await puzzleOf(testsOf([...zeros(44), 7], ['NA', 'NA', 7], [0, 0]) + tilesText(IN, GATE, wireAt(2)));
    const firsts = (test) => Object.values(measured(puzzle, { test })).map(({ first }) => first);
    expect([0, 1, 2].map(firsts)).toEqual([
      [1, 46, 47],
      [3, 4, 5],
      [1, 'not in this test', 'not in this test'],
    ]);
  });

  test('for each operand, while the skew stays that of the wires', async () => {
    const timing = await timedOn(
      testsOf([0, 0, 0, 7]),
      '0,0: { type: in, out: [NE, E], stream: A }',
      '1,-1: { type: equal, in: [SW], out: [SE], ignoreZeros: true }',
      '1,0: { type: minus, in: [W, NW] }',
    );
    expect(timing['1,0'].operands.map(([, cycle]) => cycle)).toEqual([2, 6]);
    expect(timing['1,0'].skew).toBe(1);
  });

  test('after its verdict, and on a wire that is too long for the cycle limit', async () => {
    const head = 'limits: { cycles: 3 }\ntests: [{ inputs: { A: [1] }, outputs: { X: [2] } }]\n';
    const timing = await timedOn(head, IN, '1,0: { type: out, in: [W], out: [E], stream: X }', wireAt(2), wireAt(3), wireAt(4));
    expect(timing['4,0'].first).toBe(5);
  });

  test('with no test, only the earliest cycle is known of what needs input', async () => {
    const timing = await timedOn('', IN, wireAt(1), '0,2: { type: constant }');
    expect([timing['1,0'].first, timing['0,2'].first]).toEqual([{ notBefore: 2 }, 1]);
  });

  test('a run that neither ends nor stalls is given up', async () => {
    const text = `limits: { cycles: 1000000000 }\n${tilesText('0,0: { type: random, out: [E], max: 0 }', GATE)}`;
    expect(measured(await puzzleOf(text), { mostPieces: 2 })['1,0'].first).toEqual({ notBefore: 6669 });
  });
});

test.each([
  ['an In tile with no stream', '0,0: { type: in, out: [E] }', 'not in this test'],
  ['a missing part', '0,0: { type: custom, out: { E: X }, file: gone.hexpuzzle }', 'never'],
  ['a part that holds itself', '0,0: { type: custom, out: { E: X }, file: main.hexpuzzle }', 'never'],
  ['a reset port that is not open', '0,0: { type: plus, out: [E], keep: true, resetPort: W }', 'never'],
])('a board with %s is timed too', async (_, faulty, first) => {
  const { puzzle } = await load(testsOf([1]) + tilesText(faulty, wireAt(1), '0,2: { type: constant }'));
  expect(measured(puzzle)).toMatchObject({ '1,0': { first }, '0,2': { first: 1 } });
});

test('a slow tile behind dropped zeros may hold an older item', async () =>
  expect((await timed(IN, GATE, wireAt(2, ', speed: 3')))['2,0'].samples).toEqual(['A[≤i-2]']));

test('every stream has its items and its skew, however many there are', async () => {
  const rows = Array.from({ length: 20 }, (_, row) => [
    `0,${3 * row}: { type: in, out: [NE, E], stream: S${row} }`,
    `1,${3 * row - 1}: { type: equal, in: [SW], out: [SE] }`,
    `1,${3 * row}: { type: plus, in: [W, NW, E] }`,
    `2,${3 * row}: { type: constant, out: [W] }`,
  ]);
  const timing = await timedOn('', ...rows.flat());
  rows.forEach((_, row) => expect(timing[`1,${3 * row}`]).toMatchObject({ samples: [`S${row}[≤i-1]`], skew: 1 }));
});

test('a tile that many streams reach lists six of them', async () => {
  const sums = [...'ABCDEFGHI'].flatMap((stream, q) => [
    `${q},-1: { type: in, out: [SE], stream: ${stream} }`,
    `${q},0: { type: plus, in: [W, NW], out: [E] }`,
  ]);
  const { samples } = (await timedOn('', ...sums))['8,0'];
  expect(samples).toEqual(['A[i-9]', 'B[i-8]', 'C[i-7]', 'D[i-6]', 'E[i-5]', 'F[i-4]', 'more']);
});

test('a large board keeps its last marks until its run has ended, and an outdated run is dropped', async () => {
  const wire = Array.from({ length: 400 }, (_, q) => wireAt(q + 2));
  const puzzle = await puzzleOf(testsOf([1], [0, 1], [0, 0, 1]) + tilesText(IN, GATE, ...wire));
  const onChange = vi.fn();
  const live = new LiveTiming(onChange);
  const lastMark = (test) => live.marksFor(puzzle, { test, seed: 0 }).at(-1)?.first;
  const changes = (count) => vi.waitFor(() => expect(onChange).toHaveBeenCalledTimes(count), 20_000);
  expect(lastMark(0)).toBeUndefined();
  await changes(1);
  expect([lastMark(0), lastMark(1), lastMark(2)]).toEqual([402, 402, 402]);
  await changes(2);
  expect(lastMark(2)).toBe(404);
});

/** Without the things that the wiring cannot foresee: dropped zeros, spent constants, overflow, and streams that thin out. */
const steady = (tiles, outermost = true) =>
  tiles.map((tile) => ({
    ...tile,
    ...(tile.type === 'equal' && { ignoreZeros: false }),
    ...(tile.type === 'constant' && { repeat: undefined, value: 1 }),
    ...(tile.type === 'random' && { max: 1 }),
    ...(['plus', 'minus', 'multiply'].includes(tile.type) && { type: 'min', keep: undefined, resetPort: undefined }),
    ...(tile.board && { board: steady(tile.board, false) }),
    speed: outermost && !tiles.some(({ type, needsAll }) => needsAll || /than|to|custom/.test(type)) ? tile.speed : 1,
  }));

/** The first cycle of each tile in the naive engine, whose inputs all give 1 throughout. */
function naiveFirsts(tiles, cycles) {
  const naive = new NaiveBoard(tiles);
  const inputs = { A: Array(cycles).fill(1), B: Array(cycles).fill(1) };
  const first = new Map();
  while (naive.cycle < cycles) {
    naive.stepWith(inputs);
    for (const tile of naive.tiles) if (tile.now !== null && !first.has(tile)) first.set(tile, naive.cycle);
  }
  return naive.tiles.map((tile) => [tile, first.get(tile)]);
}

test('on a steady board, the earliest cycle of each tile is its first', () =>
  fc.assert(
    fc.asyncProperty(
      board().map((tiles) => steady(tiles)),
      async (tiles) => {
        const parts = {};
        const wiring = wiringOf((await puzzleOf(boardText(tiles, {}, parts), parts)).board);
        for (const [tile, first] of naiveFirsts(tiles, 120)) expect(wiring.get(cellId(tile)).earliest).toBe(first ?? Infinity);
      },
    ),
  ));

test('on any board, the first cycle of each tile is that of the naive engine', () =>
  fc.assert(
    fc.asyncProperty(board(), async (tiles) => {
      const parts = {};
      const puzzle = await puzzleOf(boardText(tiles, {}, parts), parts);
      const inputs = new Map(puzzle.board.streams.in.map((stream) => [stream, Array(120).fill(1)]));
      const tests = { ...puzzle.tests, isSandbox: false, at: () => ({ inputs, outputs: new Map() }) };
      const timing = measured({ ...puzzle, tests, limits: { cycles: 120 } });
      for (const [tile, expected] of naiveFirsts(tiles, 120)) {
        const { first } = timing[cellName(tile)];
        expect(first <= 120 ? first : undefined).toBe(expected);
      }
    }),
  ));

test('on a wire of any speeds, a label names the item that is really there first, or a bound on it', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 5 }), async (speeds) => {
      const tiles = speeds.map((speed, q) => ({
        q,
        r: 0,
        speed,
        in: [4],
        out: [1],
        ...(q === 0 ? { type: 'in', stream: 'A' } : { type: 'equal' }),
      }));
      const timing = wiringOf((await puzzleOf(boardText(tiles, {}, {}))).board).get(cellId(tiles.at(-1)));
      const naive = new NaiveBoard(tiles);
      let reading = -1;
      while (naive.tiles.at(-1).now === null) naive.step(() => ++reading);
      const lag = reading - naive.tiles.at(-1).now;
      const [, isBound, shown = 0] = timing.samples[0].match(/^A\[(≤)?i(?:-(\d+))?\]$/);
      if (isBound) expect(lag).toBeGreaterThanOrEqual(Number(shown));
      else expect(lag).toBe(Number(shown));
      if (speeds.length === 2) expect(isBound).toBeUndefined();
    }),
    { examples: [[[3, 4, 9]]] },
  ));

describe('tiles that wait', () => {
  const timedIn2 = (...lines) => timedOn(`format: 2\n${testsOf([1, 2, 3])}`, ...lines);
  const constant = (more = '') => `3,-1: { type: constant, out: [SW]${more} }`;
  const sum = (ports = 'NE, W') => `2,0: { type: plus, in: [${ports}], out: [E], needsAll: true }`;
  const OUT = '3,0: { type: out, in: [W], stream: X }';

  test('a constant does not leak through a tile that needs all', async () => {
    const timing = await timedIn2(IN, wireAt(1), constant(), sum(), OUT);
    expect(timing['2,0']).toMatchObject({ first: 3, skew: undefined });
    expect(timing['3,0']).toEqual({ first: 4, samples: ['A[i-3]'] });
  });

  test('an endless constant is in step with any other, also where no input comes', async () =>
    expect((await timedIn2('0,0: { type: constant, out: [E] }', wireAt(1), constant(), sum()))['2,0'].skew).toBeUndefined());

  test('a constant that has run out before the input comes is out of step', async () => {
    expect((await timedIn2(IN, wireAt(1), constant(', repeat: 1'), sum()))['2,0']).toMatchObject({
      first: 'not in this test',
      skew: 1,
    });
    expect((await timedIn2(IN, wireAt(1), constant(', repeat: 2'), sum()))['2,0']).toMatchObject({ first: 3, skew: undefined });
  });

  test('a tile that needs an unlinked port never has a value', async () =>
    expect(arrivalText((await timedIn2(IN, wireAt(1), sum()))['2,0'])).toBe('It never gets all the operands that it needs.'));

  test('an item on demand comes after its request, at no known pace, and without what asked for it', async () => {
    const asked = '2,0: { type: in, in: [NE, W], out: [E], stream: B, onDemand: true }';
    const timing = await timedOn('format: 2\ntests: [{ inputs: { A: [1], B: [2] } }]\n', IN, wireAt(1), asked, OUT);
    expect(timing['2,0']).toEqual({ first: 3, samples: ['B[i]'] });
    expect(timing['3,0']).toEqual({ first: 4, samples: ['B[≤i]'] });
  });
});
