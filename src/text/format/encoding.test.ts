import { expect, test } from 'vitest';
import { filesOf } from '../../../test/support/load';
import { planEdits } from './edit/plan';
import { decodeUtf8 } from './encoding';
import { Library } from './library';
import { tidy } from './tidy/tidy';

const TEXT = 'tiles:\n  0,0: { type: plus } # café\n';
const PLACE = TEXT.indexOf('é');
const LATIN_1 = Buffer.from(TEXT, 'latin1');
const libraryOf = (disk) => new Library({ ...filesOf({}), read: async (id) => decodeUtf8(disk[id]) });

test.each([
  ['as UTF-8', decodeUtf8(LATIN_1).text],
  ['in its own encoding', TEXT],
])('a Latin-1 file that is opened %s is shown, but neither run nor edited', async (_how, text) => {
  const { problems, runnable, file, puzzle } = await libraryOf({ a: LATIN_1 }).load('a', text);
  expect(problems).toMatchObject([{ code: 'syntax', start: PLACE, end: PLACE + 1, message: expect.stringContaining('UTF-8') }]);
  expect([runnable, puzzle.board.tiles.length]).toEqual([false, 1]);
  expect(planEdits(file, [{ from: puzzle.board.tiles[0] }])).toHaveProperty('refusal');
  expect(tidy(file)).toHaveProperty('refusal');
});

test('the error goes once the same text is saved as UTF-8', async () => {
  const disk = { a: LATIN_1 };
  const library = libraryOf(disk);
  expect((await library.load('a', TEXT)).runnable).toBe(false);
  disk.a = Buffer.from(TEXT);
  expect((await library.load('a', TEXT)).problems).toEqual([]);
});

test('a linked Latin-1 file is named with its line', async () => {
  const { problems } = await libraryOf({ 'p.hexpuzzle': LATIN_1 }).load('a', 'puzzle: p.hexpuzzle');
  expect(problems).toMatchObject([{ message: expect.stringMatching(/^In "p.hexpuzzle", line 2: .*UTF-8/) }]);
});

test('a UTF-8 file may hold the replacement character itself', async () => {
  const text = 'title: caf\uFFFD';
  expect((await libraryOf({ a: Buffer.from(text) }).load('a', text)).problems).toEqual([]);
});
