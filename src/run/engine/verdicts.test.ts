import { describe, expect, test } from 'vitest';
import { runAll, tilesText } from '../../../test/support/load';
import { testResultText } from './result-text';

const WIRE = ['0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }'];
const run = (tests, limit = 20, tiles = WIRE) =>
  runAll(`limits: { cycles: ${limit} }\ntests: ${JSON.stringify(tests)}\n${tilesText(...tiles)}`);
const copy = async (A, X, limit) => (await run([{ inputs: { A }, outputs: { X } }], limit)).tests[0];

describe('a test', () => {
  test('passes when every expected stream is complete', async () =>
    expect(await copy([1, 2, 3], [1, 2])).toMatchObject({ verdict: 'pass', cycles: 3, outputs: { X: [1, 2] } }));
  test('may pass on its last cycle', async () =>
    expect(await copy([1, 2], [1, 2], 3)).toMatchObject({ verdict: 'pass', cycles: 3 }));
  test('times out at the limit', async () =>
    expect(await copy([1, 2], [1, 2], 2)).toMatchObject({
      verdict: 'timeout',
      cycles: 2,
      fault: { position: 1, expected: 2, got: undefined },
    }));
  test('records the wrong value', async () =>
    expect(await copy([1, 5, 3], [1, 2, 3])).toMatchObject({
      verdict: 'mismatch',
      cycles: 3,
      outputs: { X: [1, 5] },
      fault: { stream: 'X', position: 1, expected: 2, got: 5 },
    }));
  test('is done at the limit if it expects nothing', async () =>
    expect(await copy([1], [])).toMatchObject({ verdict: 'done', cycles: 20, outputs: { X: [] } }));
  test('matches Integers exactly', async () => expect((await copy([1.000000000001], [1])).verdict).toBe('mismatch'));
  test('matches a stream with a Float closely', async () =>
    expect((await copy([0.5, 1.000000000001], [0.5, 1])).verdict).toBe('pass'));
  test('scales the tolerance', async () => {
    expect((await copy([1e12 + 900], [1e12 + 0.5])).verdict).toBe('pass');
    expect((await copy([1e12 + 1100], [1e12 + 0.5])).verdict).toBe('mismatch');
  });

  const twoWriters = [
    '0,1: { type: constant, out: [E], value: 2 }',
    '1,1: { type: out, in: [W], stream: X }',
    '5,0: { type: constant, out: [E], value: 1 }',
    '6,0: { type: out, in: [W], stream: X }',
  ];
  test('takes values of one cycle in reading order, and drops those past the end', async () =>
    expect((await run([{ outputs: { X: [1, 2, 1] } }], 9, twoWriters)).tests[0]).toMatchObject({
      verdict: 'pass',
      cycles: 3,
      outputs: { X: [1, 2, 1] },
    }));
  test('records the rest of the cycle after a wrong value', async () =>
    expect((await run([{ outputs: { X: [9, 2] } }], 9, twoWriters)).tests[0]).toMatchObject({
      verdict: 'mismatch',
      outputs: { X: [1, 2] },
    }));

  test('starts from a fresh board', async () => {
    const total = [WIRE[0], '1,0: { type: plus, in: [W], out: [E], keep: true }', '2,0: { type: out, in: [W], stream: X }'];
    const each = { inputs: { A: [1, 2] }, outputs: { X: [1, 3] } };
    expect((await run([each, each], 9, total)).status).toBe('pass');
  });

  test('keeps the first 100,000 values of a stream that is only recorded, with its count and last value', async () => {
    const counter = tilesText(
      '0,0: { type: constant, out: [E], value: 1 }',
      '1,0: { type: plus, in: [W], out: [E], keep: true }',
      '2,0: { type: out, in: [W], stream: X }',
    );
    const [{ name, outputs }] = (await runAll(`limits: { cycles: 150002 }\n${counter}`)).results;
    expect([name, outputs[0].values.length, outputs[0].values.at(-1), outputs[0].count, outputs[0].last]).toEqual([
      'sandbox',
      100_000,
      100_000,
      150_000,
      150_000,
    ]);
  });
});

describe('a stall', () => {
  const waiting = [{ inputs: { A: [1] }, outputs: { X: [1, 2] } }];
  const blinker = '5,5: { type: constant, speed: 7 }';
  test('goes straight to the verdict', async () =>
    expect((await run(waiting, 1e9)).tests[0]).toMatchObject({ verdict: 'timeout', cycles: 1e9, stalledAt: 4 }));
  test('is found though a slow tile blinks', async () =>
    expect((await run(waiting, 1e9, [...WIRE, blinker])).tests[0]).toMatchObject({ verdict: 'timeout', stalledAt: 10 }));
  test('is a loop that goes round for ever, whatever its length', async () => {
    for (const length of [2, 3, 7, 20]) {
      const east = Array.from({ length }, (_, q) => {
        const ports = `in: [${q === 0 ? 'SE, W' : 'W'}], out: [${q === length - 1 ? 'SE' : 'E'}]`;
        return `${q},5: { type: equal, ${ports} }`;
      });
      const west = east.map(
        (_, q) => `${q},6: { type: equal, in: [${q === length - 1 ? 'NW' : 'E'}], out: [${q ? 'W' : 'NW'}] }`,
      );
      const tiles = [...WIRE, '-1,5: { type: constant, out: [E], repeat: 1 }', ...east, ...west];
      const [{ verdict, stalledAt }] = (await run(waiting, 1e9, tiles)).tests;
      expect([verdict, stalledAt < 100_000]).toEqual(['timeout', true]);
    }
  });
  test('is not a gap in the input', async () => expect((await copy([...Array(50).fill(null), 1], [1], 99)).verdict).toBe('pass'));
  test('is not the wait for a slow tile', async () =>
    expect(
      (
        await run([{ inputs: { A: [1] }, outputs: { X: [1] } }], 99, [
          WIRE[0],
          '1,0: { type: out, in: [W], speed: 9, stream: X }',
        ])
      ).tests[0],
    ).toMatchObject({ verdict: 'pass', cycles: 10 }));
  test('is not a sandbox that blinks', async () => expect((await run([], 50, [blinker])).tests[0].stalledAt).toBeUndefined());
  test('is not a constant that keeps writing', async () =>
    expect((await run([], 50, ['0,0: { type: constant, out: [E] }', WIRE[1]])).tests[0].outputs.X).toHaveLength(49));
});

describe('a run', () => {
  const passing = { inputs: { A: [1, 2, 3] }, outputs: { X: [1, 2, 3] } };
  test('scores the slowest passing test, and is not held back by one that is done', async () =>
    expect(await run([{ inputs: { A: [1] }, outputs: { X: [1] } }, passing, { inputs: { A: [1] } }])).toMatchObject({
      status: 'pass',
      score: { cycles: 4, tiles: 2, links: 1 },
    }));
  test('fails with any test', async () =>
    expect(await run([passing, { inputs: { A: [1] }, outputs: { X: [2] } }])).toMatchObject({
      status: 'fail',
      score: undefined,
    }));
  test('is only done if no test passes', async () =>
    expect(await run([{ inputs: { A: [1] } }])).toMatchObject({ status: 'done', score: undefined }));

  test("counts the player's tiles and all inside them, and every link", async () => {
    const inner = `fixed:\n  ${WIRE[0]}\n${tilesText(WIRE[1])}`;
    const custom = (file) => `{ type: custom, in: { W: A }, out: { E: X }, file: ${file}.hexpuzzle }`;
    const outer = tilesText(WIRE[0], `1,0: ${custom('inner')}`, '2,0: { type: out, in: [W], stream: X }');
    const text = `tests: [${JSON.stringify(passing)}]\nfixed:\n  ${WIRE[0]}\n  1,0: ${custom('inner')}\n${tilesText(`2,0: ${custom('outer')}`, '3,0: { type: out, in: [W], stream: X }')}`;
    expect((await runAll(text, { 'inner.hexpuzzle': inner, 'outer.hexpuzzle': outer })).score).toMatchObject({
      tiles: 7,
      links: 7,
    });
  });

  test('fails a board that hard-codes the listed answers', async () => {
    const text = `tests: [{ inputs: { A: [4] }, outputs: { X: [8] } }]\ngenerate: { inputs: { A: { min: 0, max: 99 } }, outputs: { X: "2 * A[i]" } }\n`;
    const { status, tests } = await runAll(text + tilesText('0,0: { type: constant, out: [E], value: 8 }', WIRE[1]));
    expect([status, tests[0].verdict, tests[1].verdict, tests.length]).toEqual(['fail', 'pass', 'mismatch', 101]);
  });
});

test('unchecked streams share the values that are kept, and each keeps its count', async () => {
  const tiles = Array.from({ length: 100 }, (_, r) => [
    `0,${r}: { type: constant, out: [E], value: ${r} }`,
    `1,${r}: { type: out, in: [W], stream: S${r} }`,
  ]);
  const { results } = await runAll(`limits: { cycles: 25001 }\n${tilesText(...tiles.flat())}`);
  expect(results[0].outputs.map(({ values, count, last }) => [values.length, count, last])).toEqual(
    tiles.map((_, r) => [20_000, 25_000, r]),
  );
});

describe('a strict test', () => {
  const strictly = (tests, tiles = WIRE, more = '') =>
    runAll(`format: 2\nlimits: { cycles: 50, strict: true }\ntests: ${JSON.stringify(tests)}\n${more}${tilesText(...tiles)}`);
  const COUNTER = ['0,5: { type: constant, out: [E], value: 1 }', '1,5: { type: plus, in: [W], keep: true }'];
  const lateAfter = (gaps) => [{ inputs: { A: [1, ...Array(gaps).fill('NA'), 2] }, outputs: { X: [1] } }];

  test('fails on a value beyond the end, and records it', async () => {
    const [result] = (await strictly(lateAfter(47))).tests;
    expect(result).toMatchObject({ verdict: 'mismatch', cycles: 50, outputs: { X: [1, 2] } });
    expect(testResultText(result)).toBe('stream X, position 2: expected nothing, got 2');
  });
  test('passes at the limit, with the cycles that its streams took', async () =>
    expect((await strictly(lateAfter(48), [...WIRE, ...COUNTER])).tests).toMatchObject([
      { verdict: 'pass', cycles: 2, stalledAt: undefined },
    ]));
  test('passes at once when the board stalls', async () =>
    expect((await strictly([{ inputs: { A: [1] }, outputs: { X: [1] } }])).tests).toMatchObject([
      { verdict: 'pass', cycles: 2, stalledAt: 4 },
    ]));
  test('that expects silence passes in no cycles, and has a score', async () =>
    expect(await strictly([{ inputs: { A: [] }, outputs: { X: [] } }])).toMatchObject({ status: 'pass', score: { cycles: 0 } }));
  test('leaves a stream that it does not list unchecked', async () =>
    expect((await strictly([{ inputs: { A: [1] } }])).status).toBe('done'));
  test('is kept when its formulas give no value', async () => {
    const generate = 'generate: { count: 2, inputs: { A: { min: 1, max: 1 } }, outputs: { X: "NA" } }\n';
    expect((await strictly([], WIRE, generate)).tests).toMatchObject([{ verdict: 'mismatch' }, { verdict: 'mismatch' }]);
  });
});

test('a full stream that two Out tiles share still has the right count and last value', async () => {
  const tiles = [
    '0,0: { type: constant, out: [E], value: 1 }',
    '1,0: { type: out, in: [W], stream: X, speed: 2 }',
    '0,2: { type: constant, out: [E], value: 2, repeat: 150000 }',
    '1,2: { type: out, in: [W], stream: X }',
  ];
  const fills = [];
  for (const limit of [150_001, 150_003]) fills.push((await run([], limit, tiles)).results[0].outputs[0]);
  expect(fills).toMatchObject([
    { count: 225_000, last: 2 },
    { count: 225_001, last: 1 },
  ]);
});
