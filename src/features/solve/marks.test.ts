import { expect, test } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { withMarksOf } from './marks';

test('a board that is built afresh takes each label and note whose tile is beyond doubt', async () => {
  const boardOf = async (text) => (await puzzleOf(`format: 2\n${text}`)).board;
  const old = await boardOf(
    `notes: { "0,0": sum, "1,0": first }\n${tilesText('0,0: { type: plus, label: total }', '1,0: { type: max, label: top }', '2,0: { type: max }')}`,
  );
  const { tiles, notes } = withMarksOf(old, await boardOf(tilesText('5,0: { type: plus }', '6,0: { type: max }')));
  expect(tiles.map(({ label }) => label)).toEqual(['total', undefined]);
  expect(notes.map(({ q, text }) => `${q} ${text}`)).toEqual(['5 sum', '1 first']);
});
