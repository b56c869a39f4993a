import { expect, test } from 'vitest';
import { played } from '../../test/support/classics';
import { attemptsIn, withoutOtherPuzzles, historyAfterStarting, toEarlierAttempt, toLaterAttempt } from './history';

const attempt = (seconds, id = '2x1:11', ...moves) => ({ midEnd: played('net', id, ...moves), seconds });
const clocks = (history) => attemptsIn(history).map(({ seconds }) => seconds);

test('stepping back and on visits the attempts in order, and stops at each end', () => {
  const last = historyAfterStarting([attempt(2), attempt(1)], attempt(3));
  const first = toEarlierAttempt(toEarlierAttempt(last));
  expect([clocks(first), toEarlierAttempt(first), toLaterAttempt(last)]).toEqual([[1, 2, 3], undefined, undefined]);
  expect(toLaterAttempt(toLaterAttempt(first))).toEqual(last);
});

test('no number of new games pushes out one that has moves', () => {
  let history = historyAfterStarting([], attempt(0, '2x1:11', 'half 0,0'));
  for (let count = 1; count <= 100; count++)
    history = historyAfterStarting([history.present, ...history.earlier], attempt(count));
  expect([history.earlier.length, history.earlier[0].seconds, history.earlier.at(-1).seconds]).toEqual([30, 99, 0]);
});

test('a file gets only the attempts at its own puzzle', () =>
  expect(clocks(withoutOtherPuzzles(historyAfterStarting([attempt(2), attempt(1, '2x1:22')], attempt(3))))).toEqual([3, 2]));
