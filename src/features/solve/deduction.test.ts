import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../../test/support/load';
import { invert, INVERTIBLE } from './bounds';
import { Deduction } from './deduction';
import { Floor } from './floor';
import { Judge } from './judge';
import { plainKind } from './program';
import { RangeTree } from './range-tree';
import { paired } from './rows';
import { Steps } from './steps';
import { programFor } from './term';
import { vocabularyFor } from './vocabulary';

const small = fc.integer({ min: -4, max: 4 });
const range = fc
  .tuple(fc.oneof(small, fc.constant(-Infinity)), fc.oneof(small, fc.constant(Infinity)))
  .filter(([a, b]) => a <= b);
const boundsOf = (ranges) => ({
  least: Float64Array.from(ranges, ([least]) => least),
  most: Float64Array.from(ranges, ([, most]) => most),
});

test('an operation run backwards admits just the operands that give a wanted result', () => {
  const knowns = fc.oneof(small, fc.constant(NaN));
  const property = fc.property(fc.constantFrom(...INVERTIBLE), range, knowns, fc.boolean(), (op, wanted, known, isFirst) => {
    const bounds = boundsOf([[0, 0]]);
    const isPossible = invert(op, boundsOf([wanted]), Float64Array.of(known), isFirst, true, bounds);
    for (let operand = -9; operand <= 9; operand++) {
      const result = isFirst ? paired(op, known, operand) : paired(op, operand, known);
      expect(isPossible && operand >= bounds.least[0] && operand <= bounds.most[0]).toBe(
        result >= wanted[0] && result <= wanted[1],
      );
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test('a range tree finds the rows that a scan does', () => {
  const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
  const value = fc.oneof({ arbitrary: small, weight: 40 }, fc.constant(NaN));
  const property = fc.property(fc.array(three(value), { maxLength: 80, size: 'max' }), three(range), (rows, ranges) => {
    const entries = rows.map((row, index) => ({ index, values: Float64Array.from(row) }));
    const found = [];
    new RangeTree(entries, 3).forEachWithin(boundsOf(ranges), ({ index }) => found.push(index));
    const isWithin = (row) =>
      row.every((each, step) => Number.isNaN(each) || (each >= ranges[step][0] && each <= ranges[step][1]));
    expect(found.sort((a, b) => a - b)).toEqual([...rows.keys()].filter((index) => isWithin(rows[index])));
  });
  fc.assert(property, { numRuns: 50 });
});

test.each([
  ['max(A[i], 4) * (B[i] - 3) + (i > 0 ? A[i - 1] : 0)', 'max multiply minus plus constant constant'],
  ['min(A[i], B[i]) * 0.5 - max(A[i], 7)', 'min multiply minus max constant constant'],
  ['A[i] * 6 + 2 > max(B[i], 3)', 'multiply plus greater-than max constant constant constant'],
])('deduces %s with just its own tiles', async (formula, types) => {
  const tiles = { in: 2, out: 1 };
  for (const type of types.split(' ')) tiles[type] = (tiles[type] ?? 0) + 1;
  const inputs = '{ A: { min: -20, max: 20 }, B: { min: -20, max: 20 } }';
  const puzzle = await puzzleOf(
    `limits: { tiles: ${JSON.stringify(tiles)} }\ngenerate: { count: 30, inputs: ${inputs}, outputs: { X: "${formula}" } }`,
  );
  const judge = new Judge(puzzle);
  const vocabulary = vocabularyFor(puzzle, Floor.of(puzzle, []), judge.tests);
  const deduction = new Deduction(vocabulary, Steps.of(judge.tests, 'X', false), 50_000);
  for (const _ of deduction.run(4)) if (deduction.hits.length > 0) break;
  const program = programFor(deduction.hits[0], plainKind('out', { stream: 'X' }), false);
  expect(judge.simulate(program)).toHaveProperty('ends');
});
