import { expect, test } from 'vitest';
import { readFile } from '../../text/format/read/file';
import { TileLines } from './source-map';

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
