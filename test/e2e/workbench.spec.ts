import fs from 'node:fs';
import path from 'node:path';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';
import { END_OF_TEXT } from './keys';

const withTiles = (...lines) => `board: { radius: 2 }\n${tilesText(...lines)}`;

test('the board and the text beside it follow each other, and quick edits in both survive', async ({ vscode }) => {
  const board = await vscode.open('beside.hexpuzzle', withTiles('0,0: { type: plus }', '1,0: { type: min }'));
  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.getByText('min').click();
  await expect(board.frame.getByRole('heading', { name: 'Min' })).toBeVisible();
  await board.click('0,0');
  await expect(vscode.page.locator('.line-numbers.active-line-number')).toHaveText('3');
  await expect(board.canvas).toBeFocused();

  await vscode.textEditor.click();
  await board.press(END_OF_TEXT);
  await vscode.page.keyboard.insertText('title: ');
  await board.click('0,0');
  await vscode.textEditor.click();
  await board.press(END_OF_TEXT);
  // The board's keys are sent as events, so that the focus stays in the text while both edit at once.
  const cyclePorts = async () => {
    for (const digit of [1, 2, 3, 4, 5]) await board.canvas.dispatchEvent('keydown', { code: `Digit${digit}`, shiftKey: true });
  };
  await Promise.all([vscode.page.keyboard.type('Typed meanwhile', { delay: 15 }), cyclePorts()]);
  await expect(board.frame.getByRole('heading', { name: 'Typed meanwhile' })).toBeVisible();
  // The text editor has the focus, and saves only what has reached it.
  await expect(vscode.textEditor).toContainText(/SW,\sW]/);
  await board.expectSaved(
    `${withTiles('0,0: { type: plus, in: [NE, E, SE, SW, W] }', '1,0: { type: min }')}title: Typed meanwhile`,
  );
});

test('an unsaved edit survives another tab, a rename, a reload and a split', async ({ vscode }) => {
  const { page } = vscode;
  await vscode.open('other.hexpuzzle', '');
  let board = await vscode.open('a-unsaved.hexpuzzle', withTiles('0,0: { type: constant }'));
  const stillThere = () => expect(board.description).toContainText('Constant on 0,0, 11');
  await board.field('Value').fill('11');
  await page.getByRole('tab', { name: 'other.hexpuzzle' }).click();
  await page.getByRole('tab', { name: 'a-unsaved.hexpuzzle' }).click();
  await expect(vscode.activeTab).toHaveClass(/dirty/);

  await vscode.renameActiveFile('a-renamed.hexpuzzle');
  board = await vscode.board('a-renamed.hexpuzzle');
  await stillThere();

  // VS Code backs up unsaved text a moment after it changes, and a browser cannot hold a reload until then.
  const backups = path.join(vscode.home, 'profile', 'User', 'Backups');
  const isBackup = (entry) =>
    entry.isFile() && fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8').includes('a-renamed');
  await expect
    .poll(() => fs.existsSync(backups) && fs.readdirSync(backups, { recursive: true, withFileTypes: true }).some(isBackup))
    .toBe(true);
  const reloaded = page.waitForEvent('load');
  await vscode.command('Developer: Reload Window');
  await reloaded;
  board = await vscode.board('a-renamed.hexpuzzle');
  await stillThere();

  await vscode.command('View: Split Editor Right');
  await expect(page.locator('iframe.webview:visible')).toHaveCount(2);
  board = await vscode.board('a-renamed.hexpuzzle');
  await stillThere();
  await board.expectSaved(withTiles('0,0: { type: constant, value: 11 }'));
});
