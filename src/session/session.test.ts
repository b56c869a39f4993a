import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { puzzleOf, tilesText } from '../../test/support/load';
import { progressText } from './progress';
import { recordOutputs } from './record';
import { Session } from './session';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const copying = (name, A, X = A) => ({ name, inputs: { A }, outputs: { X } });
const withTests = (...tests) => puzzleOf(`tests: ${JSON.stringify(tests)}\n${WIRE}`);

function sessionOn(puzzle, runnable = true) {
  const shown = [];
  const session = new Session(() => shown.push(status()));
  const status = () =>
    Object.values(progressText(session.progress, session.run?.machine.cycle ?? 0))
      .join(' ')
      .trim();
  session.load(puzzle, runnable);
  // The background check tells of its result too.
  if (vi.isFakeTimers()) vi.runAllTimers();
  shown.length = 0;
  return { session, shown, status };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('slow play shows every cycle, and then the score of all tests', async () => {
  const { session, shown } = sessionOn(await withTests(copying('short', [1, 2]), copying('long', [1, 2, 3, 4])));
  session.play();
  vi.runAllTimers();
  expect(shown).toEqual(['Cycle 1', 'Cycle 2', 'Passed all 2 tests: 5 cycles, 2 tiles, 1 link']);
  expect(session.playing).toBe(false);
});

test('a test that fails out of sight fails the run', async () => {
  const { session, status } = sessionOn(await withTests(copying('seen', [1]), copying('unseen', [1, 2], [1, 3])));
  session.step();
  session.step();
  vi.runAllTimers();
  expect(status()).toBe('Failed test "unseen" at cycle 3: stream X, position 2: expected 3, got 2');
  expect(session.progress.test).toBe(1);
});

test('a stalled board goes straight to its verdict', async () => {
  const { session, shown } = sessionOn(await withTests(copying('t', [1], [1, 2])));
  session.play();
  vi.runAllTimers();
  expect(shown.slice(2)).toEqual([
    'Cycle 3',
    'Failed test "t": stream X, position 2: expected 2, got nothing; the board stalled at cycle 4',
  ]);
});

test('pause holds the cycle, play goes on from it, and reset goes back to 0', async () => {
  const { session, status } = sessionOn(await withTests(copying('t', [1, 2, 3, 4, 5, 6])));
  session.play();
  vi.advanceTimersToNextTimer();
  session.pause();
  vi.runAllTimers();
  expect(status()).toBe('Cycle 2');
  session.play();
  expect(status()).toBe('Cycle 3');
  session.reset();
  vi.runAllTimers();
  expect(status()).toBe('Cycle 0');
});

test('flat out, an endless run still yields to pause', async () => {
  vi.useRealTimers();
  const { session } = sessionOn(await puzzleOf(`limits: { cycles: 1000000000 }\n${tilesText('0,0: { type: random }')}`));
  session.setSpeed('flat out');
  session.play();
  await vi.waitFor(() => expect(session.run.machine.cycle).toBeGreaterThan(1000));
  session.pause();
  expect([session.playing, session.progress.kind]).toEqual([false, 'running']);
});

test('a change stops the run, says so, and keeps to the chosen test', async () => {
  const [first, second] = [copying('first', [1, 2]), copying('second', [1, 2])];
  const { session, status } = sessionOn(await withTests(first, second));
  session.chooseTest(1);
  session.play();
  session.load(await withTests(second, first), true);
  expect([status(), session.playing, session.interrupted, session.test]).toEqual(['Cycle 0', false, true, 0]);
});

test('a board with errors does not run', async () => {
  const { session, status } = sessionOn(await withTests(copying('t', [1])), false);
  session.step();
  session.play();
  expect([status(), session.playing]).toEqual(['Cycle 0', false]);
});

test('all tests rerun after a load, with no command', async () => {
  const { session } = sessionOn(await withTests(copying('a', [1]), copying('b', [1], [2])));
  vi.runAllTimers();
  expect(session.background.standing).toMatchObject({ kind: 'failed', test: 1 });
  session.load(await withTests(copying('a', [1]), { inputs: { A: [1] } }), true);
  expect(session.background.standing.kind).toBe('checking');
  vi.runAllTimers();
  expect(session.background.standing).toEqual({ kind: 'passed', count: 2, score: { cycles: 2, tiles: 2, links: 1 } });
});

test('recording takes all of a board that stops, and a value a step of one that does not', async () => {
  vi.useRealTimers();
  const tests = `tests: ${JSON.stringify([copying('t', [1, 2], [9])])}\n`;
  expect(await recordOutputs(await puzzleOf(tests + WIRE), 0, 0)).toEqual({ outputs: new Map([['X', [1, 2]]]) });
  const endless = tests + WIRE.replace('type: in, out: [E], stream: A', 'type: constant, out: [E], value: 7');
  expect(await recordOutputs(await puzzleOf(endless), 0, 0)).toEqual({ outputs: new Map([['X', [7, 7]]]), cutTo: 2 });
});
