import { describe, expect, test } from 'vitest';
import { runInThread } from '../../../../test/support/scripts';
import { drawFrom, mixSeed, nextSeed } from '../../../base/random';

const run = (script, settings = {}) =>
  runInThread({ script, count: 2, seed: 1, streams: { in: ['A'], out: ['X'] }, ...settings });

async function testsOf(script, settings) {
  const { tests, failure } = await run(script, settings);
  expect(failure).toBeUndefined();
  return tests.map((text) => Object.fromEntries(Object.values(JSON.parse(text)).flat()));
}

/** What some code gives, by way of the message of an error. */
const seenBy = async (code) => JSON.parse(/threw (.*)\.$/.exec((await run(`throw [${code}]`)).failure.message)[1])[0];

test('each test draws from a sequence of its own', async () => {
  const expected = [1, 2, 3].map((number) => {
    const first = nextSeed(mixSeed(mixSeed(-7, 0), number));
    return { A: [drawFrom(first), -3 + Math.floor(drawFrom(nextSeed(first)) * 13)], X: [0, number, 2 * number] };
  });
  const script = 'return { inputs: { A: [Math.random(), random(-3, 9)] }, outputs: { X: list(3, (i) => i * test) } }';
  expect(await testsOf(script, { count: 3, seed: -7 })).toEqual(expected);
});

test('NA is a gap in an input and left out of an output, and a stream takes the spelling of the listed tests', async () =>
  expect(
    await testsOf('const list = [true, NA, false, 1.5]; return { inputs: { a: list }, outputs: { x: list } }', { count: 1 }),
  ).toEqual([{ A: [1, null, 0, 1.5], X: [1, 0, 1.5] }]));

describe('a script', () => {
  test('has the standard built-ins and its own four names, and nothing else', async () => {
    const others =
      'Object.getOwnPropertyNames(globalThis).filter((name) => !/(Array|Error|Buffer|Map|Set)$|URI|escape/.test(name))';
    expect((await seenBy(`${others}.sort().join(' ')`)).split(' ')).toEqual(
      `BigInt Boolean DataView Function Infinity Iterator JSON Math NA NaN Number Object Promise Proxy Reflect RegExp String Symbol
      eval globalThis isFinite isNaN list parseFloat parseInt random test undefined`.split(/\s+/),
    );
  });

  test.each(['Date', 'performance', 'setTimeout', 'Atomics', 'process', 'require', 'fetch', 'self', 'console', 'WebAssembly'])(
    'finds no %s, not even through the Function constructor',
    async (name) => expect(await seenBy(`random.constructor('return typeof ${name}')()`)).toBe('undefined'),
  );

  test('can load no module, and leaves no work for later', async () =>
    expect(await testsOf("const X = [1]; import('node:fs').finally(() => X.push(2)); return { outputs: { X } }")).toEqual([
      { X: [1] },
      { X: [1] },
    ]));

  test('carries nothing over to the next test', async () => {
    const script = `const places = [globalThis, Math, Object.prototype, Array.prototype, random];
      const X = places.map((place) => 'left' in place);
      for (const place of places) Object.defineProperty(place, 'left', { value: 1 });
      return { outputs: { X } };`;
    expect(await testsOf(script)).toEqual([{ X: [0, 0, 0, 0, 0] }, { X: [0, 0, 0, 0, 0] }]);
  });

  test('finds nothing of the script before it, whether that was longer or shorter', async () => {
    const scriptOf = (length) => `const X = ['left' in Math, [${Array(length).fill(length)}].at(-1), random(1, 1e6)];
      Math.left = list(1000, () => ({}));
      return { outputs: { X } };`;
    const [, , drawn] = (await testsOf(scriptOf(1)))[1].X;
    for (const length of [50_000, 2, 20_000]) expect((await testsOf(scriptOf(length)))[1]).toEqual({ X: [0, length, drawn] });
  });

  test('that takes long gives what a quick one would', async () =>
    expect(await testsOf('const X = [random(1, 1e6)]; for (let i = 0; i < 4e6; i++); return { outputs: { X } }')).toEqual(
      await testsOf('return { outputs: { X: [random(1, 1e6)] } }'),
    ));

  test('may use most of its memory in every test, and nest its calls 500 deep', async () => {
    const script = 'const f = (n) => n && 1 + f(n - 1); return { outputs: { X: [new Uint8Array(60e6).length, f(500)] } }';
    expect((await testsOf(script))[1]).toEqual({ X: [60e6, 500] });
  });
});

test.each([
  ['undeclared = 1', /^In test 1, the script threw ReferenceError: 'undeclared' is not defined\.$/],
  ['if (test === 2) throw new Error("no"); return {}', /^In test 2, the script threw Error: no\.$/],
  ['throw "x".repeat(1e6)', /^.{300,400}$/],
  ['throw null', /threw null/],
  ['let all; for (;;) all = { all }', /64 MB/],
  ['random(6)', /random takes two numbers/],
  ['let = = 1', /syntax error/],
  ['if (test) {', /bracket/],
  ['', /returned undefined, and must return \{ inputs, outputs \}/],
  ['return [1]', /returned an array/],
  ['return (async () => ({}))()', /returned an instance of Promise/],
  ['return { output: {} }', /returned the key "output"/],
  ['return { inputs: [[1]] }', /returned an array as inputs/],
  ['return { inputs: { A: 1 } }', /returned 1 as inputs.A, which must be an array/],
  ['return { inputs: { A: [1, 1 / 0] } }', /returned Infinity as inputs.A\[1\]/],
  ['return { inputs: { A: ["1"] } }', /returned a string as inputs.A\[0\]/],
  ['return { outputs: { X: [, 1] } }', /returned undefined as outputs.X\[0\]/],
  ['return { inputs: { X: [] } }', /the input "X", which no listed test has. Use "A"/],
  ['return { inputs: { A: [], a: [] } }', /the input "a" twice/],
  ['return { get inputs() { throw new Error("late") } }', /threw Error: late/],
  ['return { inputs: { A: Array(4e9) } }', /5,000,000 stream values/],
  ['for (;;) try { for (;;); } catch {}', /40,000,000 steps/],
  ['(async () => { for (;;); })(); return {}', /40,000,000 steps/],
  ['for (let i = 0; i < 15e6; i++); return {}', /^In test 2, .* steps/],
  ['const all = []; for (;;) all.push(Array(1e5).fill(1))', /64 MB/],
  ['const f = () => f() + 1; f()', /too deeply/],
  ['JSON.parse("[".repeat(1e6))', /too deeply/],
])('%j fails with %s', async (script, message) => expect((await run(script)).failure.message).toMatch(message));
