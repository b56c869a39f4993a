import { expect, test } from 'vitest';
import { filesOf } from '../../../test/support/load';
import { applyEdits } from '../format/edit/text-edit';
import { packPathEdits } from '../language/moves';
import { checkPack } from './check-pack';
import { packText } from './pack-text';
import { puzzlesIn, readPack } from './read-pack';

const PUZZLE = 'tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n';
const FILES = {
  'a.hexpuzzle': PUZZLE,
  'built.hexpuzzle': `${PUZZLE}tiles:\n  0,0: { type: nonsense }`,
  'script.hexpuzzle': `format: 2\n${PUZZLE}generate: { script: "throw 1" }`,
  'solution.hexpuzzle': 'puzzle: a.hexpuzzle',
  'part.hexpuzzle': 'tiles:',
  'broken.hexpuzzle': `${PUZZLE}limts: {}`,
};
const problemsOf = async (text) => (await checkPack('main.hexpack', { text }, filesOf(FILES))).problems;
const listing = (...paths) => `title: T\npuzzles: [${paths.join(', ')}]`;

test.each([
  ['', 'bad-value', '', /A pack needs a title/],
  ['title: T\nchapters:\n  - puzzles: []', 'bad-value', 'puzzles', /A chapter needs a title/],
  ['title: T\nchapters: [One]', 'bad-value', 'One', /title: First steps/],
  ['title: T\npuzles: []', 'unknown-key', 'puzles', /Did you mean "puzzles"/],
  ['title: T\nforbid: [hints]', 'bad-value', 'hints', /Did you mean "hint"/],
  ['title: T\nformat: 2', 'newer-format', '2', /up to 1/],
  ['title: One: two', 'syntax', 'O', /double quotes/],
  ['title: T\n<<<<<<< HEAD\n=======\n>>>>>>> b\n', 'conflict-marker', '<<<<<<< HEAD', /git conflict/],
  [listing('a'), 'bad-value', 'a', /must end in .hexpuzzle/],
  [listing('/a.hexpuzzle'), 'bad-value', '/a.hexpuzzle', /relative/],
  [listing('A.hexpuzzle'), 'missing-file', 'A.hexpuzzle', /only in letter case/],
  [listing('a.hexpuzzle', './a.hexpuzzle'), 'bad-value', './a.hexpuzzle', /in this pack already/],
  [listing('solution.hexpuzzle'), 'bad-value', 'solution.hexpuzzle', /is a solution/],
  [listing('part.hexpuzzle'), 'bad-value', 'part.hexpuzzle', /no test expects an output/],
  [listing('broken.hexpuzzle'), 'unknown-key', 'broken.hexpuzzle', /In "broken.hexpuzzle", line 2/],
])('%j has one error', async (text, code, place, message) => {
  const problems = await problemsOf(text);
  expect(problems.map((problem) => [problem.code, text.slice(problem.start, problem.end)])).toEqual([[code, place]]);
  expect(problems[0].message).toMatch(message);
});

test("checking a pack runs no script, and ignores the tiles built in a puzzle's file", async () =>
  expect(await problemsOf(listing('script.hexpuzzle', 'built.hexpuzzle'))).toEqual([]));

test('a pack is cut off after 1,000 puzzles', () => {
  const pack = readPack(listing(...Array.from({ length: 1500 }, (_, index) => `p${index}.hexpuzzle`)));
  expect([pack.problems.map(({ code }) => code), pack.puzzles.length]).toEqual([['too-large'], 1000]);
});

test('what a pack forbids is read in any spelling, and in spite of a syntax error elsewhere', () =>
  expect(readPack('title: One: two\nForbid: [Hint, optimize]').forbids).toEqual(['hint', 'optimise']));

test('a new pack reads back as it was given', () => {
  const pack = readPack(packText('No: #1', ['1 [a].hexpuzzle'], [{ title: 'true', paths: ['é/"b".hexpuzzle'] }]));
  expect([pack.problems, pack.title, pack.groups[0].title]).toEqual([[], 'No: #1', 'true']);
  expect(puzzlesIn(pack).map(({ path }) => path)).toEqual(['1 [a].hexpuzzle', 'é/"b".hexpuzzle']);
});

test("a pack's paths follow a puzzle that moves, and the pack itself", () => {
  const text = "title: T\npuzzles:\n  - a.hexpuzzle # first\n  - 'b.hexpuzzle'\n";
  const after = (from, to) =>
    applyEdits(text, packPathEdits('file:///w/p.hexpack', text, [{ from: `file:///w/${from}`, to: `file:///w/${to}` }]));
  expect(after('a.hexpuzzle', 'new/c.hexpuzzle')).toBe(text.replace('a.hex', 'new/c.hex'));
  expect(after('p.hexpack', 'packs/p.hexpack')).toBe(text.replace(/[ab]\.hex/g, '../$&'));
});
