import { expect, test } from 'vitest';
import { BRIDGE, KNOT } from '../../../test/support/boards';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { picture } from './picture';

test('a picture of a later cycle still shows the last value of an Out tile', async () => {
  const tiles = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
  const puzzle = await puzzleOf(`tests: [{ inputs: { A: [42] } }]\n${tiles}`);
  const { svg } = atOnce(picture(puzzle, { palette: 'dark', test: 0, seed: 0, cycle: 5 }));
  expect(svg.match(/>42<\/text>/g)).toHaveLength(1);
});

test('a picture draws wire, and a part that is only wire, as tracks', async () => {
  async function wordsWith(part) {
    const { svg } = atOnce(picture(await puzzleOf(KNOT, { 'part.hexpuzzle': part }), { palette: 'dark', test: 0, seed: 0 }));
    return [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  }
  expect((await wordsWith(BRIDGE)).sort((a, b) => a.localeCompare(b))).toEqual(['A', 'IN', 'OUT', 'OUT', 'X', 'Y']);
  expect(await wordsWith(BRIDGE.replace('plus,', 'plus, keep: true,'))).toContain('part');
});
