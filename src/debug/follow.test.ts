import { expect, test } from 'vitest';
import { tilesText } from '../../test/support/load';
import { applyEdits } from '../format/edit/text-edit';
import { readFile } from '../format/read/file';
import { follow } from './follow';
import { TileLines } from './source-map';

const TEXT = tilesText('0,0: { type: plus }', '1,0: { type: minus }');

function after(old, text) {
  const edit = { start: TEXT.indexOf(old), end: TEXT.indexOf(old) + old.length, text };
  return follow(readFile(TEXT), [edit], readFile(applyEdits(TEXT, [edit])), { q: 1, r: 0 });
}

test.each([
  ['a move', '1,0', '12,-3', { q: 12, r: -3 }],
  ['a move that writes its line elsewhere', TEXT, tilesText('0,-1: { type: minus }', '0,0: { type: plus }'), { q: 0, r: -1 }],
  ['a new tile above', '  1,0', '  5,5: { type: max }\n  1,0', { q: 1, r: 0 }],
  ['the deletion of the tile above', '  0,0: { type: plus }\n', '', { q: 1, r: 0 }],
  ['its own deletion', '  1,0: { type: minus }\n', '', undefined],
  ['a whole new text', TEXT, tilesText('1,0: { type: max }'), { q: 1, r: 0 }],
])('a tile is followed through %s', (_name, old, text, expected) => expect(after(old, text)).toEqual(expected));

test('a breakpoint finds its tile on any line of a block, and by its column where tiles share a line', () => {
  const block = TileLines.of(readFile('tiles:\n  0,0:\n    type: plus\n\n  # aside\n  1,0:\n    type: max\n'));
  expect([0, 1, 2, 3, 4, 5, 6].map((line) => block.at({ line, character: 0 })?.q)).toEqual([
    undefined,
    0,
    0,
    undefined,
    undefined,
    1,
    1,
  ]);
  const json = TileLines.of(readFile('{"tiles": {"0,0": {"type": "plus"}, "1,0": {"type": "max"}}}'));
  const places = json.sources.map((source) => json.placeOf(source));
  expect(places.map(({ character }) => character)).toEqual([0, 36]);
  expect(places.map((place) => json.at(place).q)).toEqual([0, 1]);
});
