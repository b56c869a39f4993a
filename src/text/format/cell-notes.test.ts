import { expect, test } from 'vitest';
import { after, cells, move, remove, turn } from '../../../test/support/gestures';
import { load, problemsIn, tilesText } from '../../../test/support/load';
import { readFile } from './read/file';
import { tidy } from './tidy/tidy';

const TILES = tilesText('0,0: { type: plus }', '1,0: { type: min }');
const noted = (...lines) => `format: 2\nnotes:\n${lines.map((line) => `  ${line}\n`).join('')}`;
const note = (cell, text) => ({ kind: 'setNote', cell: cells(cell)[0], text });
const notesIn = (text) => readFile(text).notes.map(({ q, r, text: said }) => `${q},${r} ${said}`);

test('notes are added in reading order, changed and removed', async () => {
  const text = await after(TILES, note('0,1', 'b'), note('0,-2', 'carry chain'), note('0,1', 'one\ntwo'));
  expect(text).toBe(noted('0,-2: "carry chain"', '0,1: "one\\ntwo"') + TILES);
  expect(await after(text, note('0,1', ''), note('0,-2', ' '))).toBe(`format: 2\n${TILES}`);
});

test.each([
  '',
  '{ "tiles": {} }',
  'format: 2\nnotes:\n',
  'format: 2\nnotes: {}\n',
  'format: 2\nnotes: { "0,0": old }\n',
  'format: 2\r\nnotes:\r\n  (0, 0): |\r\n    old\r\n    lines\r\n',
  'format: 2\ntitle: &t old\nnotes:\n  0,0: *t\n',
])('notes can be written in %j', async (text) => {
  const written = await after(text, note('0,0', 'a: #b'), note('1,0', 'null'));
  expect([notesIn(written), await problemsIn(written)]).toEqual([['0,0 a: #b', '1,0 null'], []]);
});

test('a note goes with the tile on its cell, and outlasts it', async () => {
  const text = noted('0,0: a # why', '1,0: b', '5,5: c') + TILES;
  expect(await after(text, move('0,0 1,0', '1,0'), turn('1,0 2,0', 1), remove('1,0 1,1'))).toBe(
    `${noted('1,0: a # why', '1,1: b', '5,5: c')}tiles:\n`,
  );
  expect((await after(text, move('0,0', '5,5'))).refusal).toBe('A tile would bring its note to 5,5, which has one already.');
  expect(await after(noted('0,0: a', '(5, 5):') + TILES, move('0,0', '5,5'))).toHaveProperty('refusal');
});

test("a solution shows its puzzle's notes, which no edit changes", async () => {
  const others = { 'p.hexpuzzle': noted('0,0: theirs') };
  const { puzzle, problems } = await load(`puzzle: p.hexpuzzle\n${noted('0,0: mine')}`, others);
  expect([puzzle.board.notes.map(({ text, fixed }) => [text, fixed]), problems]).toEqual([
    [
      ['theirs', true],
      ['mine', false],
    ],
    [],
  ]);
});

test('the clean form gives each note a line, in reading order', () =>
  expect(tidy(readFile(`${TILES}notes: { "0,1": b, "(3, -1)": 'a, b' }\nformat: 2\n`)).text).toBe(
    noted("3,-1: 'a, b'", '0,1: b') + TILES,
  ));

test('a note needs a cell of its own, and is bounded', async () => {
  const long = 'x'.repeat(501);
  expect(await problemsIn(noted('0,0: a', '(0, 0): b', 'here: c', '1,0: [d]', `2,0: ${long}`))).toEqual([
    ['duplicate-cell', '(0, 0)'],
    ['bad-value', 'here'],
    ['bad-value', '[d]'],
    ['too-large', long],
  ]);
  expect((await after(TILES, note('0,0', long))).refusal).toMatch(/500 characters/);
  expect(await problemsIn('notes: { "0,0": a }')).toEqual([['needs-format', 'notes']]);
});
