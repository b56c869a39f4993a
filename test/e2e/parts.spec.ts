import fs from 'node:fs';
import path from 'node:path';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const TESTS = 'board: { radius: 2 }\ntests: [{ name: sums, inputs: { A: [1, 2] }, outputs: { X: [1, 3] } }]\n';
const SUMS = tilesText(
  '-1,0: { type: in, out: [E], stream: A }',
  '0,0: { type: plus, in: [W], out: [E], keep: true }',
  '1,0: { type: out, in: [W], stream: X }',
);

test('a selection becomes a part, which the palette offers and a double-click opens', async ({ vscode }) => {
  const board = await vscode.open('whole.hexpuzzle', TESTS + SUMS);
  await board.click('0,0');
  await board.press('ControlOrMeta+a');
  await board.button('Extract to custom tile').click();
  await expect(vscode.page.locator('.quick-input-message')).toContainText('The delay grows by 2 cycles.');
  await vscode.quickInput.fill('Total <b>');
  await vscode.quickInput.press('Enter');
  await expect(board.score).toContainText('Cycles6');

  await board.place('Total <b>', '0,1');
  await board.click('0,1', 'W');
  await expect(board.chosen('W stream')).toHaveText('A');
  await board.canvas.dblclick({ position: await board.pointOf('0,0') });
  expect((await vscode.board('parts/total-b.hexpuzzle')).onDisk()).toContain('keep: true');
  fs.rmSync(path.join(vscode.folder, 'parts'), { recursive: true });
});

test('an author adds generated tests, and is told of a wrong formula and of a listed test that disagrees', async ({ vscode }) => {
  const board = await vscode.open('generate.hexpuzzle', TESTS + SUMS);
  await board.button('Edit puzzle').click();
  await board.frame.getByText('Generated tests', { exact: true }).click();
  await board.button('Add generated tests').click();
  const warnings = board.frame.getByRole('group', { name: 'Disagreements' });
  await expect(warnings.last()).toHaveText('Test "sums" expects 3 at position 2 of X, but the formula gives 2.');

  await board.fill('X formula', 'Q[i]');
  await expect(board.frame.locator('.field-error')).toContainText('Q');
  await board.fill('X formula', 'A[i] + (i > 0 ? X[i - 1] : 0)');
  await expect(warnings).toHaveCount(0);
  await board.fill('A from', '3');
  await expect(board.frame.getByRole('group', { name: 'Sample draws' }).getByRole('row').nth(1)).toContainText('X369121518');
  await expect(board.score).toContainText('All 101 tests pass');
});
