import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const BOARD = 'board: { radius: 2 }\n';
const withTiles = (...lines) => BOARD + tilesText(...lines);

test('each gesture is one undo step', async () => {
  const board = await openEditor(withTiles());
  const plus = (cell, fields = '') => `${cell}: { type: plus${fields} }`;
  board.clickPalette('plus');
  for (const cell of ['0,0', '1,0', '0,1']) board.click(cell);
  board.move('0,1', '0,-1');
  board.click('0,0 SW');
  board.press('Delete');
  expect(await board.text()).toBe(withTiles(plus('0,-1'), plus('1,0')));

  for (const expected of [
    withTiles(plus('0,-1'), plus('0,0', ', in: [SW]'), plus('1,0')),
    withTiles(plus('0,-1'), plus('0,0'), plus('1,0')),
    withTiles(plus('0,0'), plus('1,0'), plus('0,1')),
    withTiles(plus('0,0'), plus('1,0')),
  ]) {
    board.host.undo();
    expect(await board.text()).toBe(expected);
  }
  expect(board.shown).toEqual({ '0,0': 'plus', '1,0': 'plus' });
});

test('a drag wires tiles and lays a chain, with a preview; Esc cancels', async () => {
  const head = `${BOARD}limits: { tiles: { equal: 3, min: 1, max: 1 } }\nfixed:\n  -2,0: { type: in, out: [E], stream: A }\n`;
  const board = await openEditor(head + tilesText('1,0: { type: min }', '1,1: { type: max }'));
  board.hold(['-2,0', '2,-2']);
  expect(board.preview).toMatchObject({ refused: true, label: expect.stringMatching(/fixed In tile|only 3 Equal/) });
  board.press('Escape');
  board.release();

  board.hold(['-2,0', '1,0']);
  expect(board.preview.label).toBe('Delay 3 cycles · 2 Equal tiles, leaving 1');
  expect(board.edits).toEqual([]);
  board.release();
  // Even a selected tile wires, not moves, when dropped on another.
  board.move('1,0', '1,1');
  const equal = '{ type: equal, in: [W], out: [E] }';
  expect(await board.text()).toBe(
    head + tilesText(`-1,0: ${equal}`, `0,0: ${equal}`, '1,0: { type: min, in: [W], out: [SE] }', '1,1: { type: max, in: [NW] }'),
  );
  await expect.poll(() => board.description).toContain('First value in cycle 5 at the earliest; carries A[i-4].');
});

test('a quick drag round a hole takes the short way through the fixed ports', async () => {
  const board = await openEditor(fs.readFileSync('samples/puzzles/02-detour.hexpuzzle', 'utf8'));
  board.drag(['-2,0', '-1,1', '0,1', '2,0']);
  await expect.poll(() => board.verdict).toMatchObject({ kind: 'passed', count: 101, score: { tiles: 4, links: 5 } });
  expect(board.editor.board.view.value.par).toMatchObject({ tiles: 4, links: 5 });
});

test('a selection is boxed, turned, duplicated and changed as one', async () => {
  const board = await openEditor(
    withTiles('0,0: { type: plus, out: [E] }', '1,0: { type: minus, in: [W] }', '-2,2: { type: min }'),
  );
  board.drag(['0,-1', '1,1']);
  expect(board.selected).toEqual(['0,0', '1,0']);
  board.press('r 2');
  board.click('-2,2', { shiftKey: true });
  expect(board.editor.selection.targetTiles.value.map(({ speed }) => speed)).toEqual([2, 2, 1]);
  board.click('-2,2', { shiftKey: true });
  const plus = '0,0: { type: plus, out: [SE], speed: 2 }';
  const minus = '0,1: { type: minus, in: [NW], speed: 2 }';
  expect(await board.text()).toBe(withTiles(plus, minus, '-2,2: { type: min }'));

  board.drag(['0,1', '-2,2'], { altKey: true });
  expect(board.notice).toBe('There is already a tile on -2,2.');
  board.press('Ctrl+d f f x');
  expect(await board.text()).toBe(
    withTiles(
      plus,
      '1,0: { type: multiply, out: [SE], speed: 2 }',
      minus,
      '1,1: { type: multiply, in: [NW], speed: 2 }',
      '-2,2: { type: min }',
    ),
  );
});

test('an empty file becomes a puzzle by a drag from the palette and the context menu', async () => {
  const board = await openEditor('');
  const { editor } = board;
  editor.palette.press({ type: 'max' });
  board.pointer('up', '1,0');
  editor.palette.release();
  expect(editor.hand.tool.value).toBeUndefined();
  board.click('1,0 E');
  expect(editor.pointer.openMenu(board.pointOf('0,0'))).toBe(false);
  expect(editor.pointer.openMenu(board.pointOf('1,0'))).toBe(true);
  editor.receive({ kind: 'action', action: { kind: 'rotate' } });
  expect(await board.text()).toBe(`format: 1\n${tilesText('1,0: { type: max, in: [SE] }')}`);
});

test('a tile stays in hand until the last is placed, or it is clicked again', async () => {
  const board = await openEditor(`${BOARD}limits: { tiles: { plus: 2 } }\n`);
  const { tool } = board.editor.hand;
  board.clickPalette('plus');
  board.clickPalette('plus');
  expect(tool.value).toBeUndefined();
  board.clickPalette('plus');
  board.click('0,0');
  expect(tool.value).toBe('plus');
  board.click('1,0');
  expect(tool.value).toBeUndefined();
});

test('what cannot be done says why, and leaves the file alone', async () => {
  const board = await openEditor(
    `${BOARD}limits: { tiles: { plus: 1 } }\nfixed:\n  1,0: { type: min }\n${tilesText('0,0: { type: plus }')}`,
  );
  board.clickPalette('plus');
  expect(board.notice).toContain('This puzzle allows only 1 Plus tile.');
  board.click('0,0');
  board.press('m ArrowRight Enter');
  expect(board.notice).toBe('There is already a tile on 1,0.');
  board.click('1,0');
  board.press('Delete');
  expect(board.notice).toContain('This tile is fixed');
  board.press('k');
  expect(board.notice).toBe('Press Edit puzzle first.');
  board.press('.');
  await expect.poll(() => board.editor.run.cycle.value).toBe(1);
  expect(board.edits).toEqual([]);
});

test('Alt drags a tile that is not selected, and a drop outside the canvas cancels', async () => {
  const board = await openEditor(withTiles('0,0: { type: plus }'));
  board.drag(['0,0', '1,0', { x: -5, y: 300 }], { altKey: true });
  expect([board.gesture, board.cursor, board.edits]).toEqual(['idle', '0,0', []]);
  board.drag(['0,0', '1,0'], { altKey: true });
  expect(await board.text()).toBe(withTiles('1,0: { type: plus }'));
});

test('the middle button and Space pan, two fingers zoom, and the view is found again after a reload', async () => {
  const text = withTiles('0,0: { type: plus }');
  const board = await openEditor(text);
  board.drag(['0,0', { x: 430, y: 300 }], { button: 1 });
  board.key({ key: ' ', code: 'Space' });
  board.drag(['0,0', { x: 430, y: 360 }]);
  board.editor.keyboard.up({ key: ' ' });
  expect(board.pointOf('0,0')).toEqual({ x: expect.closeTo(430), y: expect.closeTo(360) });

  const { zoom } = board.editor.camera.viewpoint.value;
  board.pointer('down', { x: 300, y: 300 }, { isTouch: true, pointerId: 2 });
  board.drag(
    [
      { x: 400, y: 300 },
      { x: 500, y: 300 },
    ],
    { isTouch: true },
  );
  expect(board.editor.camera.viewpoint.value.zoom).toBeCloseTo(2 * zoom);
  expect(board.edits).toEqual([]);

  board.press('ArrowRight');
  const reloaded = await openEditor(text, { savedView: board.savedView });
  expect([reloaded.cursor, reloaded.pointOf('0,0')]).toEqual(['1,0', board.pointOf('0,0')]);
});

test('5,000 tiles are dragged in one edit and one undo', async () => {
  const field = (down) =>
    tilesText(
      ...Array.from(
        { length: 5000 },
        (_, index) => `${index % 100},${Math.floor(index / 100) + down}: { type: equal, in: [W], out: [E] }`,
      ),
    );
  const board = await openEditor(field(0));
  board.press('Ctrl+a');
  board.drag(['50,20', '50,30']);
  expect(await board.text()).toBe(field(10));
  board.host.undo();
  expect(await board.text()).toBe(field(0));
});
