import { expect, test } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { Machine } from './machine';
import { TestRun } from './test-run';

const LIMIT = 100_000;

/** A strict test that expects silence, on a board that speaks once its counter is above 5,000. */
async function hastyRun(step) {
  const tiles = tilesText(
    `0,0: { type: constant, out: [E], value: ${step} }`,
    '1,0: { type: plus, in: [W], out: [E], keep: true }',
    '3,-1: { type: constant, out: [SW], value: 5000 }',
    '2,0: { type: less-than, in: [NE, W], out: [E] }',
    '3,0: { type: equal, in: [W], out: [E], ignoreZeros: true }',
    '4,0: { type: out, in: [W], stream: X }',
  );
  const { board } = await puzzleOf(`tests: [{ outputs: { X: [] } }]\n${tiles}`);
  const listed = { name: 't', inputs: new Map(), outputs: new Map([['X', []]]), strict: true };
  const machine = new Machine(board, 0, { outputsOnly: true });
  return { ...atOnce(new TestRun(machine, listed, LIMIT, true).finishing()), ran: machine.cycle };
}

test('a counter that runs away from its goal ends a strict test early', async () => {
  const { verdict, ran } = await hastyRun(-1);
  expect(verdict).toBe('pass');
  expect(ran).toBeLessThan(100);
});

test('a counter that will reach its goal is waited for', async () => {
  expect(await hastyRun(1)).toMatchObject({ verdict: 'mismatch', cycles: 5005 });
});
