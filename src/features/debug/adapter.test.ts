import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { filesOf, load, tilesText } from '../../../test/support/load';
import { Session } from '../../run/session/session';
import { DebugAdapter } from './adapter';
import { SourceMap } from './source-map';
import { TileTracker } from './tile-tracker';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const expecting = (X) => `tests: [${JSON.stringify({ name: 't', inputs: { A: [1, 2, 3, 4] }, outputs: { X } })}]\n${WIRE}`;

/** A session that a board drives too, as in the extension. */
async function sharedRun(text) {
  const anchors = new TileTracker();
  const session = new Session(anchors);
  const debuggee = { session, anchors, setBreakpoints: () => undefined, close: () => undefined };
  async function edit(newText) {
    const loaded = await load(newText);
    debuggee.map = new SourceMap(loaded, filesOf({}).resolve);
    session.load(loaded.puzzle, loaded.runnable);
  }
  await edit(text);
  const events = [];
  const host = { showsBoard: true, idOf: (path) => path, pathOf: (id) => id, open: async () => debuggee };
  const adapter = new DebugAdapter(host, ({ event, body }) => {
    if (event === 'continued') events.push(event);
    if (event === 'stopped') events.push(`${body.description}${body.preserveFocusHint ? ', keeping the focus' : ''}`);
  });
  async function launch(options) {
    await adapter.receive({ command: 'launch', arguments: { program: 'main.hexpuzzle', stopOnEntry: true, ...options } });
    await adapter.receive({ command: 'configurationDone' });
  }
  function news() {
    vi.runAllTimers();
    return events.splice(0);
  }
  return { session, edit, launch, news };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ['in mid-run stays there', 3, {}, 'Cycle 3'],
  ['in mid-run stays there, though it would not stop on entry', 3, { stopOnEntry: false }, 'Cycle 3'],
  ['after a pass starts anew', 5, {}, 'Cycle 0'],
  ['for a named test starts anew', 3, { test: 't' }, 'Cycle 0'],
])('a launch %s', async (_name, cycle, options, expected) => {
  const { session, launch, news } = await sharedRun(expecting([1, 2, 3, 4]));
  session.seek(cycle);
  await launch(options);
  expect(news()).toEqual([expected]);
});

test('a step or a mend on the board replaces the stop that the client shows', async () => {
  const { session, edit, launch, news } = await sharedRun(expecting([1, 9, 3, 4]));
  const failure = 'Failed test "t" at cycle 3: stream X, position 2: expected 9, got 2';
  session.toFailure();
  await launch();
  expect(news()).toEqual([failure]);
  session.stepBack();
  session.step();
  expect(news()).toEqual(['continued', 'Cycle 2', 'continued', failure]);
  await edit(expecting([1, 2, 3, 4]));
  expect(news()).toEqual(['continued', 'Cycle 3, keeping the focus']);
  await edit(expecting([1, 2, 3, 5]));
  expect(news()).toEqual([]);
});
