import { afterEach, expect, test, vi } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { BackgroundCheck } from './background-check';

afterEach(() => vi.useRealTimers());

/** Each test expects its one input back. */
function puzzleWith(tile) {
  const tests = [1, 0, 2, 3].map((value) => ({ inputs: { A: [value] }, outputs: { X: [value] } }));
  const tiles = tilesText('0,0: { type: in, out: [E], stream: A }', `1,0: ${tile}`, '2,0: { type: out, in: [W], stream: X }');
  return puzzleOf(
    `tests: ${JSON.stringify(tests)}\n${tiles}  2,-1: { type: constant, out: [SW], value: 2, speed: 1, repeat: 1 }`,
  );
}

test('the test that failed last is reported first, and gives way to an earlier one that fails', async () => {
  const failingLast = await puzzleWith('{ type: min, in: [NE, W], out: [E] }');
  const failingFirst = await puzzleWith('{ type: max, in: [NE, W], out: [E] }');
  const failingAll = await puzzleWith('{ type: minus, in: [NE, W], out: [] }');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Every slice then does just one piece.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const reported = [];
  const check = new BackgroundCheck(() => reported.push(check.standing.test));
  const reportsFor = (puzzle) => {
    check.follow(puzzle, true, 0);
    vi.runAllTimers();
    return [...new Set(reported.splice(0))];
  };
  const reports = [failingLast, failingAll, failingLast, failingFirst].map(reportsFor);
  clock.mockRestore();
  expect(reports).toEqual([[3], [3, 0], [3], [0]]);
});

test('work ahead is reported only for the puzzle that is then followed, and is not done twice', async () => {
  const passing = await puzzleWith('{ type: equal, in: [W], out: [E] }');
  const failing = await puzzleWith('{ type: max, in: [NE, W], out: [E] }');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reported = [];
  const check = new BackgroundCheck(() => reported.push(check.standing.kind));
  check.workAhead(passing);
  vi.runAllTimers();
  expect(check.standing).toBeUndefined();
  check.follow(failing, true, 0);
  vi.runAllTimers();
  expect(reported.splice(0)).not.toContain('passed');

  check.workAhead(passing);
  vi.runAllTimers();
  const testAt = vi.spyOn(passing.tests, 'at');
  check.follow(passing, true, 0);
  expect(reported).toEqual(['passed']);
  expect(testAt).not.toHaveBeenCalled();
});
