import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const BOARD = 'board: { radius: 2 }\n';
const withTiles = (...lines) => BOARD + tilesText(...lines);

const CHAIN = ['-1,0: { type: constant, out: [E] }', '0,0: { type: equal, in: [W], out: [E] }', '1,0: { type: plus, in: [W] }'];

test('tiles are copied as lines of a file, and pasted at the cursor', async () => {
  const board = await openEditor(withTiles('0,0: { type: plus, out: [E] }', '1,0: { type: min, in: [W] }'));
  board.press('Ctrl+a');
  let text;
  board.editor.clipboard.copy((copied) => (text = copied));
  expect(text).toBe('  0,0: { type: plus, out: [E] }\n  1,0: { type: min, in: [W] }\n');
  board.click('0,1');
  board.editor.clipboard.requestPaste(text);
  expect(await board.text()).toBe(`${BOARD}tiles:\n${text}  0,1: { type: plus, out: [E] }\n  1,1: { type: min, in: [W] }\n`);
  expect(board.selected).toEqual(['0,1', '1,1']);
});

test("pasting straight after a cut puts everything back, the neighbours' ports included", async () => {
  const board = await openEditor(withTiles(...CHAIN));
  board.editor.perform({ kind: 'cut' });
  expect(await board.text()).toBe(withTiles('-1,0: { type: constant }', '1,0: { type: plus }'));
  board.editor.perform({ kind: 'paste' });
  expect(await board.text()).toBe(withTiles(...CHAIN));
});

test('a cut is pasted at the cursor once that has moved', async () => {
  const board = await openEditor(withTiles(...CHAIN));
  board.editor.perform({ kind: 'cut' });
  board.press('PageDown');
  board.editor.perform({ kind: 'paste' });
  expect(await board.text()).toBe(
    withTiles('-1,0: { type: constant }', '1,0: { type: plus }', '0,1: { type: equal, in: [W], out: [E] }'),
  );
});

test('a copy that has fixed tiles is pasted without them, on its own cells', async () => {
  const puzzle = `${BOARD}fixed:\n  ${CHAIN[0]}\n`;
  const solved = puzzle + tilesText(...CHAIN.slice(1));
  const source = await openEditor(solved);
  source.press('Ctrl+a');
  source.editor.perform({ kind: 'copy' });
  await source.text();
  expect(source.host.clipboard).toContain('constant');

  const board = await openEditor(puzzle + tilesText());
  board.click('-1,2');
  board.editor.clipboard.requestPaste(source.host.clipboard);
  expect(await board.text()).toBe(solved);
});

test('copying nothing says so, and leaves the clipboard alone', async () => {
  const board = await openEditor(withTiles());
  board.host.clipboard = 'mine';
  board.editor.perform({ kind: 'cut' });
  await board.text();
  expect([board.notice, board.host.clipboard]).toEqual(['No tile is selected.', 'mine']);
});

test.each([
  ['tiles', CHAIN[0], withTiles(CHAIN[0].replace('-1,0', '0,0'))],
  ['no tiles', 'hello', withTiles()],
])('a save straight after a paste of %s waits for it, and then happens', async (_, pasted, saved) => {
  const board = await openEditor(withTiles());
  board.host.saved = undefined;
  board.editor.clipboard.requestPaste(pasted);
  expect(board.key('Ctrl+s').toVsCode).toBe(false);
  await board.text();
  expect(board.host.saved).toBe(saved);
});

test('a pasted tile that needs format 2 raises the file to it, in the same undo step', async () => {
  const before = `format: 1\n${withTiles('1,0: { type: plus }')}`;
  const board = await openEditor(before);
  board.click('0,1');
  board.editor.clipboard.requestPaste('  0,0: { type: min, needsAll: true }\n');
  expect(await board.text()).toBe(`format: 2\n${withTiles('1,0: { type: plus }', '0,1: { type: min, needsAll: true }')}`);
  await board.host.undo();
  expect(await board.text()).toBe(before);
});
