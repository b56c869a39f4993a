import { expect, onTestFinished, test, vi } from 'vitest';
import { inBatches, inTurn, SLICE_MILLISECONDS } from './job';

test('pieces of work that are all ready at once still let a timer in after each slice', async () => {
  let now = Math.ceil(performance.now()) + SLICE_MILLISECONDS;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => vi.restoreAllMocks());
  const events = [];
  function work(item) {
    now += SLICE_MILLISECONDS;
    events.push(item);
    setTimeout(() => events.push('timer'));
    return item.toUpperCase();
  }
  expect(await inBatches(['a', 'b', 'c'], (item) => inTurn(() => work(item)))).toEqual(['A', 'B', 'C']);
  expect(events).toEqual(['a', 'timer', 'b', 'timer', 'c']);
});
