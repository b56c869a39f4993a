import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

test('a puzzle is solved by keyboard alone, and each cell is described', async ({ vscode }) => {
  const board = await vscode.open(
    'pairs.hexpuzzle',
    fs.readFileSync(path.join(ROOT, 'samples/puzzles/28-pair-sums.hexpuzzle'), 'utf8'),
  );
  await expect(board.canvas).toBeFocused();
  await expect(board.description).toHaveText('0,0, empty.');
  await board.press('p ArrowLeft ArrowLeft w ArrowRight ArrowRight ArrowRight ArrowRight Enter');
  await expect(board.score).toContainText('Test "example" fails: stream X, position 1: expected 3, got 1');
  await board.press('ArrowLeft 2 ArrowLeft ArrowLeft w PageUp PageDown Enter');
  await expect(board.description).toContainText(
    'Plus on 0,0, in W NW, out E. First value in cycle 3; carries A[≤i-2]. Its operands arrive 1 cycle out of step.',
  );
  await expect(board.score).toContainText('All 101 tests pass');

  for (const [key, cell] of [
    ['Home', '0,-1'],
    ['End', '-1,0'],
    ['ArrowDown', '-1,1'],
    ['ArrowUp', '-1,0'],
  ]) {
    await board.press(key);
    await expect(board.description).toContainText(cell);
  }
  await board.press('?');
  await expect(board.frame.getByRole('dialog', { name: 'Keys' })).toContainText('Rotate Clockwise');
  await board.press('Escape');
  await expect(board.canvas).toBeFocused();
});

test('digits go by physical key, one line of a Windows file changes, and VS Code keeps its own keys', async ({ vscode }) => {
  const text = (fields) =>
    `\uFEFF# mine\r\nboard: { radius: 2, holes: ["0,0"] }\r\ntiles:\r\n  1,0: { type: plus${fields} } # sum\r\n  2,0: {TYPE: min}`;
  const board = await vscode.open('keys.hexpuzzle', text(''));
  await expect(board.description).toContainText('Plus on 1,0');
  await board.canvas.focus();
  await board.press('Shift+Digit1 Shift+Digit2 Shift+Digit2 Shift+Digit3 Shift+Digit3 Shift+Digit3 Digit7');
  await board.expectSaved(text(', in: [NE], out: [E], speed: 7'));

  const azerty = [
    { key: '&', code: 'Digit1' },
    { key: '6', code: 'Digit6', shiftKey: true },
  ];
  const german = [{ key: '"', code: 'Digit2', shiftKey: true }];
  const numericPad = [
    { key: '3', code: 'Numpad3' },
    { key: 'ArrowLeft', code: 'Numpad4', modifierNumLock: true },
  ];
  for (const key of [...azerty, ...german, ...numericPad]) await board.canvas.dispatchEvent('keydown', key);
  await board.expectSaved(text(', in: [NE, SW, NW], speed: 3'));

  const sideBar = vscode.page.locator('.part.sidebar');
  await board.press('ControlOrMeta+b');
  await expect(sideBar).toBeHidden();
  await board.press('ControlOrMeta+b ControlOrMeta+1');
  await expect(sideBar).toBeVisible();
  await board.canvas.press('ControlOrMeta+p');
  await expect(vscode.quickInput).toBeFocused();
  await vscode.page.keyboard.type('r2');
  await expect(vscode.quickInput).toHaveValue('r2');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
});

test("with instantKeys off, keys go through VS Code's bindings, and still leave text fields alone", async ({ vscode }) => {
  vscode.configure({ 'hexpuzzle.instantKeys': false });
  const board = await vscode.open('bound.hexpuzzle', 'tiles:\n');
  await board.click('0,0');
  await expect(async () => {
    const reachedVsCode = await board.canvas.evaluate((canvas) => {
      let reached = false;
      window.addEventListener('keydown', () => (reached = true), { once: true });
      canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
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
