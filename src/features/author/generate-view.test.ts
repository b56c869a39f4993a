import { expect, test } from 'vitest';
import { FIRST_ACT, sampleText } from '../../../test/support/samples';
import { readFile } from '../../text/format/read/file';
import { generateView } from './generate-view';

const viewOf = (text) => generateView(readFile(text));
const withFormula = (formula, inputs, outputs) =>
  viewOf(`tests: [{ name: t, inputs: { a: [${inputs}] }, outputs: { x: [${outputs}] } }]
generate: { inputs: { A: { min: 0, max: 9 } }, outputs: { X: "${formula}" } }`);

test('shows what was written, in any spelling, and the tests that it draws', () => {
  const text = `Generate:
  length: 2
  inputs: { B: { one-of: [NA, 2], gaps: 0.5 }, A: &range { min: 3, max: 3 }, C: *range }
  OUTPUTS: { <<: { X: "A[i] * 2" } }`;
  const view = viewOf(text);
  expect(view).toMatchObject({
    count: 100,
    length: 2,
    inputs: [{ name: 'A' }, { name: 'B', gaps: 0.5, values: 'NA, 2' }, { name: 'C', values: { min: 3, max: 3, whole: true } }],
    outputs: [{ name: 'X', formula: 'A[i] * 2' }],
    disagreements: [],
  });
  expect(view.draws.map(({ outputs }) => outputs)).toEqual(Array(3).fill([['X', ['6', '6']]]));
});

test('tells a missing generate from a wrong one', () =>
  expect([viewOf('title: none'), viewOf('generate: { outputs: { X: "Q[i]" } }')]).toEqual([undefined, 'has errors']));

test.each([
  ['A[i] + 1', '1, 2', '2, 4', 'Test "t" expects 4 at position 2 of x, but the formula gives 3.'],
  ['A[i] > 0 ? A[i] : NA', '1, 0', '1, 0', 'Test "t" expects 0 at position 2 of x, but the formula gives nothing.'],
  ['A[i] + 0.2', '0.1', '0.3', undefined],
  ['A[i]', '1, NA, 2, 3', '1, 2', undefined],
  ['A[floor(i / 3)]', '1, 2', '1, 1, 1, 2, 2, 2', undefined],
])('%s on [%s] against [%s]', (formula, inputs, outputs, message) =>
  expect(withFormula(formula, inputs, outputs).disagreements[0]?.message).toBe(message),
);

test('a test too long to compare says so, and draws no false warning', () => {
  const values = Array(30_000).fill(1).join(', ');
  expect(withFormula('A[i]', values, values)).toMatchObject({ complete: false, disagreements: [] });
});

test("the first act's listed tests agree with its formulas", () => {
  for (const name of FIRST_ACT) {
    const text = sampleText(`puzzles/${name}.hexpuzzle`);
    expect(viewOf(text), name).toMatchObject({ complete: true, disagreements: [] });
  }
});

test.each([
  ['A[i]', '1, 2', []],
  ['valid(A[i]) ? A[i] : 0', '1, 2', []],
  ['A[i]', '1', ['Test "t" expects nothing at position 2 of X, but the formula gives 2.']],
  ['A[i]', '', ['Test "t" expects nothing at position 1 of X, but the formula gives 1.']],
  ['7', '7, 7, 7', ['Test "t" expects 7 at position 3 of X, but the formula gives nothing.']],
])('under strict, %s is compared with [%s] up to the end of the input', (formula, outputs, messages) => {
  const { disagreements } = viewOf(`format: 2
limits: { strict: true }
tests: [{ name: t, inputs: { A: [1, 2] }, outputs: { X: [${outputs}] } }, { inputs: { A: [3] } }]
generate: { inputs: { A: { min: 0, max: 9 } }, outputs: { X: "${formula}" } }`);
  expect(disagreements.map(({ message }) => message)).toEqual(messages);
});
