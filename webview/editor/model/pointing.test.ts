import { effect } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { cellName } from '../../../src/model/board/hex';
import { BRIDGE, KNOT } from '../../../test/support/boards';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const open = (text, part = BRIDGE) => openEditor(text, { others: { 'part.hexpuzzle': part } });

function pointAt(board, cell) {
  board.pointer('move', cell);
  return board.editor.pointing.trace.value?.sentences.join(' ');
}

const KNOT_NET = 'Wire from In -2,0 adds 1 cycle to Out -2,1 and 8 cycles to Out -1,1.';
const LOOP = tilesText(
  '0,0: { type: plus, in: [SE], out: [E] }',
  '1,0: { type: custom, in: { W: B }, out: { SW: Y }, file: part.hexpuzzle }',
  '0,1: { type: equal, in: [NE], out: [NW] }',
);

test('pointing at any tile of a wire lights its whole net, and gives its delay to each reader', async () => {
  const board = await open(KNOT);
  for (const cell of ['-1,0', '0,0', '1,-1']) {
    expect(pointAt(board, cell)).toBe(KNOT_NET);
    expect(board.editor.pointing.trace.value.nets.map(({ tile }) => cellName(tile)).join(' ')).toBe(
      '-2,0 -1,0 -1,0 0,0 1,0 1,-1 0,0',
    );
  }
  expect([pointAt(board, '-2,0'), pointAt(board, '3,0')]).toEqual(['', undefined]);
});

test('a net ends at a part that does more than pass values on', async () => {
  for (const change of ['keep: true', 'speed: 2']) {
    const board = await open(KNOT, BRIDGE.replace('plus,', `plus, ${change},`));
    expect(pointAt(board, '1,0')).toBe('Wire from Custom 0,0 adds 2 cycles to Custom 0,0.');
  }
});

test('a loop is as long as its tiles and the lanes through its parts', async () => {
  expect(pointAt(await open(LOOP), '0,0')).toBe('Loop of 5 cycles.');
  expect(pointAt(await open(LOOP), '0,1')).toBe('Wire from Plus 0,0 adds 4 cycles to Plus 0,0. Loop of 5 cycles.');
  expect(pointAt(await open(LOOP, BRIDGE.replace('plus,', 'plus, speed: 2,')), '1,0')).toBe(
    'Loop of 5 cycles, or more where it waits for a slow tile.',
  );
  expect(pointAt(await open(LOOP.replace('plus', 'equal')), '0,0')).toContain('Loop of 5 cycles.');
  expect(pointAt(await open(LOOP.replace('plus', 'constant')), '0,0')).toBe('');
});

test('the cursor points too, until the pointer moves, and a screen reader hears the same', async () => {
  const board = await open(KNOT);
  pointAt(board, '3,0');
  board.press('ArrowRight');
  expect(board.editor.pointing.trace.value.sentences).toEqual([KNOT_NET]);
  expect(board.description).toContain(KNOT_NET);
  expect(pointAt(board, '3,1')).toBeUndefined();
});

test("an edit changes the scene once, since the host's answer is no news", async () => {
  const board = await open(LOOP);
  let scenes = 0;
  const stop = effect(() => void (board.editor.scenes.seenAt(0.4) && scenes++));
  board.press('s');
  expect(await board.text()).toContain('minus');
  stop();
  expect(scenes).toBe(2);
});
