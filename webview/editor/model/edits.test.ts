import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

test('edits are shown at once, and build on each other before the host answers', async () => {
  const board = await openEditor(tilesText());
  board.press('p x ArrowRight n');
  expect([board.shown, board.host.text]).toEqual([{ '0,0': 'multiply', '1,0': 'min' }, tilesText()]);
  expect(await board.text()).toBe(tilesText('0,0: { type: multiply }', '1,0: { type: min }'));
  expect(board.editor.edits.arePending.value).toBe(false);
});

test('a pending edit that the host refuses is taken back with its reason, and later ones stand', async () => {
  const board = await openEditor(tilesText());
  board.host.setText(tilesText('0,0: { type: min }'));
  board.press('p ArrowRight x');
  expect(board.shown).toEqual({ '0,0': 'plus', '1,0': 'multiply' });
  expect(await board.text()).toBe(tilesText('0,0: { type: min }', '1,0: { type: multiply }'));
  expect(board.shown).toEqual({ '0,0': 'min', '1,0': 'multiply' });
  expect(board.notice).toBe('There is already a tile on 0,0.');
});

test('Save and Undo queue behind a pending edit', async () => {
  const board = await openEditor(tilesText());
  board.press('p');
  expect(board.key('Ctrl+s').toVsCode).toBe(false);
  board.press('x Ctrl+z');
  expect(await board.text()).toBe(tilesText('0,0: { type: plus }'));
  expect(board.host.saved).toBe(tilesText('0,0: { type: plus }'));
  expect(board.key('Ctrl+s').toVsCode).toBe(true);
});

test('a broken text keeps its last board in view, and takes no edit', async () => {
  const board = await openEditor(tilesText('0,0: { type: plus }'));
  await board.host.setText('tiles: [');
  board.press('Delete');
  expect([board.shown, board.edits]).toEqual([{ '0,0': 'plus' }, []]);
  expect(board.notice).toBe('The text has an error that must be mended first.');
  expect(board.key('Ctrl+s').toVsCode).toBe(false);
});

const CONSTANT = tilesText('0,0: { type: constant }');
const DRAFT = { kind: 'setProperty', cells: [{ q: 0, r: 0 }], name: 'value', value: 5 };

test('a draft goes to the host and the saved view, and never into the file', async () => {
  const board = await openEditor(CONSTANT);
  board.editor.draft.set(DRAFT);
  await board.host.setText(`# note\n${CONSTANT}`);
  expect(await board.text()).toBe(`# note\n${CONSTANT}`);
  expect([board.host.draft, board.savedView.draft]).toEqual([DRAFT, DRAFT]);
  board.editor.draft.set(undefined);
  await board.text();
  expect([board.host.draft, board.savedView.draft]).toEqual([undefined, undefined]);
});

test('a draft from before a reload is applied once', async () => {
  const board = await openEditor(CONSTANT, { savedView: { draft: DRAFT } });
  expect(await board.text()).toBe(tilesText('0,0: { type: constant, value: 5 }'));
  expect(board.savedView.draft).toBeUndefined();
  board.host.undo();
  expect(await board.text()).toBe(CONSTANT);
});
