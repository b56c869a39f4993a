import { expect, test } from 'vitest';
import { NA } from '../board/value';
import { compileFormula } from './formula';
import { FormulaError } from './parse';

const stream = (name, values, before) => [name.toLowerCase(), { name, before, at: (_step, index) => values[index] ?? NA }];
const vocabulary = {
  values: new Map([['i', (step) => step]]),
  streams: new Map([stream('A', [5, -7, NA]), stream('X', [100], 'i')]),
};

test.each([
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['(1 + 2) * -3', -9],
  ['10 - 3 - 2', 5],
  ['-7 % 3', -1],
  ['1e3 + .5', 1000.5],
  ['0 * -1', 0],
  ['1 / 0', NA],
  ['1e308 * 10', NA],
  ['(1 < 2) + (2 <= 2) + (3 > 4) + (4 >= 5) + (1 == 1) + (1 != 1)', 3],
  ['!0 + !5', 1],
  ['2 && 3', 1],
  ['0 || 0', 0],
  ['0 && NA', 0],
  ['NA || 2', 1],
  ['NA && 1', NA],
  ['NA < 1', NA],
  ['!NA', NA],
  ['NA ? 1 : 2', NA],
  ['i > 0 ? i == 1 ? 10 : 20 : 30', 10],
  ['i > 1 ? 1 : i > 0 ? 2 : 3', 2],
  ['abs(A[i]) + floor(-0.5)', 6],
  ['min(3, 1, 2) + MAX(a[0], 9)', 10],
  ['min(1, NA)', NA],
  ['valid(A[0]) + valid(A[2])', 1],
  ['A[i - 1] + X[i - 1]', 105],
  ['A[-1]', NA],
  ['A[0.5]', NA],
  ['A[9] + 1', NA],
])('at step 1, %s is %d', (text, value) => expect(compileFormula(text, vocabulary)(1)).toBe(value));

test.each([
  ['A[i] + Bee[i]', 'Bee', /Unknown stream "Bee"/],
  ['1 + j', 'j', /Unknown name "j"/],
  ['2 * A', 'A', /is a stream/],
  ['1 + sqrt(4)', 'sqrt', /Unknown function/],
  ['1 + abs(1, 2)', 'abs(1, 2)', /exactly one/],
  ['max(A[i] 3)', '3', /comma or an operator/],
  ['A[i], ', ',', /Unexpected/],
  ['min()', 'min()', /at least one/],
  ['1 + X[i]', 'X[i]', /earlier steps/],
  ['X[i + 1]', 'X[i + 1]', /earlier steps/],
  ['(1) ^ 2', '^', /no \^ operator/],
  ['~1', '~', /no ~ operator/],
  ['i = 1', '=', /write ==/],
  ['2 A[i]', 'A[i]', /operator is missing/],
  ['A[i', 'i', /Unclosed/],
  ['1 + "text"', '"text"', /not a number/],
  ['99999999999999999999', '99999999999999999999', /too large to be exact/],
  ['', '', /empty/],
  ['A.length', 'A.length', /Only a stream/],
  ['constructor.constructor("return 1")()', 'constructor.constructor("return 1")()', /Unknown function/],
  ['__proto__[0]', '__proto__', /Unknown stream/],
  ['this', 'this', /cannot stand/],
])('%s is at fault in %s', (text, place, message) => {
  const error = (() => {
    try {
      return compileFormula(text, vocabulary);
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(error).toBeInstanceOf(FormulaError);
  expect([text.slice(error.start, error.end), error.message]).toEqual([place, expect.stringMatching(message)]);
});
