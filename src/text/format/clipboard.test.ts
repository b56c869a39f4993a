import { expect, test } from 'vitest';
import { rebasedPath } from '../../base/uris';
import { readCopiedTiles } from './clipboard';

test.each([
  ['lines', '  0,0: { type: plus }\r\n  1,0: { type: min }\r\n'],
  ['lines whose first has lost its indent', '0,0: { type: plus } # mine\n    (1, 0): { type: min }'],
  ['block style', '  0,0:\n    type: plus\n  1,0:\n    type: min\n'],
  ['a whole file', 'title: t\nfixed:\n  0,0: { type: plus }\ntiles:\n  1,0: { type: min }\n'],
])('tiles are read from %s', (_name, text) =>
  expect(readCopiedTiles(text)).toMatchObject([
    { q: 0, type: 'plus' },
    { q: 1, type: 'min' },
  ]),
);

test.each([
  ['my secret', /holds no tiles/],
  ['0,0: { type: plus, speed: 12 }', /from 1 to 9/],
])('%j is refused', (text, reason) => expect(readCopiedTiles(text).refusal).toMatch(reason));

test("a pasted custom tile's path leads to the same file", () => {
  expect(rebasedPath('parts/a.hexpuzzle', 'file:///w/one.hexpuzzle', 'file:///w/solutions/x/two.hexpuzzle')).toBe(
    '../../parts/a.hexpuzzle',
  );
  expect(rebasedPath('../a.hexpuzzle', 'file:///w/x/one.hexpuzzle', 'file:///w/two.hexpuzzle')).toBe('a.hexpuzzle');
});
