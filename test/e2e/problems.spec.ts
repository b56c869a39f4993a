import fs from 'node:fs';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

/** On the badge of a tile at fault, beside its exclamation mark. */
const BADGE = [5, -36];

test('a broken limit is in Problems and on its tile, and the board can still be edited', async ({ vscode }) => {
  const board = await vscode.open(
    'limit.hexpuzzle',
    `limits: { ports: { in: 1 } }\n${tilesText('0,0: { type: plus, in: [W] }', '1,0: { type: plus }')}`,
  );
  await board.click('0,0', 'NE');
  await expect(board.status).toHaveText('Cannot run until 1 error is mended');
  await expect(board.button('Play')).toBeDisabled();
  await expect.poll(() => board.inkAt('0,0', ...BADGE, ['error'])).toBe('error');
  expect(await board.inkAt('1,0', ...BADGE, ['error'])).toBeUndefined();

  await vscode.command('View: Toggle Problems');
  const problem = vscode.page.locator('.markers-panel').getByText('This puzzle allows 1 in port on a tile; this one has 2.');
  await expect(problem).toBeVisible();
  await board.click('0,0', 'NE');
  await expect(problem).toBeHidden();
  await expect(board.status).toHaveText('Cycle 0');
  await vscode.command('View: Toggle Panel Visibility');
});

test('a file that is not UTF-8 shows the cause, and is never rewritten', async ({ vscode }) => {
  const bytes = Buffer.from('format: 1\ntitle: Café\n', 'latin1');
  const board = await vscode.open('Latin-1.hexpuzzle', bytes);
  await expect(board.frame.getByRole('alert')).toContainText('not UTF-8');
  await board.place('Plus', '0,2');
  await expect(board.frame.getByText('must be mended first')).toBeVisible();
  await vscode.page.keyboard.press('ControlOrMeta+s');
  await board.button('Open as Text').click();
  await expect(vscode.page.locator('.statusbar')).toContainText('Ln 2,');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
  expect(fs.readFileSync(board.file)).toEqual(bytes);
});
