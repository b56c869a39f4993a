import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { suiteStateText } from '../engine/result-text';
import { recordOutputs } from './record';
import { Session } from './session';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const copying = (name, A, X = A) => ({ name, inputs: { A }, outputs: { X } });
const withTests = (...tests) => puzzleOf(`tests: ${JSON.stringify(tests)}\n${WIRE}`);

function sessionOn(puzzle, runnable = true) {
  const shown = [];
  const session = new Session({ anchorAt: (path) => () => path });
  session.listeners.add({ changed: () => shown.push(status()) });
  const status = () =>
    Object.values(suiteStateText(session.progress, session.playthrough?.shown.cycle ?? 0))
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

test('slow play hurries through the silence that ends a strict test, though the board never rests', async () => {
  const rules = `format: 2\nlimits: { strict: true, cycles: 5000 }\ntests: ${JSON.stringify([copying('one', [1, 2])])}\n`;
  const { session, shown } = sessionOn(await puzzleOf(`${rules}${WIRE}  0,2: { type: random }\n`));
  session.play();
  vi.advanceTimersByTime(5000);
  expect(shown).toContain('Cycle 10');
  expect(shown.at(-1)).toMatch(/^Passed.* 3 cycles/);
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
  await vi.waitFor(() => expect(session.playthrough.head.cycle).toBeGreaterThan(1000));
  session.pause();
  expect([session.playing, session.progress.kind]).toEqual([false, 'running']);
});

test('a change while playing resets the run, says so, and keeps to the chosen test', async () => {
  const [first, second] = [copying('first', [1, 2]), copying('second', [1, 2])];
  const { session, status } = sessionOn(await withTests(first, second));
  session.chooseTest(1);
  session.play();
  session.load(await withTests(second, first), true);
  expect([status(), session.playing, session.interrupted, session.test]).toEqual(['Cycle 0', false, true, 0]);
});

test('a change while paused replays to the same cycle, with the same seed, also by way of boards that stop short', async () => {
  const { session, status } = sessionOn(await withTests(copying('t', [1, 2, 3, 4])));
  session.seek(3);
  const { seed } = session;
  session.load(await withTests(copying('t', [5, 6, 7, 8])), false);
  expect(status()).toBe('Cycle 0');
  session.load(await withTests(copying('t', [5], [6])), true);
  expect(status()).toMatch(/^Failed test "t" at cycle 2/);
  session.load(await withTests(copying('t', [5, 6, 7, 8])), true);
  expect([status(), session.seed, session.interrupted]).toEqual(['Cycle 3', seed, false]);
  expect(session.playthrough.shown.outputs[0]).toMatchObject({ count: 2, last: 6 });
});

test('a change after a pass starts over, and one after a failure stays at its cycle', async () => {
  const { session, status } = sessionOn(await withTests(copying('t', [1, 2, 3], [1, 9, 3])));
  session.toFailure();
  expect(status()).toMatch(/^Failed test "t" at cycle 3/);
  session.load(await withTests(copying('t', [1, 2, 3])), true);
  expect(status()).toBe('Cycle 3');
  session.step();
  expect(status()).toMatch(/^Passed/);
  session.load(await withTests(copying('t', [1, 2, 4])), true);
  expect(status()).toBe('Cycle 0');
});

test('going to the first mismatch changes to the test that has it', async () => {
  const { session, status } = sessionOn(await withTests(copying('good', [1]), copying('bad', [1, 2, 3], [1, 5, 3])));
  session.toFailure();
  expect([session.test, session.playthrough.shown.cycle]).toEqual([1, 3]);
  session.stepBack();
  expect(status()).toBe('Cycle 2');
});

test('a breakpoint that lies beyond a stall is still reached', async () => {
  const puzzle = await puzzleOf(tilesText('0,0: { type: constant, value: 1 }'));
  const { session, status } = sessionOn(puzzle);
  session.marks.setBreakpoints({ tiles: [{ tile: puzzle.board.tiles[0], condition: 'cycle == 500' }] });
  for (const expected of ['Cycle 500', 'Done at cycle 10000: the board stalled at cycle 2']) {
    session.play();
    vi.runAllTimers();
    expect(status()).toBe(expected);
  }
});

test('the furthest cycle visited leaves out what was only looked ahead at', async () => {
  const { session } = sessionOn(await withTests(copying('t', [1, 2, 3], [1, 2, 3, 4])));
  expect(session.playthrough.furthestVisited).toBe(0);
  session.seek(3);
  session.stepBack();
  expect([session.playthrough.furthestVisited, session.playthrough.timeline.reached]).toEqual([3, 256]);
});

test('the log has each line once, however often its cycle is run, and a reset empties it', async () => {
  const puzzle = await withTests(copying('t', [4, 5, 6]));
  const { session } = sessionOn(puzzle);
  session.marks.setBreakpoints({ tiles: [{ tile: puzzle.board.tiles[0], logMessage: 'read {value}' }] });
  for (const command of ['step', 'step', 'stepBack', 'step']) session[command]();
  expect(session.playthrough.log.lines).toEqual([
    { cycle: 1, text: 'read 4' },
    { cycle: 2, text: 'read 5' },
  ]);
  session.reset();
  expect(session.playthrough.log.lines).toEqual([]);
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

test('the background verdict is always that of the seed that the run has', async () => {
  const toss = tilesText('0,0: { type: random, out: [E], useSeed: false, max: 1 }', '1,0: { type: out, in: [W], stream: X }');
  const { session } = sessionOn(await puzzleOf(`tests: [{ outputs: { X: [1] } }]\n${toss}`));
  const verdicts = new Set();
  for (let seed = 0; seed < 20; seed++) {
    vi.spyOn(Math, 'random').mockReturnValueOnce(seed / 20);
    session.reset();
    session.play();
    vi.runAllTimers();
    expect(session.background.standing.kind).toBe(session.progress.kind);
    verdicts.add(session.progress.kind);
  }
  vi.restoreAllMocks();
  expect([...verdicts].sort()).toEqual(['failed', 'passed']);
});

test('under strict, silence is recorded, a busy board is recorded whole, and an endless one is refused', async () => {
  const recorded = async (...tiles) =>
    recordOutputs(
      await puzzleOf(`format: 2\nlimits: { strict: true }\ntests: [{ inputs: { A: [1] } }]\n${tilesText(...tiles)}`),
      0,
      0,
    );
  const OUT = '1,0: { type: out, in: [W], stream: X }';
  expect(await recorded(OUT)).toEqual({ outputs: new Map([['X', []]]) });
  expect(await recorded('0,0: { type: constant, out: [E], repeat: 3 }', '5,5: { type: random }', OUT)).toEqual({
    outputs: new Map([['X', [0, 0, 0]]]),
  });
  expect((await recorded('0,0: { type: constant, out: [E] }', OUT)).refusal).toContain('does not stop writing');
});
