import { expect, test } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { Machine } from './machine';
import { firstFailure } from './suite-check';

const TESTS = [
  { name: 'right', inputs: { A: [1, 2] }, outputs: { X: [1, 2] } },
  { name: 'wrong', inputs: { A: [1, 5, 3] }, outputs: { X: [1, 2, 3] } },
  { name: 'short', inputs: { A: [7] }, outputs: { X: [7, 8] } },
];
const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');

test.each([
  [0, 1, undefined],
  [0, 3, { result: { name: 'wrong', verdict: 'mismatch' }, outputs: [{ values: [1, 5] }] }],
  [2, 3, { result: { name: 'short', verdict: 'timeout', stalledAt: 4 }, outputs: [{ values: [7] }] }],
])('the first failure from test %i up to %i comes with the values that were written', async (from, to, expected) => {
  const puzzle = await puzzleOf(`tests: ${JSON.stringify(TESTS)}\n${WIRE}`);
  const run = atOnce(firstFailure(new Machine(puzzle.board, 0, { outputsOnly: true }), puzzle, { from, to }));
  expect({ run: run && { result: run.result, outputs: run.outputs } }).toMatchObject({ run: expected });
});
