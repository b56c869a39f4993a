import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { COUNTER } from '../support/boards';
import { expect, test } from './fixtures';

test('a newcomer opens a sample, solves it and sees a score', async ({ vscode }) => {
  await vscode.pick('Hexpuzzle: Open Sample', 'First wire');
  const board = await vscode.board('puzzles/01-first-wire.hexpuzzle');
  const unsolved = board.onDisk();
  await expect(board.frame.getByText('Carry each value of A across the gap')).toBeVisible();
  await expect(board.paletteItem('Equal')).toHaveAccessibleName('Equal, 3 left');

  await board.place('Equal', '0,0');
  for (const port of ['W', 'E', 'E']) await board.click('0,0', port);
  await expect(board.score).toContainText('All 101 tests pass');
  await expect(board.score).toContainText('Cycles22 at par');
  await expect(board.paletteItem('Equal')).toHaveAccessibleName('Equal, 2 left');
  await board.button('Play').click();
  await expect(board.status).toHaveText('Passed all 101 tests: 22 cycles, 1 tile, 2 links');
  const solved = `${unsolved}  0,0: { type: equal, in: [W], out: [E] }\n`;
  await board.expectSaved(solved);
  await expect(board.status).toContainText('Passed');

  await vscode.closeEditors();
  await vscode.pick('Hexpuzzle: Open Sample', 'First wire');
  expect((await vscode.board('puzzles/01-first-wire.hexpuzzle')).onDisk()).toBe(solved);
});

test('a sample solution brings its puzzle along', async ({ vscode }) => {
  await vscode.pick('Hexpuzzle: Open Sample', 'Sort pairs: solution');
  const board = await vscode.board('solutions/17-sort-pairs/par.hexpuzzle');
  await board.button('Play').click();
  await expect(board.status).toContainText('Passed all 101 tests');
});

test('flat out can be paused, and the run outlives a hidden tab', async ({ vscode }) => {
  const board = await vscode.open('counter.hexpuzzle', COUNTER);
  await board.choose('Play speed', 'Flat out');
  await board.button('Play').click();
  await expect(board.status).toHaveText(/^Cycle \d{6,}$/);
  await board.button('Pause').click();
  await expect(board.button('Pause')).toBeDisabled();
  await board.button('Zoom In').click();
  const [paused, view] = [await board.status.textContent(), await board.pointOf('2,0')];

  await vscode.open('elsewhere.hexpuzzle', '');
  const back = await vscode.open('counter.hexpuzzle');
  await expect(back.status).toHaveText(paused);
  expect(await back.pointOf('2,0')).toEqual(view);
  expect((await back.streamRows()).at(-1)).toEqual(['100000', '100000']);
});

test('git checkout resets a playing board, and it says so; looking and playing change nothing', async ({ vscode }) => {
  const folder = path.dirname(vscode.write('repository/run.hexpuzzle', `title: Earlier\n${COUNTER}`));
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...words], {
      cwd: folder,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Earlier');
  vscode.write('repository/run.hexpuzzle', COUNTER);
  git('commit', '-qam', 'Later');

  const board = await vscode.open('repository/run.hexpuzzle');
  await board.click('1,0');
  await board.press('z ControlOrMeta+a Shift+Enter');
  await vscode.page.keyboard.down('Space');
  const before = await board.pointOf('0,0');
  await board.drag('1,0', '1,1');
  await vscode.page.keyboard.up('Space');
  expect(await board.pointOf('0,0')).not.toEqual(before);
  await expect(board.status).toHaveText(/^Cycle [1-9]/);
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
  expect(git('status', '--porcelain')).toBe('');

  git('checkout', '-q', 'HEAD~1');
  await expect(board.frame.getByRole('heading', { name: 'Earlier' })).toBeVisible();
  await expect(board.status).toHaveText('Cycle 0 · the board changed, so the run was reset');
  // A second repository would make git's commands ask which one is meant.
  fs.rmSync(path.join(folder, '.git'), { recursive: true });
});
