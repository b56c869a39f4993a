import { expect, test } from 'vitest';
import { finished, puzzleOf, tilesText } from '../../../test/support/load';
import { picture } from './picture';

test('a picture of a later cycle still shows the last value of an Out tile', async () => {
  const tiles = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
  const puzzle = await puzzleOf(`tests: [{ inputs: { A: [42] } }]\n${tiles}`);
  const { svg } = finished(picture(puzzle, { palette: 'dark', test: 0, seed: 0, cycle: 5 }));
  expect(svg.match(/>42<\/text>/g)).toHaveLength(1);
});
