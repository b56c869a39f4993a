import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { cellId, cellName } from '../src/model/board/hex';
import { wiringOf } from '../src/run/timing/wiring';
import { puzzleOf as modelOf } from '../test/support/load';
import { fillClub, printColumns, puzzleOf } from './measure';
import { notesOf, test } from './probed-window';

const rounded = (value) => Math.round(value).toLocaleString('en');
const shown = ({ milliseconds, block }) => `${rounded(milliseconds)} (${rounded(block)})`;
const QUIET = 1500;

/** Leaves a command chosen in the Command Palette, so that Enter is all that remains. */
async function offer(vscode, title) {
  await vscode.page.keyboard.press('ControlOrMeta+p');
  await vscode.quickInput.fill(`>${title}`);
  await expect(vscode.page.locator('.quick-input-list .focused .label-name')).toHaveText(title);
}

/** From a key, or some other gesture, to the time that `ended` gives. */
async function after(vscode, gesture, ended) {
  await setTimeout(500);
  const since = Date.now();
  await (typeof gesture === 'string' ? vscode.page.keyboard.press(gesture) : gesture());
  return { milliseconds: (await ended()) - since, block: vscode.longestBlock(since) };
}

const pageStill = (vscode, selector) => async () => {
  await setTimeout(QUIET);
  return (await notesOf((await vscode.frameWith(selector)).locator(selector)).whenStill(QUIET)).busyAt;
};

/** Until an element of the workbench has such a text or value. */
const until =
  ({ page }, selector, pattern) =>
  async () => {
    const matches = ([within, source]) => {
      const element = document.querySelector(within);
      return new RegExp(source).test(element?.value ?? element?.textContent) && Date.now();
    };
    return (await page.waitForFunction(matches, [selector, pattern.source], { polling: 25 })).jsonValue();
  };

async function boardFeatures(vscode, tiles) {
  const name = `features-${tiles}`;
  const board = await vscode.open(`${name}.hexpuzzle`, puzzleOf(tiles));
  const notes = notesOf(board.canvas);
  const still = async () => (await notes.whenStill(600 + tiles / 8)).busyAt;
  const figures = {};
  const keys = async (row, sequence) => {
    await board.canvas.focus();
    const all = sequence.split(' ');
    for (const key of all.slice(0, -1)) await board.press(key);
    await still();
    figures[row] = await after(vscode, all.at(-1), still);
  };
  const command = async (row, title, ended = still) => {
    await offer(vscode, `Hexpuzzle: ${title}`);
    figures[row] = await after(vscode, 'Enter', ended);
  };

  await keys('Step', '.');
  await keys('Back One Cycle', '. . Shift+B');
  await keys('Next Phase', 'Shift+P');
  await keys('Why This Value?', '. y');
  await keys('Pin a waveform', 'Escape Shift+W');
  await keys('Toggle Breakpoint', 'b');
  const { board: model } = await modelOf(puzzleOf(tiles));
  await board.press(', b');
  await board.click(cellName(model.tiles[0]));
  await board.press('Shift+E');
  const [{ x, y }, box] = [await board.pointOf(cellName(model.tiles.at(-2))), await board.canvas.boundingBox()];
  figures['Route around the board'] = await after(vscode, () => vscode.page.mouse.click(box.x + x, box.y + y), still);
  await expect(board.frame.getByRole('group', { name: 'Proposal' })).toContainText(/Shortest: \d\d/);
  await board.press('Escape Escape');
  const timing = wiringOf(model);
  await board.click(cellName(model.tiles.findLast((tile) => timing.get(cellId(tile)).skew)));
  await keys('Balance Timing', 'Shift+T');
  await board.press('Escape Escape');
  await board.click(cellName(model.tiles[2]));
  await keys('Select All', 'Escape ControlOrMeta+a');
  await keys('Copy all', 'ControlOrMeta+c');
  await keys('Move all', 'm ArrowRight Enter');
  await keys('Rotate all', 'r');
  await keys('Undo that', 'ControlOrMeta+z');
  await keys('Delete all', 'ControlOrMeta+a Delete');
  await keys('Paste all', 'ControlOrMeta+v');
  await expect(board.score).toContainText('All 101 tests pass');
  await command('Edit the Puzzle', 'Edit the Puzzle');
  await command('Add a Test', 'Add a Test');

  await vscode.command('Hexpuzzle: Export as SVG…');
  await expect(vscode.quickItem('Still')).toBeVisible();
  figures['Export as SVG'] = await after(vscode, 'Enter', until(vscode, '.quick-input-box input', /\.svg$/));
  await setTimeout(500);
  await board.press('Escape');
  await expect(vscode.quickInput).toBeHidden();

  const other = vscode.write(`${name}-other.hexpuzzle`, puzzleOf(tiles).replaceAll('type: max', 'type: min'));
  await vscode.command('Hexpuzzle: Compare Board with…');
  await expect(vscode.quickInput).toHaveValue(/\/$/);
  await setTimeout(500);
  await vscode.quickInput.fill(other);
  figures['Compare, with both scores'] = await after(vscode, 'Enter', pageStill(vscode, 'main.comparison'));
  await vscode.closeEditors();

  const whole = await vscode.open(`${name}-whole.hexpuzzle`, puzzleOf(tiles));
  await whole.canvas.focus();
  await whole.press('ControlOrMeta+a');
  await vscode.command('Hexpuzzle: Extract to Custom Tile');
  await expect(vscode.page.locator('.quick-input-message')).toBeVisible();
  figures['Extract all to a custom tile'] = await after(
    vscode,
    'Enter',
    async () => (await notesOf(whole.canvas).whenStill(QUIET)).busyAt,
  );
  await vscode.closeEditors();
  return figures;
}

test('every other feature of the board', async ({ vscode }) => {
  const columns = [await boardFeatures(vscode, 1000), await boardFeatures(vscode, 10_000)];
  printColumns('ms until all is still (longest block of the host)', ['Feature', '1,000 tiles', '10,000 tiles'], columns, shown);
});

async function clubFeatures(vscode, count) {
  fillClub(vscode.folder, count, 1);
  await vscode.open('solutions/01-first-wire/par.hexpuzzle');
  await setTimeout(3000);
  const command = async (title, ended) => {
    await offer(vscode, title);
    return after(vscode, 'Enter', ended);
  };
  const scores = await command('Hexpuzzle: Show Scores', pageStill(vscode, 'main.scores'));
  await vscode.closeEditors();
  const puzzles = await command('Hexpuzzle: Focus on Puzzles View', until(vscode, '.sidebar', /Campaign\s*1 of \d+/));
  await vscode.command('Testing: Focus on Test Explorer View');
  const tests = await command('Test: Run All Tests', until(vscode, '.result-summary', /(\d{3,})\/\1\s*[\d.]+m?s/));
  return { 'Show Scores': scores, 'The Puzzles view': puzzles, 'Run All Tests': tests };
}

const clubs = [];
for (const count of [100, 1000]) {
  test(`a repository of ${count} solutions`, async ({ vscode }) => {
    if (clubs.push(await clubFeatures(vscode, count)) < 2) return;
    printColumns('ms (longest block of the host)', ['Feature', '100 solutions', '1,000 solutions'], clubs, shown);
  });
}

test('the solver and random puzzles', async ({ vscode }) => {
  const columns = [];
  for (const level of ['easy', 'hard']) {
    const blockIn = async (work) => {
      const since = Date.now();
      await work();
      await setTimeout(level === 'hard' ? 12_000 : 3000);
      return vscode.longestBlock(since);
    };
    await vscode.command('Hexpuzzle: Specific Random Puzzle…');
    await vscode.quickInput.fill(`${level}#1`);
    columns.push({
      'A random puzzle': await blockIn(() => vscode.page.keyboard.press('Enter')),
      Hint: await blockIn(() => vscode.command('Hexpuzzle: Hint: Reveal a Tile')),
      Solve: await blockIn(() => vscode.command('Hexpuzzle: Solve')),
    });
    await vscode.command('Notifications: Clear All Notifications');
    await vscode.closeEditors();
  }
  printColumns('Longest block of the host, ms', ['Feature', 'easy', 'hard'], columns);
});
