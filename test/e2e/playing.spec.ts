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
  const board = await vscode.board('solutions/08-sort-pairs/par.hexpuzzle');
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
  await board.button('Zoom in').click();
  const [paused, view] = [await board.status.textContent(), await board.pointOf('2,0')];

  await vscode.open('elsewhere.hexpuzzle', '');
  const back = await vscode.open('counter.hexpuzzle');
  await expect(back.status).toHaveText(paused);
  expect(await back.pointOf('2,0')).toEqual(view);
  expect((await back.streamRows()).at(-1)).toEqual(['100000', '100000']);
});

test('a change on disk resets a playing board, and it says so', async ({ vscode }) => {
  const board = await vscode.open('checkout.hexpuzzle', COUNTER);
  await board.button('Play').click();
  await expect(board.status).toHaveText(/^Cycle [1-9]/);
  vscode.write('checkout.hexpuzzle', `title: Another version\n${COUNTER}`);
  await expect(board.frame.getByRole('heading', { name: 'Another version' })).toBeVisible();
  await expect(board.status).toHaveText('Cycle 0 · the board changed, so the run was reset');
});
