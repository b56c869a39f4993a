import { afterEach, expect, test, vi } from 'vitest';
import { BoardHost } from '../../test/support/board-host';
import { tilesText } from '../../test/support/load';

const COUNTER = tilesText('0,0: { type: constant, out: [E], value: 1 }', '1,0: { type: plus, in: [W], keep: true }');

async function opened(text) {
  vi.useFakeTimers();
  const updates = [];
  const host = new BoardHost(text, (message) => message.kind === 'update' && updates.push(message));
  await host.receive({ kind: 'ready' });
  return { host, updates };
}

const partsOf = (update) => ['board', 'test', 'marks'].filter((part) => update[part]);

afterEach(() => vi.useRealTimers());

test('a page is sent everything once, then only what changes, and everything again after a reload', async () => {
  const { host, updates } = await opened(COUNTER);
  await host.receive({ kind: 'control', command: 'step' });
  await host.receive({ kind: 'control', command: 'pause' });
  await host.receive({ kind: 'ready' });
  expect(updates.map((update) => [update.frame.cycle, partsOf(update)])).toEqual([
    [0, ['board', 'test', 'marks']],
    [1, []],
    [1, ['board', 'test', 'marks']],
  ]);
});

test('an edit is settled together with the board that holds it, and a refused one without', async () => {
  const { host, updates } = await opened(COUNTER);
  for (const [number, q] of [2, 0].entries())
    await host.receive({ kind: 'edit', number: number + 1, edit: { kind: 'place', cell: { q, r: 0 }, type: 'min' } });
  expect(updates.slice(1).map(({ settled, board }) => [settled, !!board])).toEqual([
    [1, true],
    [2, false],
  ]);
});

test('while playing, a page gets its next frame only once it has drawn the last', async () => {
  const { host, updates } = await opened(COUNTER);
  await host.receive({ kind: 'control', command: 'play' });
  vi.advanceTimersByTime(2000);
  expect(updates.map(({ frame }) => frame.cycle)).toEqual([0, 1]);
  await host.receive({ kind: 'drawn' });
  expect(updates.map(({ frame }) => frame.cycle)).toEqual([0, 1, 9]);
  host.dispose();
});
