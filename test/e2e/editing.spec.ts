import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const BOARD = 'board: { radius: 2 }\n';
const withTiles = (...lines) => BOARD + tilesText(...lines);

test('each gesture is one undo step', async ({ vscode }) => {
  const board = await vscode.open('undo.hexpuzzle', withTiles());
  const plus = (cell, fields = '') => `${cell}: { type: plus${fields} }`;
  for (const cell of ['0,0', '1,0', '0,1']) await board.place('Plus', cell);
  await board.move('0,1', '0,-1');
  await board.click('0,0', 'SW');
  await board.press('Delete');
  await board.expectSaved(withTiles(plus('0,-1'), plus('1,0')));

  for (const expected of [
    withTiles(plus('0,-1'), plus('0,0', ', in: [SW]'), plus('1,0')),
    withTiles(plus('0,-1'), plus('0,0'), plus('1,0')),
    withTiles(plus('0,0'), plus('1,0'), plus('0,1')),
    withTiles(plus('0,0'), plus('1,0')),
  ]) {
    await board.press('ControlOrMeta+z');
    await board.expectSaved(expected);
  }
});

test('a drag wires tiles and lays a chain, with a preview; Esc cancels', async ({ vscode }) => {
  const head = `${BOARD}limits: { tiles: { equal: 3, min: 1, max: 1 } }\nfixed:\n  -2,0: { type: in, out: [E], stream: A }\n`;
  const board = await vscode.open('wire.hexpuzzle', head + tilesText('1,0: { type: min }', '1,1: { type: max }'));
  await board.hold('-2,0', '2,-2');
  await expect(board.frame.locator('.preview')).toContainText(/fixed In tile|only 3 Equal/);
  await board.press('Escape');
  await vscode.page.mouse.up();

  await board.hold('-2,0', '1,0');
  await expect(board.frame.getByText('Delay 3 cycles · 2 Equal tiles, leaving 1')).toBeVisible();
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
  await vscode.page.mouse.up();
  // Even a selected tile wires, not moves, when dropped on another.
  await board.move('1,0', '1,1');
  const equal = '{ type: equal, in: [W], out: [E] }';
  await board.expectSaved(
    head + tilesText(`-1,0: ${equal}`, `0,0: ${equal}`, '1,0: { type: min, in: [W], out: [SE] }', '1,1: { type: max, in: [NW] }'),
  );
  await expect(board.description).toContainText('First value in cycle 5 at the earliest; carries A[i-4].');
  await board.expectNothingStale();
});

test('a quick drag round a hole takes the short way through the fixed ports', async ({ vscode }) => {
  const board = await vscode.open(
    'detour.hexpuzzle',
    fs.readFileSync(path.join(ROOT, 'samples/puzzles/02-detour.hexpuzzle'), 'utf8'),
  );
  await board.drag('-2,0', '-1,1', '0,1', '2,0');
  await expect(board.score).toContainText('Tiles4 at parLinks5 at parAll 101 tests pass');
});

test('a selection is boxed, turned, duplicated and changed as one', async ({ vscode }) => {
  const board = await vscode.open(
    'many.hexpuzzle',
    withTiles('0,0: { type: plus, out: [E] }', '1,0: { type: minus, in: [W] }', '-2,2: { type: min }'),
  );
  await board.drag('0,-1', '1,1');
  await expect(board.frame.getByRole('heading', { name: '2 tiles' })).toBeVisible();
  await board.press('r');
  await board.choose('Speed', '2: one cycle in 2');
  await board.click('-2,2', undefined, { modifiers: ['Shift'] });
  await expect(board.chosen('Speed')).toHaveText('Mixed');
  await board.click('-2,2', undefined, { modifiers: ['Shift'] });
  const pair = (first, second) => [
    `${first}: { type: plus, out: [SE], speed: 2 }`,
    `${second}: { type: minus, in: [NW], speed: 2 }`,
  ];
  await board.expectSaved(withTiles(...pair('0,0', '0,1'), '-2,2: { type: min }'));

  await board.drag('0,1', '-2,2');
  await expect(board.frame.getByText('There is already a tile on -2,2.')).toBeVisible();
  await board.press('ControlOrMeta+d f f x');
  const [plus, minus] = pair('0,0', '0,1');
  await board.expectSaved(
    withTiles(
      plus,
      '1,0: { type: multiply, out: [SE], speed: 2 }',
      minus,
      '1,1: { type: multiply, in: [NW], speed: 2 }',
      '-2,2: { type: min }',
    ),
  );
  await board.expectNothingStale();
});

test('tiles are copied as text: between files, and to and from the text editor', async ({ vscode }) => {
  vscode.write('part.hexpuzzle', '');
  const lines = ['0,0: { type: plus, out: [E] }', '1,0: { type: custom, file: part.hexpuzzle }'];
  const source = await vscode.open('source.hexpuzzle', withTiles(...lines));
  await source.click('0,0');
  await source.press('ControlOrMeta+a ControlOrMeta+x');
  await source.expectSaved(withTiles());

  const board = await vscode.open('deeper/target.hexpuzzle', withTiles());
  await board.click('0,-1');
  await board.press('ControlOrMeta+v');
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  const pasted = ['0,-1: { type: plus, out: [E] }', '1,-1: { type: custom, file: ../part.hexpuzzle }'];
  await board.expectSaved(withTiles(...pasted));

  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.click();
  await board.press('ControlOrMeta+End ControlOrMeta+v');
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  await board.expectSaved(withTiles(...pasted, ...lines));
  await board.press('ArrowUp ArrowUp ControlOrMeta+c');
  await board.click('-1,2');
  await expect(vscode.page.locator('.editor-group-container').first()).toHaveClass(/\bactive/);
  await vscode.command('Hexpuzzle: Paste');
  await expect(vscode.activeTab).toHaveClass(/dirty/);
  await board.expectSaved(withTiles(...pasted, ...lines, '-1,2: { type: plus, out: [E] }'));
});

test('an empty file becomes a puzzle by a drag from the palette and the context menu', async ({ vscode }) => {
  const board = await vscode.open('empty.hexpuzzle', '');
  await board.paletteItem('Max').dragTo(board.canvas, { targetPosition: await board.pointOf('1,0') });
  await board.click('1,0', 'E');
  await board.click('1,0', undefined, { button: 'right' });
  const item = vscode.page.getByRole('menuitem', { name: /Rotate Clockwise/ });
  await expect(async () => {
    await item.click({ timeout: 1000 });
    await expect(item).toBeHidden({ timeout: 500 });
  }).toPass();
  await expect(board.description).toContainText('in SE');
  await board.expectSaved(`format: 1\n${tilesText('1,0: { type: max, in: [SE] }')}`);
});

test('what cannot be done says why, and leaves the file alone', async ({ vscode }) => {
  const board = await vscode.open(
    'refusals.hexpuzzle',
    `${BOARD}limits: { tiles: { plus: 1 } }\nfixed:\n  1,0: { type: min }\n${tilesText('0,0: { type: plus }')}`,
  );
  await board.paletteItem('Plus').click();
  await expect(board.frame.getByText('This puzzle allows only 1 Plus tile.')).toBeVisible();
  await board.click('0,0');
  await board.press('m ArrowRight Enter');
  await expect(board.frame.getByText('There is already a tile on 1,0.')).toBeVisible();
  await board.click('1,0');
  await board.press('Delete');
  await expect(board.frame.getByText('This tile is fixed')).toBeVisible();
  await board.press('k');
  await expect(board.frame.getByText('Press Edit puzzle first.')).toBeVisible();
  await board.button('Step').click();
  await expect(board.status).not.toHaveText('Cycle 0');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
});

test('5,000 tiles are dragged in one edit and one undo', async ({ vscode }) => {
  const field = (down) =>
    tilesText(
      ...Array.from(
        { length: 5000 },
        (_, index) => `${index % 100},${Math.floor(index / 100) + down}: { type: equal, in: [W], out: [E] }`,
      ),
    );
  const board = await vscode.open('large.hexpuzzle', field(0));
  await board.canvas.focus();
  await board.press('ControlOrMeta+a');
  await board.drag('50,20', '50,30');
  await board.expectSaved(field(10));
  await board.press('ControlOrMeta+z');
  await board.expectSaved(field(0));
});
