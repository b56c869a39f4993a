import { expect, test } from 'vitest';
import { partView } from '../../../src/features/parts/shelf';
import { openEditor } from '../../../test/support/editor-driver';
import { cells, set } from '../../../test/support/gestures';
import { load, tilesText } from '../../../test/support/load';

const PLUS = tilesText('0,0: { type: plus }');
const OLD_PUZZLE = `format: 1\ntests: [{ outputs: { X: [1] } }]\n${PLUS}`;
const GATE = `format: 2\n${tilesText('0,0: { type: equal, needsAll: true }')}`;
const FORBIDS = 'A puzzle in format 1 forbids needsAll';

test('a sandbox is raised to format 2 by its first tile that needs all', async () => {
  const board = await openEditor(`format: 1\n${PLUS}`);
  board.editor.edits.act(set('needsAll', true));
  expect(await board.text()).toBe(`format: 2\n${tilesText('0,0: { type: plus, needsAll: true }')}`);
});

test.each([
  ['a setting', ({ edits }) => edits.act(set('needsAll', true))],
  ['a paste', ({ clipboard }) => clipboard.requestPaste('  3,3: { type: equal, needsAll: true }\n')],
  ['a pasted part', ({ clipboard }) => clipboard.requestPaste('  3,3: { type: custom, file: gate.hexpuzzle }\n')],
])('a format 1 puzzle refuses %s that needs all', async (_name, attempt) => {
  const board = await openEditor(OLD_PUZZLE, { others: { 'gate.hexpuzzle': GATE } });
  attempt(board.editor);
  expect(await board.text()).toBe(OLD_PUZZLE);
  expect(board.notice).toContain(FORBIDS);
});

test('the palette says why a part cannot be placed', async () => {
  const board = await openEditor(OLD_PUZZLE);
  expect(board.editor.palette.refusalOf({ type: 'custom', part: partView('gate.hexpuzzle', await load(GATE)) })).toContain(
    FORBIDS,
  );
});

test('a tile that has a forbidden property can be wired and mended', async () => {
  const head = 'format: 2\nlimits: { forbid: [keep] }\n';
  const board = await openEditor(head + tilesText('0,0: { type: plus, keep: true }'));
  board.editor.edits.act({ kind: 'cyclePort', cells: cells('0,0'), port: 4 });
  board.editor.edits.act(set('keep', false));
  expect(await board.text()).toBe(head + tilesText('0,0: { type: plus, in: [W] }'));
});

test('a strict test shows that it runs on after its last value', async () => {
  const wire = tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: out, in: [W], stream: X }',
    '5,5: { type: random }',
  );
  const board = await openEditor(
    `format: 2\nlimits: { strict: true, cycles: 3 }\ntests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n${wire}`,
  );
  const seen = [];
  for (let step = 0; step < 3; step++) {
    board.editor.debugging.control('step');
    await board.text();
    const { awaitsSilence, progress } = board.editor.run.frame.value;
    seen.push(awaitsSilence ? 'awaits silence' : progress.kind);
  }
  expect(seen).toEqual(['running', 'awaits silence', 'passed']);
});
