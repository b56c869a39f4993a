import { expect, test } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { withMarksOf } from './marks';

const boardOf = async (text) => (await puzzleOf(`format: 2\n${text}`)).board;

test('a board that is built afresh takes each label and note whose tile is beyond doubt', async () => {
  const old = await boardOf(
    `notes: { "0,0": sum, "1,0": first }\n${tilesText(
      '0,0: { type: plus, out: [E], label: total }',
      '1,0: { type: max, in: [W], out: [E], label: top }',
      '2,0: { type: max, in: [W] }',
    )}`,
  );
  const fresh = await boardOf(tilesText('5,0: { type: plus, out: [E] }', '6,0: { type: max, in: [W] }'));
  const { tiles, notes } = withMarksOf(old, fresh);
  expect(tiles.map(({ label }) => label)).toEqual(['total', undefined]);
  expect(notes.map(({ q, text }) => `${q} ${text}`)).toEqual(['5 sum', '1 first']);
});

test('a label comes from the tile that was in use, whether or not that needed all', async () => {
  const old = await boardOf(
    tilesText('0,0: { type: plus, out: [E], needsAll: true, label: total }', '0,3: { type: plus, label: aside }'),
  );
  const { tiles } = withMarksOf(old, await boardOf(tilesText('5,0: { type: plus, out: [E] }')));
  expect(tiles.map(({ label }) => label)).toEqual(['total']);
});
