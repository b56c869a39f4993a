import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const COUNTER = `limits: { cycles: 1000000000 }\n${tilesText('0,0: { type: constant, out: [E], value: 1 }', '1,0: { type: plus, in: [W], out: [E], keep: true }', '2,0: { type: out, in: [W], stream: X }')}`;
/** Beside the digits of a tile's value, on its pill. */
const PILL = [7, 17];

test('a newcomer opens a sample, solves it and sees a score', async ({ vscode }) => {
  await vscode.command('Hexpuzzle: Open Sample');
  await vscode.pick('First wire');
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
  await vscode.command('Hexpuzzle: Open Sample');
  await vscode.pick('First wire');
  expect((await vscode.board('puzzles/01-first-wire.hexpuzzle')).onDisk()).toBe(solved);
});

test('a sample solution brings its puzzle along', async ({ vscode }) => {
  await vscode.command('Hexpuzzle: Open Sample');
  await vscode.pick('Sort pairs: solution');
  const board = await vscode.board('solutions/17-sort-pairs/par.hexpuzzle');
  await board.button('Play').click();
  await expect(board.status).toContainText('Passed all 101 tests');
});

test('Step shows values on the board and in the streams, and Reset clears them', async ({ vscode }) => {
  const board = await vscode.open('step.hexpuzzle', `tests: [{ inputs: { A: [4, NA, 6] }, outputs: { X: [4, 7] } }]\n${WIRE}`);
  await expect(board.status).toHaveText('Cycle 0');
  await expect(board.chosen('Play speed')).toHaveText('4 cycles/s');
  await board.button('Step').click();
  await expect(board.status).toHaveText('Cycle 1');
  await expect.poll(() => board.inkAt('0,0', ...PILL, ['live'])).toBe('live');
  expect(await board.inkAt('1,0', ...PILL, ['live'])).toBeUndefined();

  for (let cycle = 2; cycle <= 4; cycle++) await board.button('Step').click();
  await expect(board.status).toHaveText('Failed test "test 1" at cycle 4: stream X, position 2: expected 7, got 6');
  expect(await board.streamRows()).toEqual([
    ['#', 'A input', 'X expected', 'X actual'],
    ['1', '4', '4', '4'],
    ['2', 'NA', '7', '✗ 6'],
    ['3', '6', '', ''],
  ]);

  await board.button('Reset').click();
  await expect(board.status).toHaveText('Cycle 0');
  expect((await board.streamRows())[1]).toEqual(['1', '4', '4', '']);
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
});

test('a failure in another test is named, and can be watched', async ({ vscode }) => {
  const board = await vscode.open(
    'other.hexpuzzle',
    `tests:\n  - { name: easy, inputs: { A: [1] }, outputs: { X: [1] } }\n  - { name: hard, inputs: { A: [8] }, outputs: { X: [8, 9] } }\n${WIRE}`,
  );
  await board.button('Play').click();
  const failure = /^Failed test "hard": stream X, position 2: expected 9, got nothing; the board stalled at cycle 4$/;
  await expect(board.status).toHaveText(failure);
  await board.button('Watch it fail').click();
  await expect.poll(async () => (await board.streamRows())[1]).toEqual(['1', '8', '8', '8']);
  await expect(board.status).toHaveText(failure);
  await expect(board.chosen('Test')).toHaveText('hard');

  await board.choose('Test', 'easy');
  await expect(board.status).toHaveText('Cycle 0');
  expect((await board.streamRows())[1]).toEqual(['1', '1', '1', '']);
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
});

test('values glide along links, unless reduced motion is set', async ({ vscode }) => {
  vscode.configure({ 'workbench.reduceMotion': 'off' });
  const board = await vscode.open('glide.hexpuzzle', COUNTER);
  await board.canvas.evaluate((canvas) => {
    const context = canvas.getContext('2d');
    const fillText = context.fillText.bind(context);
    window.drawnAt = new Set();
    context.fillText = (text, x, ...rest) => (
      text === '1' && rest[0] < 1 && rest[0] > 0 && window.drawnAt.add(x),
      fillText(text, x, ...rest)
    );
  });
  const placesBetweenTiles = () => board.canvas.evaluate(() => [...window.drawnAt].filter((x) => x > 0 && x < 83).length);

  await vscode.page.emulateMedia({ reducedMotion: 'reduce' });
  await board.click('0,1');
  await board.press('. . .');
  await expect(board.status).toHaveText('Cycle 3');
  await board.pointOf('0,0');
  expect(await placesBetweenTiles()).toBe(0);
  await vscode.page.emulateMedia({ reducedMotion: 'no-preference' });
  await board.press('Shift+Enter');
  await expect.poll(placesBetweenTiles).toBeGreaterThan(3);
  vscode.configure({});
});
