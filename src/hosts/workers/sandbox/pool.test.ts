import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { filesOf } from '../../../../test/support/load';
import { Library } from '../../../text/format/library';
import { ScriptWatch } from '../../../text/script/script-watch';
import { Scripts } from '../../../text/script/scripts';
import { inWorkers } from './pool';

const jobOf = (script) => ({ script, count: 9, seed: 1, streams: { in: [], out: ['X'] } });
let workers, scripts;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  scripts = new Scripts(
    inWorkers((listener) => {
      const worker = { ...listener, jobs: [], isEnded: false };
      workers.push(worker);
      return { post: ({ script }) => worker.jobs.push(script), end: () => Object.assign(worker, { isEnded: true }) };
    }),
  );
});
afterEach(() => vi.useRealTimers());

test('a worker that does not answer is ended after 10 seconds, and its script is not tried again at once', async () => {
  const outcome = scripts.outcomeOf(jobOf('a'));
  workers[0].onMessage(7);
  await vi.advanceTimersByTimeAsync(9_999);
  expect(workers[0].isEnded).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(await outcome).toMatchObject({
    failure: { message: expect.stringMatching(/^In test 7, the script was stopped after 10 seconds/) },
  });
  expect(await scripts.outcomeOf(jobOf('a'))).toBe(await outcome);
  expect(workers).toMatchObject([{ jobs: ['a'], isEnded: true }]);
});

test.each([
  ['ran out of time', () => vi.advanceTimersByTimeAsync(10_000)],
  ['lost its worker', () => workers[0].onError('no memory')],
])('a script that %s is tried again by a later load of the same text', async (_, fail) => {
  const library = new Library({ ...filesOf({}), scripts });
  const text = 'format: 2\ntests: [{ outputs: { X: [1] } }]\ngenerate: { count: 1, script: a }\n';
  const failing = library.load('p.hexpuzzle', text);
  await vi.advanceTimersByTimeAsync(0);
  await fail();
  expect((await failing).runnable).toBe(false);
  expect(await library.load('p.hexpuzzle', text)).toBe(await failing);

  await vi.advanceTimersByTimeAsync(5000);
  const passing = library.load('p.hexpuzzle', text);
  await vi.advanceTimersByTimeAsync(0);
  workers[1].onMessage({ tests: ['{"in":[],"out":[["X",[2]]]}'] });
  expect((await passing).runnable).toBe(true);
});

test("a failure that is the script's own is remembered", async () => {
  const outcome = scripts.outcomeOf(jobOf('a'));
  workers[0].onMessage({ failure: { message: 'It threw.' } });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(scripts.known(jobOf('a'))).toBe(await outcome);
});

test('a script runs once for all who ask, and its worker serves the next', async () => {
  const stopper = new AbortController();
  const asked = [scripts.outcomeOf(jobOf('a')), scripts.outcomeOf(jobOf('a'), stopper.signal)];
  stopper.abort();
  workers[0].onMessage({ tests: ['one'] });
  expect(await asked[0]).toEqual({ tests: ['one'] });
  void scripts.outcomeOf(jobOf('b'));
  expect(workers).toMatchObject([{ jobs: ['a', 'b'], isEnded: false }]);
});

test('a script that has been typed over is stopped, and nobody hears of it', async () => {
  const heard = [];
  const watch = new ScriptWatch(scripts, (outcome) => heard.push(outcome));
  for (const script of ['a', 'a', 'b']) watch.follow(jobOf(script));
  workers[1].onMessage({ tests: ['b'] });
  await vi.advanceTimersByTimeAsync(0);
  expect([heard, workers[0].isEnded, scripts.known(jobOf('a'))]).toEqual([[{ tests: ['b'] }], true, undefined]);
});

test('only a few run at once, and the wait does not count towards the deadline', async () => {
  const outcomes = ['a', 'b', 'c', 'd'].map((script) => scripts.outcomeOf(jobOf(script)));
  expect(workers.length).toBe(3);
  await vi.advanceTimersByTimeAsync(15_000);
  workers[3].onMessage({ tests: [] });
  expect(await outcomes[3]).toEqual({ tests: [] });
});
