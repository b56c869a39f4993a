import { tilesText } from '../support/load';
import { expect, test } from './fixtures';
import { END_OF_TEXT } from './keys';

const withTiles = (...lines) => `board: { radius: 2 }\n${tilesText(...lines)}`;

test('a gesture and a command of the context menu are one undo step each, and neither Save nor Undo overtakes an edit', async ({
  vscode,
}) => {
  const board = await vscode.open('undo.hexpuzzle', withTiles('0,0: { type: plus, in: [E] }'));
  await board.move('0,0', '1,0');
  await board.expectSaved(withTiles('1,0: { type: plus, in: [E] }'));

  await board.click('1,0', undefined, { button: 'right' });
  const item = vscode.page.getByRole('menuitem', { name: /Rotate Clockwise/ });
  // VS Code's menu ignores clicks in its first moments.
  await expect(async () => {
    await vscode.page.getByRole('menuitem', { name: 'Arrange' }).hover({ timeout: 1000 });
    await item.click({ timeout: 2000 });
    await expect(item).toBeHidden({ timeout: 500 });
  }).toPass();
  await expect(board.description).toContainText('in SE');
  // The menu gives the focus back a moment after it has closed.
  await expect(board.canvas).toBeFocused();
  await board.press('x ControlOrMeta+z');
  await expect(board.description).toContainText('Plus on 1,0, in SE');
  await board.expectSaved(withTiles('1,0: { type: plus, in: [SE] }'));

  await board.press('ControlOrMeta+z');
  await expect(board.description).toContainText('in E');
  await board.press('ControlOrMeta+z');
  await expect(board.description).toHaveText('1,0, empty.');
  await board.expectSaved(withTiles('0,0: { type: plus, in: [E] }'));
});

test('tiles are copied as text: between files, and to and from the text editor', async ({ vscode }) => {
  vscode.write('part.hexpuzzle', '');
  const lines = ['0,0: { type: plus, out: [E] }', '1,0: { type: custom, file: part.hexpuzzle }'];
  const source = await vscode.open('source.hexpuzzle', withTiles(...lines));
  await source.click('0,0');
  await source.press('ControlOrMeta+a ControlOrMeta+x');
  await source.expectSaved(withTiles());

  const board = await vscode.open('deeper/target.hexpuzzle', withTiles());
  await board.click('0,-1');
  await board.press('ControlOrMeta+v');
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  const pasted = ['0,-1: { type: plus, out: [E] }', '1,-1: { type: custom, file: ../part.hexpuzzle }'];
  await board.expectSaved(withTiles(...pasted));

  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.click();
  await board.press(`${END_OF_TEXT} ControlOrMeta+v`);
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  await board.expectSaved(withTiles(...pasted, ...lines));
  await board.press('ArrowUp ArrowUp ControlOrMeta+c');
  await board.click('-1,2');
  await expect(vscode.page.locator('.editor-group-container').first()).toHaveClass(/\bactive/);
  await board.press('Control+Alt+g');
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  await board.expectSaved(withTiles(...pasted, ...lines, '-1,2: { type: plus, out: [E] }'));
});
