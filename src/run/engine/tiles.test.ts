import { describe, expect, test } from 'vitest';
import { tilesText, traceOf } from '../../../test/support/load';
import { neighbour, opposite, PORT_NAMES } from '../../model/board/hex';
import { NA } from '../../model/board/value';

/** Feeds a stream to each named port of one tile, and gives the tile's values from cycle 2, when the first items arrive. */
async function fed(fields, feeds) {
  const ports = Object.keys(feeds);
  const sources = ports.map((name) => {
    const port = PORT_NAMES.indexOf(name);
    const { q, r } = neighbour({ q: 0, r: 0 }, port);
    return `${q},${r}: { type: in, out: [${PORT_NAMES[opposite(port)]}], stream: ${name} }`;
  });
  const text = `tests: [{ inputs: ${JSON.stringify(feeds)} }]\n${tilesText(`0,0: { ${fields}, in: [${ports.join(', ')}] }`, ...sources)}`;
  return (await traceOf(text, feeds[ports[0]].length + 1))['0,0'].slice(1);
}

const alone = async (fields, cycles, seed = 0) => (await traceOf(tilesText(`0,0: { ${fields} }`), cycles, {}, seed))['0,0'];

describe('a tile makes its value from its valid operands', () => {
  const feeds = { NE: [6, NA, NA, 2, 0], E: [4, 5, NA, 2, 3], W: [1, 7, NA, 2, NA] };
  test.each([
    ['plus', [11, 12, NA, 6, 3]],
    ['multiply', [24, 35, NA, 8, 0]],
    ['minus', [1, -2, NA, -2, -3]],
    ['equal', [6, 5, NA, 2, 0]],
    ['equal, ignoreZeros: true', [6, 5, NA, 2, 3]],
    ['min', [1, 5, NA, 2, 0]],
    ['max', [6, 7, NA, 2, 3]],
    ['less-than', [0, 1, NA, 0, 1]],
    ['greater-than', [1, 0, NA, 0, 0]],
    ['equal-to', [0, 0, NA, 1, 0]],
    ['out, stream: X', [6, 5, NA, 2, 0]],
  ])('%s', async (type, values) => expect(await fed(`type: ${type}`, feeds)).toEqual(values));

  test('operands go by port number, not by the order written', async () =>
    expect(await fed('type: minus', { NW: [1], NE: [10] })).toEqual([9]));
  test('a comparison needs two', async () => expect(await fed('type: less-than', { NE: [1, NA], E: [NA, 1] })).toEqual([NA, NA]));
  test('a comparison is with every other', async () =>
    expect(await fed('type: less-than', { NE: [2], E: [3], W: [1] })).toEqual([0]));
  test('equal-to is exact', async () => expect(await fed('type: equal-to', { NE: [0.1 + 0.2], E: [0.3] })).toEqual([0]));
  test('Floats add left to right', async () =>
    expect(await fed('type: plus', { NE: [0.1], E: [0.2], W: [0.3] })).toEqual([0.6000000000000001]));
  test('what is not finite is NA', async () =>
    expect(await fed('type: multiply', { NE: [1e308, 1e308], E: [10, 10], W: [1, 0] })).toEqual([NA, NA]));
  test('−0 is 0', async () => expect(await fed('type: multiply', { NE: [-1], E: [0] })).toEqual([0]));
});

describe('keep', () => {
  test('holds on through a gap', async () =>
    expect(await fed('type: plus, keep: true', { W: [1, 2, NA, 3] })).toEqual([1, 3, NA, 6]));
  test('comes first', async () =>
    expect(await fed('type: plus, keep: true', { NE: [0.1, 0.2], W: [NA, 0.3] })).toEqual([0.1, 0.6000000000000001]));
  test('is cleared by overflow', async () =>
    expect(await fed('type: plus, keep: true', { W: [1e308, 1e308, 5] })).toEqual([1e308, NA, 5]));
  test('is cleared by any value on the reset port, which is no operand', async () =>
    expect(await fed('type: multiply, keep: true, resetPort: NE', { NE: [NA, NA, 0, 9, NA], W: [2, 3, 4, NA, 5] })).toEqual([
      2,
      6,
      4,
      NA,
      5,
    ]));
});

describe('constant', () => {
  test('is 0 without end by default', async () => expect(await alone('type: constant', 3)).toEqual([0, 0, 0]));
  test('repeats', async () => expect(await alone('type: constant, value: 7, repeat: 2', 4)).toEqual([7, 7, NA, NA]));
  test('counts firings, not cycles', async () =>
    expect(await alone('type: constant, value: 7, repeat: 2, speed: 2', 5)).toEqual([7, NA, 7, NA, NA]));
  test('starts again on an operand', async () =>
    expect(await fed('type: constant, value: 7, repeat: 1, resetOnInput: true', { W: [NA, 0, NA] })).toEqual([NA, 7, NA]));
  test('otherwise ignores operands', async () =>
    expect(await fed('type: constant, value: 7, repeat: 1', { W: [0, 0] })).toEqual([NA, NA]));
});

describe('random', () => {
  const draws = [0.6270739405881613, 0.002735721180215478, 0.5274470399599522];
  test('is mulberry32', async () => expect(await alone('type: random, whole: false, max: 1', 3)).toEqual(draws));
  test('gives 0 to 100 by default', async () => expect(await alone('type: random', 3)).toEqual([63, 0, 53]));
  test('draws once a firing', async () => expect(await alone('type: random, speed: 2', 3)).toEqual([63, NA, 0]));
  test("ignores the run's seed", async () => expect(await alone('type: random', 3, 99)).toEqual([63, 0, 53]));

  test("without useSeed, follows the run's seed and its place, in a way that never changes", async () => {
    const part = tilesText('0,0: { type: random, useSeed: false, out: [E] }', '1,0: { type: out, in: [W], stream: X }');
    const text = tilesText(
      '0,0: { type: random, useSeed: false }',
      '-3,2: { type: random, useSeed: false }',
      '5,5: { type: custom, out: { E: X }, file: p.hexpuzzle }',
    );
    const run = (seed) => traceOf(text, 4, { 'p.hexpuzzle': part }, seed);
    expect(await run(7)).toEqual({ '0,0': [16, 18, 93, 76], '-3,2': [18, 50, 82, 87], '5,5': [NA, 52, 15, 34] });
    expect(await run(8)).not.toEqual(await run(7));
  });
});

describe('cycles', () => {
  test('a value moves one tile a cycle, and only over a link', async () => {
    const text = tilesText(
      '0,0: { type: constant, out: [E, SE], value: 1, repeat: 1 }',
      '1,0: { type: equal, in: [W], out: [E] }',
      '2,0: { type: equal, in: [W, SW] }',
      '0,1: { type: equal, out: [NW] }',
    );
    expect(await traceOf(text, 4)).toEqual({
      '0,0': [1, NA, NA, NA],
      '1,0': [NA, 1, NA, NA],
      '2,0': [NA, NA, 1, NA],
      '0,1': [NA, NA, NA, NA],
    });
  });

  test('a slow tile takes the latest valid value, and a firing empties its ports', async () =>
    expect(await fed('type: equal, speed: 3', { W: [1, 2, NA, 4, 5, 6, NA, NA, NA] })).toEqual([
      NA,
      NA,
      2,
      NA,
      NA,
      6,
      NA,
      NA,
      NA,
    ]));

  test('each in tile reads its stream on its own', async () => {
    const text = `tests: [{ inputs: { A: [1, NA, 3] } }]\n${tilesText('0,0: { type: in, stream: A }', '2,0: { type: in, speed: 2, stream: A }')}`;
    expect(await traceOf(text, 5)).toEqual({ '0,0': [1, NA, 3, NA, NA], '2,0': [1, NA, NA, NA, 3] });
  });
});

describe('custom', () => {
  const cross = tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: out, in: [W], stream: X }',
    '0,2: { type: in, out: [E], stream: B }',
    '1,2: { type: out, in: [W], stream: Y }',
  );
  const total = tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: plus, in: [W], out: [E], keep: true }',
    '2,0: { type: out, in: [W], stream: X }',
  );
  const parts = { 'cross.hexpuzzle': cross, 'total.hexpuzzle': total };
  const sources = ['-1,0: { type: constant, out: [E], value: 1 }', '0,-1: { type: constant, out: [SE], value: 2 }'];

  test('publishes another value on each port, and its own value is the first', async () => {
    const text = tilesText(
      ...sources,
      '0,0: { type: custom, in: { W: A, NW: B }, out: { E: X, SE: Y }, file: cross.hexpuzzle }',
      '1,0: { type: equal, in: [W] }',
      '0,1: { type: equal, in: [NW] }',
    );
    expect(await traceOf(text, 4, parts)).toMatchObject({
      '0,0': [NA, NA, 1, 1],
      '1,0': [NA, NA, NA, 1],
      '0,1': [NA, NA, NA, 2],
    });
  });

  test('gives a stream the first valid value on its ports', async () => {
    const text = tilesText(...sources, '0,0: { type: custom, in: { NW: A, W: A }, out: { E: X }, file: cross.hexpuzzle }');
    expect((await traceOf(text, 3, parts))['0,0']).toEqual([NA, NA, 1]);
  });

  test('runs one inner cycle a firing, with its own state for each placement', async () => {
    const placed = (r, speed) => [
      `0,${r}: { type: constant, out: [E], value: 1 }`,
      `1,${r}: { type: custom, in: { W: A }, out: { E: X }, speed: ${speed}, file: total.hexpuzzle }`,
    ];
    const values = await traceOf(tilesText(...placed(0, 1), ...placed(2, 2)), 9, parts);
    expect(values['1,0']).toEqual([NA, NA, NA, 1, 2, 3, 4, 5, 6]);
    expect(values['1,2']).toEqual([NA, NA, NA, NA, NA, NA, 1, NA, 2]);
  });
});
