import { expect, test } from 'vitest';
import { filesOf } from '../../../test/support/load';
import { TOO_LARGE } from '../../text/format/files';
import { likeliestOriginal } from './renamed';
import { byPuzzle, likelyPuzzlePath, summaryOf } from './summary';

const PUZZLE = 'tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n';
const ALL_FIXED = `${PUZZLE}fixed:\n  0,0: { type: min }\n`;
const CONFLICT = '<<<<<<< ours\n  0,0: { type: min }\n=======\n  0,0: { type: max }\n>>>>>>> theirs\n';

test('every file with a verdict is listed under its puzzle, and no file with an error is left out', () => {
  const contents = {
    'p.hexpuzzle': { text: PUZZLE },
    'good.hexpuzzle': { text: 'puzzle: p.hexpuzzle\n' },
    'conflict.hexpuzzle': { text: `format: 1\r\npuzzle: "p.hexpuzzle" # ours\r\ntiles:\n${CONFLICT}` },
    'tabs.hexpuzzle': { text: 'puzzle: p.hexpuzzle\ntiles:\n\t0,0: { type: min }\n' },
    'broken-puzzle.hexpuzzle': { text: `${PUZZLE}fixed:\n${CONFLICT}` },
    'huge.hexpuzzle': TOO_LARGE,
    'parts/fixed.hexpuzzle': { text: ALL_FIXED },
    'fixed.hexpuzzle': { text: ALL_FIXED },
    'sandbox.hexpuzzle': { text: 'tiles:\n  0,0: { type: min }\n' },
  };
  const summaries = Object.entries(contents).map(([id, content]) => summaryOf(id, content, filesOf({}).resolve));
  const groups = [...byPuzzle(summaries)].map(([puzzle, own]) => [puzzle, own.map(({ id }) => id)]);
  expect(Object.fromEntries(groups)).toEqual({
    'p.hexpuzzle': ['good.hexpuzzle', 'conflict.hexpuzzle', 'tabs.hexpuzzle'],
    'broken-puzzle.hexpuzzle': ['broken-puzzle.hexpuzzle'],
    'huge.hexpuzzle': ['huge.hexpuzzle'],
    'parts/fixed.hexpuzzle': ['parts/fixed.hexpuzzle'],
    'fixed.hexpuzzle': [],
  });
});

test('the guess at a puzzle reads JSON too, and gets through the longest lines', () => {
  expect(likelyPuzzlePath('{ "format": 1, "puzzle": "../a b.hexpuzzle", "tiles": {')).toBe('../a b.hexpuzzle');
  for (const filler of [' ', ',puzzle:']) expect(likelyPuzzlePath(`puzzle:${filler.repeat(500_000)}`)).toBeUndefined();
});

test('a renamed file is matched with the deleted one that is most like it, if any is', () => {
  const [near, far, other] = ['a\nb\nc\nd', 'a\nb', 'a\nx\ny\nz'].map((text) => ({ text }));
  expect(likeliestOriginal('a\r\nb\r\nc\r\ne', [far, near, other])).toBe(near);
  expect(likeliestOriginal('a\nb\nc\ne', [other, { text: '' }])).toBeUndefined();
});
