import { expect, test } from 'vitest';
import { problemsIn, puzzleOf } from '../../../../test/support/load';

async function drawn(recipe) {
  const { tests } = await puzzleOf(`generate: { ${recipe} }`);
  return Array.from({ length: tests.count }, (_, index) => tests.at(index)).map(({ name, inputs, outputs }) => ({
    name,
    ...Object.fromEntries([...inputs, ...outputs]),
  }));
}

const A = 'A: { min: -5, max: 5, gaps: 0.3 }';
const B = 'b: { oneOf: [10, 20, 30] }';
const C = 'C: { min: 0, max: 2, whole: false }';

test('the draws never change', async () => {
  const tests = await drawn(`count: 2, length: 3, seed: 42, inputs: { ${A}, ${B}, ${C} }, outputs: { X: "A[i] + B[i]" }`);
  expect(tests).toEqual([
    {
      name: 'generated 1',
      A: [-1, 2, NaN],
      b: [20, 10, 20],
      C: [1.7309492966160178, 0.9446341102011502, 0.49984746845439076],
      X: [19, 12],
    },
    {
      name: 'generated 2',
      A: [3, -3, 2],
      b: [20, 10, 20],
      C: [1.6746748518198729, 0.10241853259503841, 1.1846479810774326],
      X: [23, 7, 22],
    },
  ]);
});

test('the order of the inputs in the file does not matter, and the seed does', async () => {
  const tests = await drawn(`inputs: { ${A}, ${B} }, outputs: { X: "B[i]" }`);
  expect([tests.length, tests[99].name, tests[99].X.length]).toEqual([100, 'generated 100', 20]);
  expect(await drawn(`seed: 1, inputs: { ${B}, ${A} }, outputs: { X: "B[i]" }`)).toEqual(tests);
  expect(await drawn(`seed: 2, inputs: { ${A}, ${B} }, outputs: { X: "B[i]" }`)).not.toEqual(tests);
});

test('a range includes both ends, and gaps come at about their chance', async () => {
  const [{ A: values }] = await drawn(
    'count: 1, length: 2000, inputs: { A: { min: -1, max: 1, gaps: 0.2 } }, outputs: { X: "i" }',
  );
  expect(new Set(values)).toEqual(new Set([-1, 0, 1, NaN]));
  expect(values.filter(Number.isNaN).length / 2000).toBeCloseTo(0.2, 1);
});

test('an output is indexed by step, and a step that gives NA adds nothing', async () => {
  const [{ X, Y }] = await drawn('count: 1, length: 5, outputs: { X: "i % 2 ? NA : i * 10", Y: "X[i - 2] + 1" }');
  expect({ X, Y }).toEqual({ X: [0, 20, 40], Y: [1, 21] });
});

test('no output can be read at the present step, whichever comes first', async () => {
  const [{ Y }] = await drawn('count: 1, length: 2, outputs: { X: "1", Y: "valid(X[i * 1])" }');
  expect(Y).toEqual([0, 0]);
});

test('a test that expects nothing is drawn again', async () => {
  const tests = await drawn('count: 30, length: 1, inputs: { A: { min: 0, max: 9 } }, outputs: { X: "A[i] == 3 ? 1 : NA" }');
  expect(tests.map(({ A: values }) => values)).toEqual(Array(30).fill([3]));
});

test.each([
  ['outputs:\n    X: "i + Q[i]"', 'Q'],
  ['outputs:\n    X: i + Q[i]', 'Q'],
  ['outputs:\n    X: >-\n      i > 0\n      ? 1\n      : nope', 'nope'],
  ['outputs: { X: "NA" }', 'outputs'],
  ['outputs: { X: [1] }', '[1]'],
  ['count: 5', 'generate'],
  ['inputs: { A: { min: 3, max: 1 } }\n  outputs: { X: "i" }', '1'],
  ['inputs: { A: { min: 0.5, max: 1 } }\n  outputs: { X: "i" }', '0.5'],
  ['inputs: { A: { min: 0 } }\n  outputs: { X: "i" }', '{ min: 0 }'],
  ['inputs: { A: { oneOf: [] } }\n  outputs: { X: "i" }', 'oneOf'],
  ['inputs: { A: { oneOf: [1], gaps: 2 } }\n  outputs: { X: "i" }', '2'],
  ['inputs: { A: { oneOf: [1] } }\n  outputs: { a: "i" }', '"i"'],
])('%j is at fault in %s', async (recipe, place) =>
  expect(await problemsIn(`generate:\n  ${recipe}\n`)).toEqual([['bad-value', place]]),
);

test('costly tests get their 1,000 draws each, up to a size limit', async () => {
  const formula = `i || A[0] > 1 ? NA : 1${' + 0'.repeat(450)}`;
  const recipe = (count) => `count: ${count}, length: 100, inputs: { A: { min: 1, max: 700 } }, outputs: { X: "${formula}" }`;
  expect((await drawn(recipe(8))).map(({ A: values }) => values[0])).toEqual(Array(8).fill(1));
  expect(await problemsIn(`generate: { ${recipe(100)} }`)).toEqual([['too-large', 'outputs']]);
});

test('no test hides another of the same name', async () => {
  const listed = ['generated 1', 'a', 'a', 'a (2)', 'test 6'].map((name) => `{ name: ${name} }`);
  const { tests } = await puzzleOf(`tests: [${listed}, {}]\ngenerate: { count: 2, outputs: { X: "i" } }`);
  const names = ['generated 1', 'a', 'a (3)', 'a (2)', 'test 6', 'test 6 (2)', 'generated 1 (2)', 'generated 2'];
  expect(names.map((_, index) => [tests.nameAt(index), tests.at(index).name])).toEqual(names.map((name) => [name, name]));
});
