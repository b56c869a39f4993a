import { expect, test } from 'vitest';
import { editorOn, FILES, solution } from '../../../test/support/language';
import { tilesText } from '../../../test/support/load';
import { quickFixesIn } from './quick-fixes';

/** Each fix at the cursor by its title, with the text that it leaves. */
async function fixesAt(marked) {
  const { loaded, offset, after } = await editorOn(marked, FILES);
  const fixes = quickFixesIn(loaded, { start: offset, end: offset });
  return Object.fromEntries(fixes.map(({ title, edit }) => [title, after(edit)['main.hexpuzzle']]));
}
const FORBIDS = 'format: 2\nlimits: { forbid: [keep] }\n';
const tile = (fields) => tilesText(`0,0: { ${fields} }`);

test.each([
  [FORBIDS + tile('type: plus, keep: t‸rue'), { 'Remove keep': FORBIDS + tile('type: plus') }],
  [tile('type: pl‸uss'), { 'Change to "plus"': tile('type: plus') }],
  ['{ "tiles": { "0,0": { "type": "pl‸uss" } } }', { 'Change to "plus"': '{ "tiles": { "0,0": { "type": "plus" } } }' }],
  [tile('type: plus, k‸ep: true'), { 'Change to "keep"': tile('type: plus, keep: true'), 'Remove "kep"': tile('type: plus') }],
  [tile('type: plus, keep: tr‸eu'), { 'Change to "true"': tile('type: plus, keep: true') }],
  [tile('type: min, in: [‸N]'), { 'Change to "NE"': tile('type: min, in: [NE]'), 'Change to "NW"': tile('type: min, in: [NW]') }],
  [tile('type: min, sp‸eed:2'), { 'Change to "speed: 2"': tile('type: min, speed: 2') }],
  [tile('type: constant, value: ‸1,5'), { 'Change to "1.5"': tile('type: constant, value: 1.5') }],
  [tile('type: min, in: ‸W, E, NE, speed: 2'), { 'Change to "[W, E, NE]"': tile('type: min, in: [W, E, NE], speed: 2') }],
  ['tiles:\n‸\t0,0:\n\t\ttype: min\n', { 'Indent with spaces': 'tiles:\n  0,0:\n    type: min\n' }],
  [
    tilesText('0,0: { type: min, out: [‸E] } # a', '1,0: { type: max } # b'),
    {
      'Open port W of 1,0 as an in port': tilesText('0,0: { type: min, out: [E] } # a', '1,0: { type: max, in: [W] } # b'),
      'Close port E': tilesText('0,0: { type: min } # a', '1,0: { type: max } # b'),
    },
  ],
  [
    solution('0,0: { type: plus, in: [W], out: [E] }', '2,0: { type: equal, in: [‸W] }'),
    { 'Close port W': solution('0,0: { type: plus, in: [W], out: [E] }', '2,0: { type: equal }') },
  ],
  [solution('0,0: { type: minus }', '0,-1: { type: mi‸nus }'), { 'Remove the tile on 0,-1': solution('0,0: { type: minus }') }],
  [tilesText('0,0: { type: min }', '‸0,0: { type: max }'), { 'Remove this tile': tile('type: min') }],
  [solution('0,0: { type: plus, speed: ‸5 }'), { 'Set the speed to 2': solution('0,0: { type: plus, speed: 2 }') }],
  [tile('type: plus, in: [W], resetPort: ‸W'), { 'Add keep: true': tile('type: plus, in: [W], keep: true, resetPort: W') }],
  [
    'fixed:\n  0,0: { type: random, seed: 7, useSeed: ‸no }',
    { 'Seed this tile with 7': 'fixed:\n  0,0: { type: random, seed: 7 }' },
  ],
  [
    tilesText('0,0: &a { type: min, in: [W] }', '0,1: ‸*a'),
    { 'Close port W': tilesText('0,0: &a { type: min, in: [W] }', '0,1: { type: min }') },
  ],
  [`tests: [{ inputs: { A: [1] } }]\n${tilesText('0,0: &a { type: in, stream: B }', '0,1: ‸*a')}`, {}],
  [tile('type: ‸min'), {}],
])('%j', async (marked, fixes) => expect(await fixesAt(marked)).toEqual(fixes));

test('one fix completes every link that has one end written and room for the other', async () => {
  const board = (...tiles) => `limits: { ports: { in: 2 } }\nfixed:\n  3,0: { type: min }\n${tilesText(...tiles)}`;
  const untouched = [
    '0,1: { type: min, out: [NE] }',
    '5,5: { type: min, out: [E, SE] }',
    '6,5: { type: min, out: [W] }',
    '5,6: { type: min, in: [N] }',
  ];
  const fixes = await fixesAt(
    board(
      '1,-1: { type: min, out: [SE] }',
      '0,0: { type: min, out: [‸E] }',
      '1,0: { type: plus } # sum',
      '2,0: { type: max, in: [W], out: [E] }',
      ...untouched,
    ),
  );
  expect(fixes['Complete all 3 half-written links']).toBe(
    board(
      '1,-1: { type: min, out: [SE] }',
      '0,0: { type: min, out: [E] }',
      '1,0: { type: plus, in: [W, NW], out: [E] } # sum',
      '2,0: { type: max, in: [W], out: [E] }',
      ...untouched,
    ),
  );
});
