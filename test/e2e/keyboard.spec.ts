import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

test('a board opens with the focus, one line of a Windows file changes, and VS Code keeps its own keys', async ({ vscode }) => {
  const text = (fields) =>
    `\uFEFF# mine\r\nboard: { radius: 2, holes: ["0,0"] }\r\ntiles:\r\n  1,0: { type: plus${fields} } # sum\r\n  2,0: {TYPE: min}`;
  const board = await vscode.open('keys.hexpuzzle', text(''));
  await expect(board.canvas).toBeFocused();
  await expect(board.description).toContainText('Plus on 1,0');
  await board.press('Shift+Digit1 Digit7');
  await board.expectSaved(text(', in: [NE], speed: 7'));

  // First, since VS Code gives a webview the focus a moment late, which would close the quick input.
  await board.press('ControlOrMeta+p');
  await expect(vscode.quickInput).toBeFocused();
  await vscode.page.keyboard.type('r2');
  await expect(vscode.quickInput).toHaveValue('r2');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
  await board.press('Escape');

  const sideBar = vscode.page.locator('.part.sidebar');
  await board.canvas.press('ControlOrMeta+b');
  await expect(sideBar).toBeHidden();
  await board.press('ControlOrMeta+b');
  await expect(sideBar).toBeVisible();
});

test("with instantKeys off, keys go through VS Code's bindings, and still leave text fields alone", async ({ vscode }) => {
  vscode.configure({ 'hexpuzzle.instantKeys': false });
  const board = await vscode.open('bound.hexpuzzle', 'tiles:\n');
  await board.click('0,0');
  await expect(async () => {
    const reachedVsCode = await board.canvas.evaluate((canvas) => {
      let reached = false;
      window.addEventListener('keydown', () => (reached = true), { once: true });
      canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
      return reached;
    });
    expect(reachedVsCode).toBe(true);
  }).toPass();
  await board.press('c Shift+Digit2');
  await board.field('Value').fill('');
  await board.expectSaved(tilesText('0,0: { type: constant, in: [E] }'));
  await board.press('5 Enter');
  await board.expectSaved(tilesText('0,0: { type: constant, in: [E], value: 5 }'));
  vscode.configure({});
});
