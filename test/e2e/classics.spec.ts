import fs from 'node:fs';
import path from 'node:path';
import { ClassicPage } from './classic-page';
import { expect, test } from './fixtures';

test('a game gives its ID to the clipboard, and Ctrl+Q closes it without a trace', async ({ vscode }) => {
  const files = fs.readdirSync(vscode.folder);
  const game = await ClassicPage.play(vscode, 'Net');
  await game.enter('3x1:8a8');
  await game.click(1.5, 0.5, 'right');
  expect(await game.copiedId()).toBe('3x1:8a8');
  await game.press('Control+q');
  await expect(vscode.activeTab).toHaveCount(0);
  expect(fs.readdirSync(vscode.folder)).toEqual(files);
});

test('Fifteen: a click, the arrows and puzzle15, in a game that is saved and resumed', async ({ vscode }) => {
  const game = await ClassicPage.play(vscode, 'Fifteen');
  await game.enter('3x2:1,2,3,0,4,5');
  await game.press('Left Right');
  await game.click(2.5, 1.5);
  await expect(game.banner).toContainText('Solved in 4 moves');

  await game.enter("faces 'qnr;u' 2x3 facekeys", 'puzzle15…');
  await game.enter('3x2:1,2,3,0,4,5');
  await game.press('h');
  await expect(game.banner).toContainText('The valid keys are q n r ; u');
  await game.press('q n ControlOrMeta+z ControlOrMeta+s');
  const file = path.join(vscode.folder, 'fifteen.gridpuzzle');
  await expect(vscode.quickInput).toHaveValue(file);
  await vscode.quickInput.press('Enter');

  await expect(vscode.page.locator('.tabs-container .tab')).toHaveText([/fifteen.gridpuzzle/]);
  const saved = await ClassicPage.shown(vscode, 'fifteen.gridpuzzle');
  await expect(saved.moves).toHaveText('1 move');
  await saved.press('ControlOrMeta+y');
  await saved.click(2.5, 0.5);
  await saved.press('ControlOrMeta+s');
  const text = () => fs.readFileSync(file, 'utf8');
  await expect
    .poll(text)
    .toMatch(/^format: gridpuzzle 1\ngame: fifteen\nid: 3x2:1,2,3,0,4,5\n.*facekeys\n.*\n\nslide 1\nslide 2\nslide 3\n/);
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
});
