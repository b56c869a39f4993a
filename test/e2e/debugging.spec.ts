import fs from 'node:fs';
import { RUNNING_TOTAL } from '../support/boards';
import { expect, test } from './fixtures';

test('the canvas alone goes back, explains a value, plots it and replays an edit', async ({ vscode }) => {
  const board = await vscode.open('travel.hexpuzzle', RUNNING_TOTAL);
  await board.button('Go to First Mismatch').click();
  await expect(board.status).toContainText('at cycle 5: stream X, position 3: expected 8, got 16');

  await board.button('✗ 16').click();
  const why = board.frame.getByRole('region', { name: 'Why' });
  await expect(why.getByRole('listitem').nth(1)).toHaveText('16 Plus 1,0 cycle 4 4 (kept) + 9 + 3.');
  await board.button('Show or Hide Waveforms').click();
  await board.click('1,0');
  await board.press('Shift+W');
  const waves = board.frame.getByRole('region', { name: 'Waveforms' });
  await expect(waves.getByRole('listitem')).toHaveText(['A input 5', 'B input 1', 'X output 16', 'Plus 1,0 21']);

  await why.getByRole('button', { name: 'Item 3 of stream B' }).click();
  await expect(board.status).toHaveText('Cycle 3');
  await expect(board.description).toContainText('In on 2,-1');
  expect((await board.streamRows()).map((row) => row.at(-1)).slice(1, 3)).toEqual(['2', '']);
  await board.frame.getByRole('slider', { name: 'Timeline' }).press('ArrowRight');
  await expect(board.status).toHaveText('Cycle 4');

  await board.click('0,0');
  await board.choose('Stream', 'B');
  await board.click('1,0');
  await expect(board.description).toContainText(/Plus on 1,0.*Value 22/);
  await expect(board.status).toHaveText('Cycle 4');
  await expect(why).toBeHidden();
  await board.expectNothingStale();

  await board.button('Export as CSV').click();
  await expect(vscode.quickInput).toHaveValue(/travel\.csv$/);
  await vscode.quickInput.press('Enter');
  const csv = board.file.replace(/hexpuzzle$/, 'csv');
  await expect
    .poll(() => fs.existsSync(csv) && fs.readFileSync(csv, 'utf8'))
    .toMatch(/^cycle,"input A","input B","output X","plus 1,0"\n1,,1,,\n2,,1,,2\n3,,9,2,4\n4,,1,4,22\n$/);
});

test('F5 debugs the board in front, with breakpoints that follow their tile', async ({ vscode }) => {
  const { page } = vscode;
  const board = await vscode.open('debug.hexpuzzle', RUNNING_TOTAL);
  await board.click('1,0');
  await board.press('b');
  await board.fill('Condition', 'value > 2');
  // These change the breakpoint's line, while no text editor is there to move it.
  await board.click('1,0');
  await board.press('Shift+D Home Home Enter Shift+D PageDown PageDown Enter');
  await board.press('Delete ControlOrMeta+z');
  await expect(board.button('Toggle Breakpoint')).toHaveAttribute('aria-pressed', 'true');
  await board.click('0,-1');
  await board.press('c F5');
  await expect(board.status).toHaveText('Cycle 3 · Plus on 1,0 made 4');
  const toolbar = page.locator('.debug-toolbar');
  await vscode.expectVariable(/1,0 Plus\s*=\s*4/);

  await toolbar.getByRole('button', { name: 'Step Back' }).click();
  await expect(board.status).toHaveText('Cycle 2');
  await toolbar.getByRole('button', { name: 'Step Into' }).click();
  await expect(board.status).toContainText('Cycle 3 · observe');
  await board.button('Step').click();
  await board.button('Step').click();
  await vscode.expectVariable(/1,0 Plus\s*=\s*16/);
  await expect(page.locator('.debug-call-stack .stack-frame')).toContainText('Cycle 4');
  const watch = board.frame.getByRole('checkbox', { name: 'Stop if value changes' });
  await watch.click();
  await expect(page.locator('.debug-breakpoints')).toContainText('value of 0,-1 in debug.hexpuzzle');

  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.click();
  await toolbar.getByRole('button', { name: 'Continue' }).first().click();
  await expect(board.status).toHaveText('Cycle 5 · Plus on 1,0 made 21');
  await expect(vscode.textEditor).toContainText(/keep:\strue\s}\s*1,0\s=\s21,\skept\s21/);
  await vscode.textEditor.click();
  await page.locator('.debug-call-stack .stack-frame').click();
  await vscode.command('Remove All Breakpoints');
  await expect(watch).not.toBeChecked();
  await toolbar.getByRole('button', { name: 'Continue' }).first().click();
  await expect(page.locator('.exception-widget')).toContainText('expected 8, got 16');
  await expect(page.locator('.tabs-container .tab')).toHaveCount(2);
  await toolbar.getByRole('button', { name: 'Stop' }).click();
  await expect(toolbar).toBeHidden();
  await vscode.command('View: Show Explorer');
});
