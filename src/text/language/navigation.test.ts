import { describe, expect, test } from 'vitest';
import { editorOn, FILES, PUZZLE, solution, uriOf } from '../../../test/support/language';
import { tilesText } from '../../../test/support/load';
import { editsForMoves } from './moves';
import { definitionAt, referencesAt } from './navigation';
import { renameAt } from './rename';

const SOLVED = solution('0,0: { type: plus, in: [W], out: [E] }', '0,-1: { type: in, stream: a }');
const USER = tilesText("0,0: { type: custom, in: { W: 'A' }, file: ../main.hexpuzzle }", '1,0: { type: in, stream: A }');
const OTHERS = { ...FILES, 'uses/user.hexpuzzle': USER, 'unrelated.hexpuzzle': PUZZLE };
const at = (text, word) => text.replace(word.replace('‸', ''), word);
const CUSTOM = tilesText('0,0: { type: custom, in: { W: P }, file: parts/wire.hexpuzzle }', '-1,0: &a { type: min }', '5,5: *a');

test.each([
  [at(SOLVED, '[‸W]'), 'puzzles/sum:17 E'],
  [at(SOLVED, 'stream: ‸a'), 'puzzles/sum:9 A'],
  [at(SOLVED, 'puzzles/‸'), 'puzzles/sum:1 '],
  [at(SOLVED, 'pl‸us'), 'puzzles/sum:4 plus: 2'],
  [at(PUZZLE, '‸X[i'), 'main:10 X'],
  [at(CUSTOM, 'W: ‸P'), 'parts/wire:2 P'],
  [at(CUSTOM, '‸W: P'), 'main:3 -1,0'],
  [at(CUSTOM, '*‸a'), 'main:3 { type: min }'],
  [tilesText('0,0:', '  type: min', '  in: NE, ‸W', '-1,0: { type: min, out: east }'), 'main:5 east'],
])('the definition in %j', async (marked, expected) => {
  const { loaded, offset, show } = await editorOn(marked, OTHERS);
  expect(show(definitionAt(loaded, offset))).toBe(expected);
});

test.each([
  [
    at(SOLVED, 'stream: ‸a'),
    ['main:4 a', ...['9 A', '14 A', '15 a', '17 A'].map((line) => `puzzles/sum:${line}`), "uses/user:2 'A'"],
  ],
  [at(SOLVED, '[‸E]'), ['main:3 E', 'puzzles/sum:18 W']],
  [at(SOLVED, '‸0,0'), ['main:3 0,0', 'puzzles/sum:18 W', 'puzzles/sum:17 E']],
  [tilesText('0,0: { type: custom, file: ‸main.hexpuzzle }'), ['main:2 main.hexpuzzle', 'uses/user:2 ../main.hexpuzzle']],
])('the references in %j', async (marked, expected) => {
  const { loaded, offset, show, searchLinks } = await editorOn(marked, OTHERS);
  expect((await referencesAt(loaded, offset, searchLinks)).map(show)).toEqual(expected);
});

describe('renaming a stream', () => {
  async function renamed(marked, name, others = OTHERS) {
    const { loaded, offset, after, searchLinks } = await editorOn(marked, others);
    const result = await renameAt(loaded, offset, name, searchLinks);
    return result.refusal ?? after(result);
  }

  test('reaches the puzzle, its formulas, its solutions and the tiles that hold them, and nothing else', async () =>
    expect(await renamed(at(SOLVED, 'stream: ‸a'), 'Left')).toEqual({
      'main.hexpuzzle': SOLVED.replace('stream: a', 'stream: Left'),
      'puzzles/sum.hexpuzzle': PUZZLE.replace(/\bA\b|a(?=\[)/g, 'Left'),
      'uses/user.hexpuzzle': USER.replace("'A'", "'Left'"),
    }));

  test('quotes a name that needs it, and changes an anchored tile once', async () =>
    expect(await renamed(tilesText('0,0: &t { type: in, stream: ‸A }', '1,0: *t'), 'a: b', {})).toEqual({
      'main.hexpuzzle': tilesText('0,0: &t { type: in, stream: "a: b" }', '1,0: *t'),
    }));

  test.each([
    [at(SOLVED, 'stream: ‸a'), 'x', /already a stream "x"/],
    [at(SOLVED, 'stream: ‸a'), 'two words', /formula uses/],
    [at(SOLVED, 'stream: ‸a'), ' ', /needs a name/],
    [at(SOLVED, 'pl‸us'), 'B', /Only a stream/],
    [`${at(SOLVED, 'stream: ‸a')}  2,0: { type: in, str`, 'B', /syntax error in main/],
    [`title: &s A\n${tilesText('0,0: { type: in, stream: *s }', '1,0: { type: in, stream: ‸A }')}`, 'B', /by hand/],
  ])('refuses case %#', async (marked, name, reason) => expect(await renamed(marked, name)).toMatch(reason));
});

test.each([
  [
    'puzzles/sum.hexpuzzle',
    'puzzles/a b.hexpuzzle',
    { 'main.hexpuzzle': SOLVED.replace(/puzzles.*/, '"puzzles/a b.hexpuzzle"') },
  ],
  ['puzzles', 'all/levels', { 'main.hexpuzzle': SOLVED.replace('puzzles', 'all/levels') }],
  [
    'main.hexpuzzle',
    'uses/best.hexpuzzle',
    { 'main.hexpuzzle': SOLVED.replace('puzzles', '../puzzles'), 'uses/user.hexpuzzle': USER.replace('../main', 'best') },
  ],
  ['uses', 'boards', undefined],
  ['puzzles/sum.hexpuzzle', 'puzzles/sum.old', undefined],
])('moving %s to %s keeps paths true', async (from, to, expected) => {
  const { after, files, searchLinks } = await editorOn(SOLVED, OTHERS);
  const edit = await editsForMoves([{ oldUri: uriOf(from), newUri: uriOf(to) }], files, searchLinks);
  expect(edit && after(edit)).toEqual(expected);
});
