import { expect, test } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const ENDS = 'fixed:\n  -2,0: { type: in, out: [E], stream: A }\n  2,0: { type: out, in: [W], stream: X }\n';
const wire = (cell) => `${cell}: { type: equal, in: [W], out: [E] }`;
const MAX = '0,0: { type: max, in: [W], out: [E] }';
const LINE = ENDS + tilesText(wire('-1,0'), MAX, wire('1,0'));

test('a drag takes the wires along as one undo step, and Alt leaves them behind', async () => {
  const board = await openEditor(LINE);
  board.click('0,0');
  board.hold(['0,0', '0,1']);
  expect(board.preview).toMatchObject({ warns: true, label: expect.stringContaining('In -2,0 → Max 0,0 takes 3 cycles, not 2') });
  board.editor.pointer.setAlt(true);
  expect(board.preview.label).toBe('Move to 0,1 without wires\nCuts 2 links');
  board.hold(['0,1', '1,0']);
  expect(board.preview).toMatchObject({ warns: false, label: expect.stringContaining('Max works 1 cycle later') });
  board.release();
  expect(await board.text()).toBe(ENDS + tilesText(wire('-1,0'), wire('0,0'), MAX.replace('0,0', '1,0')));
  expect([board.cursor, board.selected]).toEqual(['1,0', ['1,0']]);
  board.host.undo();
  expect(await board.text()).toBe(LINE);
});

test('the keyboard moves with or without the wires, and can change its mind', async () => {
  const board = await openEditor(LINE);
  board.press('m ArrowLeft Shift+d');
  expect(board.preview).toMatchObject({ refused: true, label: 'There is already a tile on -1,0.' });
  board.press('m Enter Shift+d ArrowDown Enter');
  expect(await board.text()).toBe(ENDS + tilesText(wire('0,0'), wire('1,0'), MAX.replace('0,0', '-1,1')));
});

test('a linked selection turns with its wires and its operand order, or alone', async () => {
  const tests = 'format: 2\ntests: [{ inputs: { A: [5] }, outputs: { X: [-3] } }]\n';
  const minus = '0,0: { type: minus, in: [NE, W], out: [E], needsAll: true }';
  const text = tests + ENDS + tilesText('1,-1: { type: constant, out: [SW], value: 2 }', wire('-1,0'), minus, wire('1,0'));
  const board = await openEditor(text);
  board.click('0,0');
  board.press('Shift+PageUp Shift+End r r');
  expect(board.preview).toMatchObject({ warns: false, label: 'Rotate by 120° · timing kept\nEnter finishes, Esc cancels' });
  board.press('f Shift+d');
  expect(board.preview.label).toMatch('Mirror and rotate by -120° without wires\nCuts 2 links');
  board.press('m f Enter');
  expect(await board.text()).toContain('0,1: { type: constant, out: [NW], value: 2 }');
  await expect.poll(() => board.verdict).toMatchObject({ kind: 'passed', score: { cycles: 5 } });
  board.host.undo();
  expect(await board.text()).toBe(text);
});

test('plus and minus change the delay of the wire that the cursor chooses', async () => {
  const board = await openEditor(LINE);
  board.key({ key: '+', code: 'Equal', shiftKey: true });
  expect(board.preview.label).toMatch('In -2,0 → Max 0,0 takes 3 cycles, not 2');
  board.press('= = - ArrowRight');
  expect(board.preview.label).toMatch('Max 0,0 → Out 2,0 takes 4 cycles, not 2');
  expect(board.edits).toEqual([]);
  board.press('Enter -');
  expect((await board.text()).match(/equal/g)).toHaveLength(4);
  expect(board.edits).toHaveLength(1);
  expect(board.preview.label).toMatch('takes 3 cycles, not 4');
  await board.host.setText(LINE);
  expect(board.gesture).toBe('idle');
});

test('a wire says which operand it becomes, and the operands can be swapped', async () => {
  const tests = 'tests: [{ inputs: { A: [5] }, outputs: { X: [3] } }]\nformat: 2\n';
  const minus = '0,0: { type: minus, in: [W], out: [E], needsAll: true }';
  const board = await openEditor(
    tests + ENDS + tilesText(wire('-1,0'), minus, wire('1,0'), '-1,1: { type: constant, value: 2 }'),
  );
  board.hold(['-1,1', '0,0']);
  expect(board.preview.label).toBe('Delay 1 cycle · arrives on SW as operand 1');
  board.release();
  board.press('Shift+x');
  expect(board.preview.label).toBe('In -2,0 becomes the first operand · shifts 1 other tile');
  board.press('Enter');
  await expect.poll(() => board.verdict).toMatchObject({ kind: 'passed', score: { cycles: 5, tiles: 4 } });
});

test('a tile goes into a wire by a click, from the palette, or by a drag', async () => {
  const board = await openEditor(`${LINE}  0,2: { type: plus, keep: true } # total\n`);
  board.move('0,2', '1,0');
  expect(await board.text()).toBe(
    ENDS + tilesText(wire('-1,0'), MAX, '1,0: { type: plus, in: [W], out: [E], keep: true } # total'),
  );

  board.clickPalette('min');
  board.pointer('move', '-1,0');
  expect(board.preview.label).toBe('Put into this wire · same delay');
  board.click('-1,0');
  expect(await board.text()).toContain('-1,0: { type: min, in: [W], out: [E] }');

  board.editor.palette.press({ type: 'multiply' });
  board.pointer('move', '0,0 E');
  expect(board.preview.label).toMatch('Put between these two · 1 cycle more');
  board.release();
  await board.text();
  expect(board.shown[board.cursor]).toBe('multiply');
  expect(board.editor.board.view.value).toMatchObject({ links: 5, problems: [] });
});
