import { afterEach, expect, test, vi } from 'vitest';
import { puzzleOf, tilesText } from '../../../../test/support/load';
import { atOnce } from '../../../base/job';
import { Machine } from '../machine';
import { TestRun } from '../test-run';
import { trace } from '../trace';

const NAME = 'secret"); throw 1; //';
const RING = [
  '0,0: { type: plus, in: [SE, W], out: [E] }',
  '1,0: { type: equal, in: [W], out: [SW] }',
  '0,1: { type: equal, in: [NE], out: [NW] }',
];
const TEXT = `tests: [{ inputs: { '${NAME}': [1, 2, 3] } }]\n${tilesText(`-1,0: { type: in, out: [E], stream: '${NAME}' }`, ...RING)}`;

async function rows(text, compileAfter, cycles = 12) {
  const { board, tests } = await puzzleOf(text);
  const machine = new Machine(board, 0, { compileAfter, specialiseAfter: compileAfter + 3 });
  return [...trace(machine, machine.netlist.top, tests.at(0), cycles)];
}

const watchModules = (construct) =>
  vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Module: { value: new Proxy(WebAssembly.Module, { construct }) } }));
afterEach(() => vi.unstubAllGlobals());

test('no text from the file enters the generated code', async () => {
  const modules = [];
  watchModules((original, [bytes]) => modules.push(Buffer.from(bytes).toString('latin1')) && new original(bytes));
  expect(await rows(TEXT, 0)).toEqual(await rows(TEXT, Infinity));
  expect(modules.length).toBeGreaterThan(0);
  expect(modules.join()).not.toContain('secret');
});

const refusing = (error) => () =>
  watchModules(() => {
    throw error;
  });

test.each([
  ['forbids', refusing(new WebAssembly.CompileError('content security policy'))],
  ['limits the size of', refusing(new RangeError('too large for the main thread'))],
  ['lacks', () => vi.stubGlobal('WebAssembly', undefined)],
])('a host that %s WebAssembly gets the interpreter', async (_, setUp) => {
  const expected = await rows(TEXT, Infinity);
  setUp();
  expect(await rows(TEXT, 0)).toEqual(expected);
});

test('machines that take turns keep their own streams, however long', async () => {
  const wire = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
  const { board } = await puzzleOf(`tests: [{ inputs: { A: [] }, outputs: { X: [] } }]\n${wire}`);
  const runs = [3000, 200_000].map((length) => {
    const values = Array.from({ length }, (_, index) => length + index);
    const listed = { name: 't', inputs: new Map([['A', values]]), outputs: new Map([['X', values]]) };
    return new TestRun(new Machine(board, 0, { compileAfter: 0 }), listed, 1e6);
  });
  for (let turn = 0; turn < 10; turn++) for (const run of runs) run.advance(100);
  expect(runs.map((run) => run.advance(Infinity))).toMatchObject([
    { verdict: 'pass', cycles: 3001 },
    { verdict: 'pass', cycles: 200_001 },
  ]);
});

test('an overflow times zero stays an overflow', async () => {
  const sources = ['1,-1: SW', '1,0: W', '0,1: NW', '-1,1: NE'].map((place, index) =>
    place.replace(/ (\w+)/, ` { type: in, out: [$1], stream: ${'ABCD'[index]} }`),
  );
  const text = `tests: [{ inputs: { A: [1e308], B: [10], C: [0], D: [7] } }]
${tilesText('0,0: { type: multiply, in: [NE, E, SE, SW] }', ...sources)}`;
  for (const compileAfter of [0, Infinity]) expect([...(await rows(text, compileAfter, 2))[1]]).toEqual(Array(5).fill(NaN));
});

test('a loop that spans many compiled functions reads the old values', async () => {
  const length = 800;
  const east = Array.from(
    { length },
    (_, q) => `${q},0: { type: plus, in: [${q === 0 ? 'SE, W' : 'W'}], out: [${q === length - 1 ? 'SE' : 'E'}] }`,
  );
  const west = Array.from(
    { length },
    (_, q) => `${q},1: { type: equal, in: [${q === length - 1 ? 'NW' : 'E'}], out: [${q === 0 ? 'NW' : 'W'}] }`,
  );
  const text = tilesText('-1,0: { type: random, out: [E] }', ...east, ...west);
  expect((await rows(text, 850, 1700)).slice(-3)).toEqual((await rows(text, Infinity, 1700)).slice(-3));
});

/** The verdict and its cycle when X must be so many of one value: retimed, and then interpreted. */
async function verdicts(count, value, tiles, compileAfter) {
  const { board, tests } = await puzzleOf(`tests: [{ outputs: { X: [${Array(count).fill(value)}] } }]\n${tilesText(...tiles)}`);
  return [{ specialiseAfter: compileAfter, outputsOnly: true }, { compileAfter: Infinity }].map((tuning) => {
    const machine = new Machine(board, 0, tuning);
    const { verdict, cycles } = atOnce(new TestRun(machine, tests.at(0), 5000).finishing());
    return `${verdict} at ${cycles}${machine.isRetimed ? ', retimed' : ''}`;
  });
}

test('slow tiles that rarely fire together are no stall', async () => {
  const tiles = [
    '0,0: { type: constant, out: [E], speed: 7 }',
    '1,0: { type: equal-to, in: [NE, W], out: [E] }',
    '2,-1: { type: constant, out: [SW], speed: 9 }',
    '2,0: { type: out, in: [W], stream: X }',
  ];
  expect(await verdicts(20, 1, tiles, 10)).toEqual(['pass at 1200', 'pass at 1200']);
});

test.each([
  ['blinks', 'constant, out: [E], speed: 3', false],
  ['is still', 'constant, out: [E], speed: 3, repeat: 40', true],
])('a sandbox that %s once its output has ended is judged the same, retimed or not', async (_, slow, stalls) => {
  const { board, tests } = await puzzleOf(
    tilesText(
      '0,0: { type: constant, out: [E], repeat: 90 }',
      '1,0: { type: out, in: [W], stream: X }',
      `0,2: { type: ${slow} }`,
    ),
  );
  const [retimed, interpreted] = [{ specialiseAfter: 10, outputsOnly: true }, { compileAfter: Infinity }].map((tuning) => {
    const run = new TestRun(new Machine(board, 0, tuning), tests.at(0), 5000);
    while (!run.advance(100));
    return { ...run.result, outputs: run.outputs };
  });
  expect(retimed).toEqual(interpreted);
  expect([retimed.stalledAt !== undefined, retimed.outputs[0].count]).toEqual([stalls, 90]);
});

test('a sandbox that writes too seldom to be retimed at once is retimed later', async () => {
  const { board, tests } = await puzzleOf(
    tilesText(
      '0,0: { type: constant, out: [E], speed: 7 }',
      '1,0: { type: equal, in: [NE, SE, W], out: [E], needsAll: true }',
      '2,-1: { type: constant, out: [SW], speed: 9 }',
      '1,1: { type: constant, out: [NW], speed: 8 }',
      '2,0: { type: equal, in: [W], out: [E] }',
      '3,0: { type: equal, in: [W], out: [E] }',
      '4,0: { type: out, in: [W], stream: X }',
      '0,3: { type: random }',
    ).replace(/^/, 'format: 2\n'),
  );
  const run = new TestRun(new Machine(board, 0, { specialiseAfter: 20_000, outputsOnly: true }), tests.at(0), 50_400);
  atOnce(run.finishing());
  expect([run.machine.isRetimed, run.outputs[0].count]).toEqual([true, 100]);
});

test('a long run waits for its inputs to end before it is retimed, and counts what it no longer keeps', async () => {
  const tiles = tilesText(
    '0,0: { type: constant, out: [E], speed: 3 }',
    '1,0: { type: in, in: [W], out: [E], stream: A, onDemand: true }',
    '2,0: { type: plus, in: [W, NW], out: [E], keep: true }',
    '2,-1: { type: constant, out: [SE], value: 1 }',
    '3,0: { type: equal, in: [W], out: [E, SE] }',
    '4,0: { type: out, in: [W], stream: X }',
    '3,1: { type: out, in: [NW], stream: X, speed: 2 }',
  );
  const { board, tests } = await puzzleOf(`format: 2\ntests: [{ inputs: { A: [${Array(1000).fill('5, NA')}] } }]\n${tiles}`);
  const run = new TestRun(new Machine(board, 0, { specialiseAfter: 1000, outputsOnly: true }), tests.at(0), 400_000);
  run.advance(2900);
  expect(run.machine.isRetimed).toBe(false);
  atOnce(run.finishing());
  expect([run.machine.isRetimed, run.outputs[0]]).toMatchObject([true, { count: 399_997 + 199_998, last: 5000 + 399_997 }]);
});

test('each of many Out tiles is heard', async () => {
  const outs = Array.from({ length: 40 }, (_, q) => `${q},0: { type: out, in: [W], out: [E], stream: X }`);
  const tiles = ['-2,0: { type: constant, out: [E], value: 7, speed: 9 }', '-1,0: { type: equal, in: [W], out: [E] }', ...outs];
  const [compiled, interpreted] = await verdicts(900, 7, tiles, 5);
  expect(compiled).toBe(`${interpreted}, retimed`);
});
