import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { boardOf, editedBoard, median, printColumns, printTable, puzzleOf } from './measure';
import { notesOf, test } from './probed-window';

/** From Enter in Quick Open to the first frame that shows the element, and to the last work of its page. */
async function timeToOpen(vscode, name, text, selector) {
  await vscode.page.keyboard.press('ControlOrMeta+p');
  await vscode.quickInput.fill(vscode.write(name, text));
  await expect(vscode.quickItem(name)).toBeVisible();
  await setTimeout(300);
  await vscode.page.keyboard.press('Enter');
  await setTimeout(1500);
  const { firstFrameAt, busyAt } = await notesOf(await vscode.frameWith(selector)).whenStill(200);
  const { pressedAt } = await notesOf(vscode.page).taken();
  await vscode.closeEditors();
  return { first: firstFrameAt - pressedAt, last: busyAt - pressedAt };
}

async function opening(vscode, tiles) {
  const [empty, boards] = [[], []];
  for (let round = 0; round < 11; round++) {
    empty.push(await timeToOpen(vscode, `open-${tiles}-${round}.empty`, '', '#empty'));
    boards.push(await timeToOpen(vscode, `open-${tiles}-${round}.hexpuzzle`, puzzleOf(tiles), '#board'));
  }
  const base = median(empty.map(({ first }) => first));
  return {
    'Opening an empty webview': base,
    'Opening a board, beyond that': median(boards.map(({ first }) => first)) - base,
    'Until its controls and verdict are there too': median(boards.map(({ last }) => last)) - base,
  };
}

async function scriptInAFrame(notes, work) {
  await notes.clear();
  await work();
  const { frames, updates } = await notes.taken();
  return frames.length > 0 ? median(frames) + (median(updates.map(({ script }) => script)) ?? 0) : 0;
}

/** Sets the speed of the tile at the cursor again and again, and gives the median time from the key to each kind of news. */
async function timeEdits(vscode, board, tiles) {
  const notes = notesOf(board.canvas);
  await board.canvas.focus();
  await setTimeout(3000);
  const edits = [];
  for (let round = 0; round < 21; round++) {
    await notes.clear();
    await setTimeout(100);
    // V8 compiles equal boards only once, so a speed comes back as seldom as it can.
    await board.press(String(2 + (round % 8)));
    const { keys, updates } = await notes.whenStill(400 + tiles / 10);
    expect(updates.at(-1).standing).toBe('passed');
    edits.push({
      board: updates.find((update) => update.board).at - keys[0].at,
      diagnostics: vscode.probed('diagnostics', keys[0].at)[0].at - keys[0].at,
      verdict: updates.find(({ standing }) => standing === 'passed').at - keys[0].at,
    });
  }
  return (name) => median(edits.map((edit) => edit[name]));
}

/** A solution of 100 tiles, whose puzzle has 100 tests of 1,000 cycles. */
async function verdict(vscode) {
  const rows = [];
  for (const kind of ['pipeline', 'loops', 'mesh']) {
    const [rules, tiles] = editedBoard(kind, 0).split(/^(?=tiles:)/m);
    vscode.write(`${kind}-rules.hexpuzzle`, rules);
    const board = await vscode.open(`${kind}.hexpuzzle`, `format: 1\npuzzle: ${kind}-rules.hexpuzzle\n${tiles}`);
    const middle = await timeEdits(vscode, board, 100);
    rows.push([kind, middle('board'), middle('verdict')]);
    await vscode.closeEditors();
  }
  printTable('Median ms from a key, for 100 tiles and 100 tests of 1,000 cycles', ['Board', 'Confirmed', 'Verdict'], rows);
}

async function editing(vscode, tiles) {
  const board = await vscode.open(`edit-${tiles}.hexpuzzle`, puzzleOf(tiles));
  const notes = notesOf(board.canvas);
  const middle = await timeEdits(vscode, board, tiles);
  const wheel = (across, down) => async () => {
    await board.canvas.hover();
    for (let notch = 0; notch < 40; notch++)
      await vscode.page.mouse.wheel(across * (notch < 20 ? 1 : -1), down * (notch < 20 ? 1 : -1));
  };
  return {
    'Key to confirmed board': middle('board'),
    'Key to diagnostics': middle('diagnostics'),
    'Key to the verdict of 101 tests': middle('verdict'),
    'Script in a frame: panning': await scriptInAFrame(notes, wheel(10, 0)),
    'Script in a frame: zooming': await scriptInAFrame(notes, wheel(0, -100)),
  };
}

/** The keys of each are pressed in turn, and the last is timed. */
const GESTURES = {
  'set a speed': (round) => String(2 + (round % 2)),
  'move the cursor': () => 'ArrowRight',
  'delete a tile': () => 'ArrowRight Delete',
  'place a tile': () => 'ArrowLeft x',
  'extend a wire': () => 'Escape w ArrowUp',
  'select all': () => 'Escape Escape ControlOrMeta+a',
  'drag all by a cell': () => 'Escape ControlOrMeta+a m ArrowRight',
  'drop all': () => 'Escape ControlOrMeta+a m ArrowRight Enter',
  'rotate all': () => 'Escape ControlOrMeta+a r',
  'set the speed of all': (round) => `Escape ControlOrMeta+a ${2 + (round % 2)}`,
  'cycle a port of all': () => 'Escape ControlOrMeta+a Shift+1',
  'change the type of all': (round) => `Escape ControlOrMeta+a ${'xe'[round % 2]}`,
  'delete all': (round) => `${round > 0 ? 'ControlOrMeta+z ' : ''}Escape ControlOrMeta+a Delete`,
};

async function gestures(vscode, tiles) {
  const board = await vscode.open(`gestures-${tiles}.hexpuzzle`, puzzleOf(tiles));
  const notes = notesOf(board.canvas);
  const still = () => notes.whenStill(100 + tiles / 8);
  await board.canvas.focus();
  const figures = {};
  for (const [name, keysOf] of Object.entries(GESTURES)) {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const sequence = keysOf(round).split(' ');
      for (const key of sequence.slice(0, -1)) {
        await board.press(key);
        // Only the host can undo, and the keys that follow need its answer.
        if (key.endsWith('+z')) await notes.whenStill(500 + tiles / 4);
      }
      await still();
      await notes.clear();
      await board.press(sequence.at(-1));
      const { keys, frames } = await still();
      times.push(keys.at(-1).script + frames[0]);
    }
    figures[`Script from key to first paint: ${name}`] = `${median(times).toFixed(1)} (${Math.max(...times).toFixed(0)})`;
  }
  return figures;
}

async function playing(vscode, tiles) {
  const board = await vscode.open(`play-${tiles}.hexpuzzle`, boardOf('mesh', tiles, 1e9));
  const notes = notesOf(board.canvas);
  await board.choose('Play speed', 'Flat out');
  await setTimeout(3000);
  const since = Date.now();
  await board.button('Play').click();
  const play = await scriptInAFrame(notes, () => setTimeout(8000));
  await board.button('Pause').click();
  await expect(board.status).toHaveAttribute('aria-busy', 'false');
  const block = vscode.longestBlock(since);
  await setTimeout(1000);
  return {
    'Script in a frame: playing flat out': play,
    'Script in a frame: idle': await scriptInAFrame(notes, () => setTimeout(1000)),
    'Longest block of the host, playing flat out': block,
  };
}

const SIZES = (process.env.BENCH_TILES ?? '200 2000 10000').split(' ').map(Number);
const isWanted = ({ name }) => (process.env.BENCH_WORK ?? name).includes(name);
const WORK = [opening, gestures, editing, playing].filter(isWanted);

test('opening, editing and playing in VS Code', async ({ vscode }) => {
  if (isWanted(verdict)) await verdict(vscode);
  const columns = [];
  for (const tiles of SIZES) {
    columns.push({});
    for (const work of WORK) {
      Object.assign(columns.at(-1), await work(vscode, tiles));
      await vscode.closeEditors();
    }
  }
  if (WORK.length > 0)
    printColumns('Median ms, with the worst in brackets', ['Work', ...SIZES.map((tiles) => `${tiles} tiles`)], columns);
  printTable('The extension host', ['Work', 'ms'], [['Activation', vscode.probed('activation')[0].value]]);
});
