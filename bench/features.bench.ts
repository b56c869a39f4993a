import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { fillClub, fillPack, PARTS, realBoard, SCALES } from './inputs';
import { printTable } from './measure';
import { notesOf, test } from './probed-window';

/** Leaves a command chosen in the Command Palette, so that Enter is all that remains. */
async function offer(vscode, title) {
  await vscode.page.keyboard.press('ControlOrMeta+p');
  await vscode.quickInput.fill(`>${title}`);
  await expect(vscode.page.locator('.quick-input-list .focused .label-name')).toHaveText(title);
}

/** Times features in one window, and prints them. An `ended` gives the time of the end, and the notes of the page if it has any. */
class Stopwatch {
  rows = [];

  constructor(vscode, settle = () => setTimeout(300)) {
    this.vscode = vscode;
    this.settle = settle;
  }

  /** From a key, or some other gesture. */
  async time(name, gesture, ended) {
    await this.settle();
    const since = Date.now();
    await (typeof gesture === 'string' ? this.vscode.page.keyboard.press(gesture) : gesture());
    const { busyAt, frames = [], updates = [], keys = [] } = await ended();
    const scripts = [...frames, ...[...updates, ...keys].map(({ script }) => script)];
    this.rows.push([name, busyAt - since, this.vscode.longestBlock(since), Math.max(0, ...scripts)]);
  }

  async command(name, title, ended) {
    await offer(this.vscode, title);
    await this.time(name, 'Enter', ended);
  }

  print() {
    printTable(
      `${test.info().title}: ms`,
      ['Feature', 'Until all is still', 'Longest block of the host', 'Longest script in the page'],
      this.rows,
    );
  }
}

/** Until a page has such an element, and has come to rest. */
const shows = (vscode, selector) => async () => {
  let frame;
  await expect(async () => (frame = await vscode.frameWith(selector))).toPass();
  const notes = notesOf(frame.locator(selector));
  return notes.whenStill(500).finally(notes.clear);
};

/** Until an element of the workbench has such a text or value. */
const says = (vscode, selector, pattern) => async () => {
  const matches = ([within, source]) =>
    [...document.querySelectorAll(within)].some((element) => new RegExp(source).test(element.value ?? element.textContent)) &&
    Date.now();
  const found = await vscode.page.waitForFunction(matches, [selector, pattern.source], { polling: 25, timeout: 300_000 });
  return { busyAt: await found.jsonValue() };
};

/** A step is some keys, a cell to click, or a button. */
async function take(board, step) {
  if (/^-?\d+,/.test(step)) await board.click(step);
  else if (step.startsWith('button ')) await board.button(step.slice('button '.length)).click();
  else await board.press(step);
}

/** The name, the steps, of which the last is timed, and a text that the page must then show. Each goes on from the one before. */
const RUNNING = [
  ['Back One Cycle', ['4,-4', 'Shift+B']],
  ['Step', ['.']],
  ['Next Phase', ['Shift+P']],
  ['Pin a waveform', ['.', 'Shift+W'], 'CSV'],
  ['Why This Value?', ['-12,7', 'y'], 'Why '],
  ['Toggle Breakpoint', ['Escape', '4,-4', 'b']],
  ['Run Back to a Breakpoint', ['Shift+V']],
  ['Look Inside Custom Tile', ['b', '6,-4', 'Shift+I']],
  ['Open a plot of a stream', ['Shift+O', 'button View output X']],
  ['Show it as a picture', ['button Picture'], 'pixels'],
  ['Step, with views and waveforms', ['4,-4', '.']],
];
const BUILDING = [
  ['Hide the timing', ['4,-4', 't']],
  ['Show the timing', ['t']],
  ['Move a tile with its wires', ['2,-3', 'm', 'ArrowLeft']],
  ['Lengthen a wire', ['Escape Escape', '2,-4', '='], 'cycles'],
  ['Swap Operands', ['Escape Escape', '4,-5', 'Shift+X']],
  ['Route across the board', ['Escape Escape', '7,-4', 'Shift+E', '-2,-1']],
  ['Balance Timing', ['Escape Escape', '5,-4', 'Shift+T']],
  ['Copy all', ['Escape Escape ControlOrMeta+a', 'ControlOrMeta+c']],
  ['Rotate all', ['r']],
  ['Delete all', ['Escape Escape ControlOrMeta+a', 'Delete']],
  ['Paste all', ['ControlOrMeta+v']],
  ['Edit the Puzzle', ['Escape', 'button Edit puzzle'], 'Generated tests'],
];

async function openRealBoard(vscode, scale) {
  for (const [name, text] of Object.entries(PARTS)) vscode.write(name, text);
  const board = await vscode.open('primes.hexpuzzle', realBoard(scale, scale));
  await expect(board.score).toContainText('tests pass');
  await board.canvas.focus();
  const notes = notesOf(board.canvas);
  const still = () => notes.whenStill(200 + 30 * scale);
  const telling = (text) => async () => {
    if (text) await expect(board.frame.locator('body')).toContainText(text);
    return still();
  };
  const stopwatch = new Stopwatch(vscode, () => still().then(notes.clear));
  async function timeSteps(features) {
    for (const [name, steps, text] of features) {
      for (const step of steps.slice(0, -1)) await take(board, step);
      await stopwatch.time(name, () => take(board, steps.at(-1)), telling(text));
    }
  }
  return { board, stopwatch, telling, timeSteps };
}

/** Runs a command up to its prompt, so that Enter is all that remains. */
async function prompted(vscode, title, suggestion) {
  await vscode.command(`Hexpuzzle: ${title}`);
  await expect(vscode.quickInput).toHaveValue(suggestion);
}

for (const scale of SCALES) {
  const size = `${138 * scale} tiles and ${1000 * scale} cycles`;

  test(`Running, with ${size}`, async ({ vscode }) => {
    const { board, stopwatch, telling, timeSteps } = await openRealBoard(vscode, scale);
    await timeSteps([['Show the Result', ['Shift+S'], 'Export as GIF']]);
    await board.press('Escape j');
    await vscode.quickInput.fill(String(900 * scale));
    await stopwatch.time('Go to a late cycle', 'Enter', telling(`Cycle ${900 * scale}`));
    await timeSteps(RUNNING);
    await prompted(vscode, 'Export Waveforms as VCD', /\.vcd$/);
    await stopwatch.time('Export the waveforms', 'Enter', telling('Wrote'));
    stopwatch.print();
  });

  test(`Building, with ${size}`, async ({ vscode }) => {
    const { stopwatch, timeSteps } = await openRealBoard(vscode, scale);
    await timeSteps(BUILDING);
    stopwatch.print();
  });

  test(`Commands, with ${size}`, async ({ vscode }) => {
    const { board, stopwatch, telling } = await openRealBoard(vscode, scale);
    await vscode.command('Hexpuzzle: Export as SVG…');
    await expect(vscode.quickItem('Still')).toBeVisible();
    await stopwatch.time('Export as SVG', 'Enter', says(vscode, '.quick-input-box input', /\.svg$/));
    await vscode.quickInput.press('Enter');
    await expect(vscode.quickInput).toBeHidden();
    await prompted(vscode, 'Export as GIF', /\.gif$/);
    await stopwatch.time('Export as GIF', 'Enter', telling('Wrote'));

    await board.click('4,-5');
    await board.press('Shift+ArrowRight');
    await stopwatch.time('Tidy two tiles', 'Shift+Y', telling(/No tidier|Tidy from|boards of up to/));
    await board.press('Escape Escape');
    await stopwatch.command('Record Outputs', 'Hexpuzzle: Record Outputs as Expected', telling());
    await stopwatch.command('Add a Test', 'Hexpuzzle: Add a Test', telling());
    await board.click('-12,7');
    await board.click('4,-6');
    await prompted(vscode, 'Extract to Custom Tile', /^part/);
    await stopwatch.time('Extract to a custom tile', 'Enter', telling());

    const other = vscode.write('other.hexpuzzle', realBoard(scale, scale).replaceAll('repeat: 6', 'repeat: 7'));
    await prompted(vscode, 'Compare Board with…', /\/$/);
    await setTimeout(500);
    await vscode.quickInput.fill(other);
    await stopwatch.time(
      'Compare, with both scores',
      'Enter',
      shows(vscode, 'main.comparison [role=status]:text-matches("Score:|After:")'),
    );
    stopwatch.print();
  });

  const club = `${30 * scale} players and a pack of ${100 * scale} puzzles`;
  async function openClub(vscode) {
    fillPack(fillClub(vscode.folder, 30 * scale), 100 * scale);
    // Lets VS Code take in the new files.
    await setTimeout(3000 + 500 * scale);
    return new Stopwatch(vscode);
  }

  test(`Playing, with ${club}`, async ({ vscode }) => {
    const stopwatch = await openClub(vscode);
    await stopwatch.command('The Puzzles view', 'Hexpuzzle: Focus on Puzzles View', says(vscode, '.sidebar', /Course/));
    const board = await vscode.open('solutions/17-sort-pairs/par.hexpuzzle');
    const followed = () => setTimeout(1500).then(() => notesOf(board.canvas).whenStill(500));
    await followed();
    await board.canvas.press('ControlOrMeta+a');
    await stopwatch.time('An edit, which the view follows', '2', followed);
    await stopwatch.command('Show Scores', 'Hexpuzzle: Show Scores', shows(vscode, 'main.scores'));
    const added = () => vscode.write('solutions/newcomer.hexpuzzle', 'puzzle: ../puzzles/17-sort-pairs.hexpuzzle\n');
    await stopwatch.time('The scores, after a change', added, shows(vscode, 'main.scores th:has-text("newcomer")'));
    stopwatch.print();
  });

  test(`Standings, with ${club}`, async ({ vscode }) => {
    const stopwatch = await openClub(vscode);
    await stopwatch.command('Show Standings', 'Hexpuzzle: Show Standings', shows(vscode, 'main.league'));
    const added = () => vscode.write('solutions/lost.hexpuzzle', 'puzzle: nowhere.hexpuzzle\n');
    await stopwatch.time('The standings, after a change', added, shows(vscode, 'main.league summary:has-text("Not counted")'));
    await vscode.closeEditors();
    await stopwatch.command('Show Standings again', 'Hexpuzzle: Show Standings', shows(vscode, 'main.league'));
    stopwatch.print();
  });

  test(`Testing, with ${club}`, async ({ vscode }) => {
    const stopwatch = await openClub(vscode);
    await stopwatch.command(
      'The Testing view',
      'Testing: Focus on Test Explorer View',
      says(vscode, '.test-explorer', /First wire/),
    );
    const ended = says(vscode, '.result-summary', /\d{3}\/\d+\s*[\d.]+m?s/);
    await stopwatch.command('Run All Tests', 'Test: Run All Tests', async () => {
      await expect(vscode.page.locator('.result-summary .codicon-loading')).toBeVisible();
      await expect(vscode.page.locator('.result-summary .codicon-loading')).toBeHidden({ timeout: 300_000 });
      return ended();
    });
    stopwatch.print();
  });
}

test('the solver and random puzzles', async ({ vscode }) => {
  const stopwatch = new Stopwatch(vscode);
  for (const level of ['easy', 'hard']) {
    await vscode.command('Hexpuzzle: Specific Random Puzzle…');
    await vscode.quickInput.fill(`${level}#1`);
    await stopwatch.time(`A random puzzle, ${level}`, 'Enter', shows(vscode, '.board-layer'));
    await stopwatch.command(`Hint, ${level}`, 'Hexpuzzle: Hint: Reveal a Tile', shows(vscode, '[aria-label=Proposal]'));
    await stopwatch.command(`Solve, ${level}`, 'Hexpuzzle: Solve', says(vscode, '.notification-toast', /saved as/));
    await vscode.command('Notifications: Clear All Notifications');
    await vscode.closeEditors();
  }
  stopwatch.print();
});
