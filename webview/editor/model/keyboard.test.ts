import fs from 'node:fs';
import { backgroundCheckText } from '../../../src/run';
import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';
import { nameOfKey } from './input/key-names';

const PASSED_ON = { toBrowser: true, toVsCode: true };
const TAKEN = { toBrowser: false, toVsCode: false };

test('a puzzle is solved by keyboard alone, and each cell is described', async () => {
  const board = await openEditor(fs.readFileSync('samples/puzzles/28-pair-sums.hexpuzzle', 'utf8'));
  const verdict = () => backgroundCheckText(board.verdict);
  expect(board.description).toBe('0,0, empty.');
  board.press('p ArrowLeft ArrowLeft w ArrowRight ArrowRight ArrowRight ArrowRight Enter');
  await expect.poll(verdict).toContain('Test "example" fails: stream X, position 1: expected 3, got 1');
  board.press('ArrowLeft 2 ArrowLeft ArrowLeft w PageUp PageDown Enter');
  await expect
    .poll(() => board.description)
    .toContain('Plus on 0,0, in W NW, out E. First value in cycle 3; carries A[≤i-2]. Its operands arrive 1 cycle out of step.');
  await expect.poll(verdict).toBe('All 101 tests pass');

  for (const [key, cell] of [
    ['Home', '0,-1'],
    ['End', '-1,0'],
    ['ArrowDown', '-1,1'],
    ['ArrowUp', '-1,0'],
  ]) {
    board.press(key);
    expect(board.description).toContain(cell);
  }
  board.press('?');
  expect(board.editor.modes.showsKeys.value).toBe(true);
});

test('digits go by physical key, and one line of a Windows file changes', async () => {
  const text = (fields) =>
    `\uFEFF# mine\r\nboard: { radius: 2, holes: ["0,0"] }\r\ntiles:\r\n  1,0: { type: plus${fields} } # sum\r\n  2,0: {TYPE: min}`;
  const board = await openEditor(text(''));
  expect(board.description).toContain('Plus on 1,0');
  board.press('Shift+1 Shift+2 Shift+2 Shift+3 Shift+3 Shift+3 7');
  expect(await board.text()).toBe(text(', in: [NE], out: [E], speed: 7'));

  const azerty = [
    { key: '&', code: 'Digit1' },
    { key: '6', code: 'Digit6', shiftKey: true },
  ];
  const german = [{ key: '"', code: 'Digit2', shiftKey: true }];
  const numericPad = [
    { key: '3', code: 'Numpad3' },
    { key: 'ArrowLeft', code: 'Numpad4', numLock: true },
  ];
  for (const key of [...azerty, ...german, ...numericPad]) board.key(key);
  expect(await board.text()).toBe(text(', in: [NE, SW, NW], speed: 3'));
});

test('the board takes only its own keys, and only while it has the focus', async () => {
  const board = await openEditor(tilesText('0,0: { type: plus }'));
  expect(board.key('z')).toEqual(TAKEN);
  for (const key of ['Ctrl+b', 'Ctrl+p', 'Ctrl+s', 'Ctrl+z', 'Cmd+d', 'Ctrl+k', 'x'])
    expect(board.key(key), key).toEqual(PASSED_ON);
  expect(board.key('x', 'elsewhere')).toEqual({ toBrowser: true, toVsCode: false });
  expect(board.key('Ctrl+p', 'elsewhere')).toEqual(PASSED_ON);
  board.editor.receive({ kind: 'settings', instantKeys: false, reduceMotion: false });
  expect(board.key('x')).toEqual({ toBrowser: false, toVsCode: true });
  expect(board.edits).toEqual([]);
});

test('on a Mac, Cmd stands for Ctrl', async () => {
  const board = await openEditor(tilesText('0,0: { type: plus }'), { isMac: true });
  expect([board.key('Ctrl+a'), board.selected]).toEqual([PASSED_ON, []]);
  expect([board.key('Cmd+a'), board.selected]).toEqual([TAKEN, ['0,0']]);
});

test('on a Mac, Ctrl+click leaves the board to the context menu', async () => {
  const board = await openEditor(tilesText('0,0: { type: plus }'), { isMac: true });
  board.clickPalette('max');
  board.click('1,0', { ctrlKey: true });
  expect([board.edits, board.gesture]).toEqual([[], 'idle']);
});

test.each([
  ['save', { key: 'ы', code: 'KeyS', ctrlKey: true }, false],
  ['undo', { key: 'я', code: 'KeyZ', ctrlKey: true }, false],
  ['redo', { key: 'y', code: 'KeyY', ctrlKey: true }, false],
  ['redo', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, true],
])('%s by %o waits for the edit before it', async (command, key, isMac) => {
  const board = await openEditor('', { isMac });
  board.key({ key: 'з', code: 'KeyP' });
  expect(board.key(key)).toEqual(TAKEN);
  expect(board.sent.filter(({ kind }) => /edit|workbench/.test(kind))).toMatchObject([{ kind: 'edit' }, { command }]);
});

test.each([
  ['Russian', { key: 'х', code: 'BracketLeft' }],
  ['German, on Linux', { key: '[', code: 'Digit8' }],
  ['German, on Windows', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }],
  ['German, on a Mac', { key: '[', code: 'Digit5', altKey: true }],
])('a bracket is a bracket: %s', (layout, key) => expect(nameOfKey(key, layout.endsWith('Mac'))).toBe('['));

test('Esc ends the gesture, then empties the hand, and then deselects', async () => {
  const board = await openEditor(tilesText('0,0: { type: plus }', '1,0: { type: min }'));
  const state = () => [board.gesture, board.editor.hand.tool.value, board.selected.length];
  board.clickPalette('max');
  board.press('Shift+ArrowRight m ArrowDown');
  expect(state()).toEqual(['moving', 'max', 2]);
  for (const expected of [
    ['idle', 'max', 2],
    ['idle', undefined, 2],
    ['idle', undefined, 0],
  ]) {
    board.press('Escape');
    expect(state()).toEqual(expected);
  }
});

const ENDS = `board: { radius: 3 }\n${tilesText('-1,0: { type: constant }', '2,0: { type: plus }')}`;

test('a route is aimed, given its delay and laid by keys', async () => {
  const board = await openEditor(ENDS);
  board.press('ArrowLeft Shift+e');
  expect(board.preview.label).toBe('Click the tile to route to, or move the cursor there.');
  board.press('ArrowRight ArrowRight ArrowRight');
  expect(board.preview.label).toBe('Shortest: 3 cycles · 2 Equal tiles');
  board.press('2');
  expect(board.preview.refused).toBe(true);
  board.press('5 . . ,');
  expect(board.preview).toMatchObject({ refused: false, label: 'Exactly 6 cycles · 5 Equal tiles' });
  expect(board.sent.filter(({ kind }) => kind === 'edit' || kind === 'control')).toEqual([]);
  board.press('Enter');
  expect((await board.text()).match(/type: equal/g)).toHaveLength(5);
  expect([board.gesture, board.cursor, board.edits.length]).toEqual(['idle', '2,0', 1]);
});

test('a route that cannot be had lays nothing, and a route is dropped when the board changes', async () => {
  const board = await openEditor(ENDS);
  board.press('ArrowLeft Shift+e ArrowRight ArrowRight ArrowRight 2');
  const reason = board.preview.label;
  board.press('Enter');
  expect([board.notice, board.edits]).toEqual([reason, []]);

  board.press('Shift+e ArrowLeft ArrowLeft ArrowLeft');
  expect(board.gesture).toBe('assisting');
  await board.host.setText(`${ENDS}  0,0: { type: min }\n`);
  expect(board.gesture).toBe('idle');
});
