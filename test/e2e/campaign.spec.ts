import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixtures';

test('the walkthrough leads to a solved puzzle, and the Puzzles view follows the files', async ({ vscode }) => {
  const { page } = vscode;
  const remove = (folder) => fs.rmSync(path.join(vscode.folder, folder), { recursive: true, force: true });
  const row = (name) => page.getByRole('treeitem', { name });
  ['puzzles', 'solutions'].forEach(remove);

  await vscode.command('Hexpuzzle: Get Started');
  await page.getByRole('button', { name: 'Open the First Puzzle' }).click();
  const board = await vscode.board('solutions/01-first-wire/mine.hexpuzzle');
  await page.getByRole('tab', { name: 'Hexpuzzle', exact: true }).click();
  await expect(row(/^First wire, begun/)).toBeVisible();
  await board.drag('-1,0', '0,0', '1,0');
  await expect(row(/^First wire, at par/)).toContainText('22/22 cycles');

  await page.getByRole('button', { name: 'Save and Play Next' }).click();
  await expect(vscode.activeTab).toContainText('02-detour');
  expect(board.onDisk()).toContain('0,0: { type: equal, in: [W], out: [E] }');
  await expect(row(/^Next: Detour/)).toContainText('1 of 50 solved');

  await vscode.closeEditors();
  ['puzzles', 'solutions'].forEach(remove);
  await expect(row(/^Next: First wire/)).toContainText('0 of 50 solved');
  await page.getByRole('tab', { name: /^Explorer/ }).click();
});
