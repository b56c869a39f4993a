import fs from 'node:fs';
import path from 'node:path';
import { PUZZLE, solution } from '../support/language';
import { expect, test } from './fixtures';
import { END_OF_TEXT, RENAME_FILE } from './keys';

test('a solution is typed, mended and renamed as text, and follows its puzzle', async ({ vscode }) => {
  const { page, textEditor } = vscode;
  const { keyboard } = page;
  const puzzle = vscode.write('typed/puzzles/sum.hexpuzzle', PUZZLE.replace('minus: 1', 'in: 1'));
  await vscode.open('typed/mine.hexpuzzle', solution('0,-1: { type: in, stream: A }', '').slice(0, -1));
  await vscode.command('View: Toggle Editor Type');
  await expect(page.locator('.codelens-decoration')).toContainText('Debug "small"');
  const [suggestion, error] = [page.locator('.suggest-widget.visible .monaco-list-row.focused'), page.locator('.squiggly-error')];

  await test.step('completion', async () => {
    await keyboard.press(END_OF_TEXT);
    await keyboard.press('Control+Space');
    await expect(suggestion).toContainText(/0,0.*links to/);
    await keyboard.press('Enter');
    await expect(suggestion).toContainText('equal');
    await keyboard.type('pl');
    await expect(suggestion).toContainText(/plus.*2 left/);
    await keyboard.press('Enter');
    await keyboard.insertText(', speed: 7');
    await expect(textEditor).toContainText('left: 0 In, 1 Plus');
  });

  await test.step('a quick fix and a hover', async () => {
    await expect(error).toBeVisible();
    await keyboard.press('ControlOrMeta+.');
    await expect(page.locator('.action-widget').first()).toContainText('Set the speed to 2');
    await keyboard.press('Enter');
    await expect(textEditor).toContainText('0,0: { type: plus, speed: 2, in: [W], out: [E] }');
    await textEditor.getByText('plus', { exact: true }).hover();
    await expect(page.locator('.monaco-hover:visible')).toContainText('W (in) from fixed In at -1,0');
  });

  await test.step('a stream is renamed in both files', async () => {
    await page.mouse.move(0, 0);
    for (const key of ['Escape', 'ArrowUp', 'End', 'ArrowLeft', 'ArrowLeft', 'F2']) await keyboard.press(key);
    await expect(page.locator('.rename-box input')).toBeFocused();
    await keyboard.type('Left\n');
    await expect(textEditor).toContainText('stream: Left');
    await expect.poll(() => fs.readFileSync(puzzle, 'utf8')).toContain('Left[i]');
  });

  await test.step('its definition opens as text, where an unsaved change counts', async () => {
    await keyboard.press('F12');
    await expect(vscode.activeTab).toContainText('sum.hexpuzzle');
    await expect(page.locator('.statusbar')).toContainText('Ln 9, Col 15');
    const tabs = page.locator('.tabs-container .tab');
    await expect(tabs).toHaveCount(2);
    await textEditor.getByText('plus', { exact: true }).dblclick();
    await keyboard.insertText('max');
    await tabs.first().click();
    await expect(textEditor).toContainText('left: 0 In, 2 Max');
    await expect(error).toBeVisible();
    await tabs.last().click();
    await vscode.command('View: Revert and Close Editor');
    await expect(error).toHaveCount(0);
  });

  await test.step('the path follows a rename, and is marked when its folder goes', async () => {
    const explorer = page.locator('.explorer-folders-view');
    await explorer.getByText('puzzles', { exact: true }).click();
    await keyboard.press(RENAME_FILE);
    await explorer.locator('input').fill('levels');
    await keyboard.press('Enter');
    await expect(textEditor).toContainText('puzzle: levels/sum.hexpuzzle');
    await expect(textEditor).toContainText('left: 0 In, 1 Plus');
    await expect(error).toHaveCount(0);
    fs.rmSync(path.join(vscode.folder, 'typed/levels'), { recursive: true });
    await expect(error).toBeVisible();
  });
});
