import { afterEach, beforeEach, expect, test, vi } from 'vitest';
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

test('a worker that does not answer is ended after 10 seconds, and its script is not tried again', async () => {
  const outcome = scripts.outcomeOf(jobOf('a'));
  workers[0].onMessage(7);
  await vi.advanceTimersByTimeAsync(9_999);
  expect(workers[0].isEnded).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(await outcome).toEqual({ failure: { message: 'In test 7, the script was stopped after 10 seconds.' } });
  expect(await scripts.outcomeOf(jobOf('a'))).toBe(await outcome);
  expect(workers).toMatchObject([{ jobs: ['a'], isEnded: true }]);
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
