import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const noted = (...lines) => `format: 2\nnotes:\n${lines.map((line) => `  ${line}\n`).join('')}`;
const TILE = tilesText('0,0: { type: plus, label: sum }');

test('a note is read out, follows its tile at once, and is deleted after it', async () => {
  const board = await openEditor(noted('0,0: carry') + TILE);
  expect(board.description).toMatch(/^Plus "sum" on 0,0\. Note: carry/);
  board.press('m ArrowRight Enter');
  expect(board.description).toMatch(/^Plus "sum" on 1,0\. Note: carry/);
  board.press('Delete');
  expect(await board.text()).toBe(`${noted('1,0: carry')}tiles:\n`);
  board.press('Delete');
  expect([await board.text(), board.edits.length]).toEqual(['format: 2\ntiles:\n', 3]);
});

test('keys and a double click lead to the fields', async () => {
  const board = await openEditor(noted('0,0: carry') + TILE);
  const { wanted } = board.editor.captions;
  board.press('F2');
  expect(wanted.value).toBe('label');
  board.click('1,-1');
  board.editor.pointer.doubleClick(board.pointOf('1,-1'));
  expect([wanted.value, board.cursor]).toEqual(['note', '0,0']);
});

test("inside a custom tile, Constants have the values that it sets, and the part's notes are locked", async () => {
  const others = { 'p.hexpuzzle': noted('0,0: inner') + tilesText('0,0: { type: constant, value: 1, label: k }') };
  const board = await openEditor(`format: 2\n${tilesText('0,0: { type: custom, file: p.hexpuzzle, set: { k: 7 } }')}`, {
    others,
  });
  expect(board.description).toContain('k set to 7');
  board.press('Shift+i');
  await board.text();
  expect(board.description).toMatch(/^Constant "k" on 0,0, 7\..* Note: inner/);
  board.press('Shift+w Shift+o');
  await board.text();
  expect(board.editor.run.marks.value.pinTitles).toEqual(['Constant "k"']);
  board.press('Shift+i');
  await board.text();
  board.press('Delete');
  expect([board.notice, board.edits]).toEqual([expect.stringContaining('inside of a custom tile'), []]);
});
