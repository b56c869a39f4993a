import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EditorDriver } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';

const TEXT =
  'board: { radius: 2, holes: ["0,-2"] }\nfixed:\n  -2,0: { type: in, out: [E], stream: A }\n' +
  tilesText(
    '-1,0: { type: equal, in: [W], out: [E] }',
    '0,0: { type: plus, in: [W] }',
    '0,1: { type: min }',
    '2,-1: { type: max }',
  );

const coordinate = fc.integer({ min: -3, max: 3 });
const onTile = fc.constantFrom('-2,0', '-1,0', '0,0', '0,1', '2,-1');
const cell = fc.oneof(onTile, fc.tuple(coordinate, coordinate).map(String));
const place = fc.oneof(
  cell,
  cell,
  cell.map((name) => `${name} E`),
);
const options = fc.constantFrom({}, {}, {}, { shiftKey: true }, { altKey: true }, { button: 1 }, { isTouch: true, pointerId: 2 });
const keys = (names) => fc.constantFrom(...names.split(' ')).map((key) => ['key', key]);

// An event is the name of a method of the driver, and its arguments.
const pointerMove = fc.tuple(fc.constant('pointer'), fc.constant('move'), place, options);
const cursorMove = keys('ArrowLeft ArrowRight ArrowUp ArrowDown Home PageDown Shift+ArrowRight');
const anyEvent = fc.oneof(
  fc.tuple(fc.constant('pointer'), fc.constantFrom('down', 'down', 'up', 'up', 'cancel'), place, options),
  fc.tuple(fc.constantFrom('hold', 'drag'), fc.array(place, { minLength: 2, maxLength: 3 }), options),
  fc.tuple(fc.constant('click'), place, options),
  pointerMove,
  cursorMove,
  keys('w m Shift+e Enter Escape'),
  keys('p e 3 Shift+2 r f Delete Ctrl+a Ctrl+d Shift+t . , y z v'),
  fc.constant(['clickPalette', 'minus']),
  // The host answers only here, so edits pile up in between.
  fc.constant(['text']),
);
const anyEvents = (maxLength) => fc.array(anyEvent, { maxLength, size: 'max' });

async function play(board, [method, ...values]) {
  if (method === 'text') await board.text();
  else board[method](...values);
}

async function withEditor(use) {
  const board = new EditorDriver(TEXT);
  try {
    await board.text();
    await use(board);
  } finally {
    board.host.dispose();
  }
}

const tilesOf = (board) => new Map(board.editor.edits.editable.value.grid);

test('no events make the editor throw or edit before a gesture ends, and the host agrees with what was shown', () =>
  fc.assert(
    fc.asyncProperty(anyEvents(30), (events) =>
      withEditor(async (board) => {
        for (const event of events) {
          const before = board.edits.length;
          await play(board, event);
          if (board.edits.length > before) expect(board.gesture).toBe('idle');
          expect(board.edits.length - before).toBeLessThanOrEqual(1);
          // Signals are lazy, so those that the view reads are read here.
          expect([board.description, board.editor.pointer.shape.value, board.preview?.label]).not.toContain('');
        }
        const shown = board.shown;
        await board.text();
        expect(board.shown).toEqual(shown);
        expect(board.editor.edits.arePending.value).toBe(false);
      }),
    ),
  ));

const beginning = fc.oneof(
  keys('w m Shift+e'),
  fc.tuple(fc.constant('hold'), fc.array(place, { minLength: 2, maxLength: 3 }), options),
);

test('Esc leaves no trace of a gesture', () =>
  fc.assert(
    fc.asyncProperty(
      anyEvents(6),
      onTile,
      beginning,
      fc.array(fc.oneof(pointerMove, cursorMove)),
      (earlier, start, begin, steering) =>
        withEditor(async (board) => {
          for (const event of earlier) await play(board, event);
          await board.text();
          board.press('Escape');
          board.editor.pointer.openMenu(board.pointOf(start));
          const traces = async () => [await board.text(), tilesOf(board), board.edits.length, board.editor.hand.tool.value];
          const before = await traces();
          const selection = [board.cursor, board.selected];

          await play(board, begin);
          const { gesture } = board;
          fc.pre(gesture !== 'idle');
          for (const event of steering) await play(board, event);
          board.press('Escape');
          board.release();

          expect([board.gesture, board.preview]).toEqual(['idle', undefined]);
          expect(await traces()).toEqual(before);
          // A drag first takes the cursor to its tile, and a route leaves the cursor where it was aimed.
          if (begin[0] === 'key' && gesture !== 'assisting') expect([board.cursor, board.selected]).toEqual(selection);
        }),
    ),
  ));
