import fs from 'node:fs';
import path from 'node:path';
import { SUMS } from '../support/boards';
import { expect, test } from './fixtures';

test('a selection becomes a part, which the palette offers and a double-click opens', async ({ vscode }) => {
  const board = await vscode.open('whole.hexpuzzle', SUMS);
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
