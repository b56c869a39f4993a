import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { puzzleOf } from '../../../test/support/load';

const CLEAN = `format: 1
board: { radius: 3, holes: ["1,-2"] }
limits: { tiles: { in: 1, less-than: 1, multiply: 1, equal: unlimited, constant: 1 } }
tests:
  - { inputs: { A: [1, NA, 2.5] }, outputs: { X: [1] } }
tiles:
  1,-1: { type: in, out: [SW], stream: A }
  0,0: { type: less-than, in: [NE, W], out: [E] }
  1,0: { type: equal, in: [W], ignoreZeros: true }
  2,0: { type: equal, in: [W], ignoreZeros: true }
  0,1: { type: multiply, speed: 2 }
  1,1: { type: constant, value: -7 }
`;

const meaningOf = async (text) => {
  const { board, shape, limits, tests } = await puzzleOf(text);
  return { tiles: board.tiles, shape, limits, test: tests.at(0) };
};
const TWINS = /(1,0: )(\{ type: equal.*)\n {2}2,0: .*/;

test.each([
  ['capitals', CLEAN, CLEAN.toUpperCase()],
  ['a stream in lower case', 'stream: A', 'stream: a'],
  ['a hyphenated key', 'ignoreZeros', 'ignore-zeros'],
  ['an underscored key', 'ignoreZeros', 'ignore_zeros'],
  ['a type in words', 'less-than', 'less than'],
  ['a sign', 'type: less-than', 'type: "<"'],
  ['x', 'type: multiply', 'type: x'],
  ['a star', 'type: multiply', 'type: "*"'],
  ['port numbers', '[NE, W]', '[5, 1]'],
  ['port words', '[NE, W]', '[north-east, West]'],
  ['one bare port', '[SW]', 'SW'],
  ['a cell in brackets', '1,-1:', '(1, -1):'],
  ['a cell as a list', '1,-1:', '[1, -1]:'],
  ['every cell as a list', /^ {2}(\d,-?\d):/gm, '  [$1]:'],
  ['a hole as a list', '"1,-2"', '[1, -2]'],
  ['yes', 'true', 'yes'],
  ['on', 'true', 'On'],
  ['a default spelled out', 'speed: 2', 'speed: 2, keep: off, resetPort: none, in: []'],
  ['a quoted number', '-7', '"-7"'],
  ['a typeset minus', '-7', '−7'],
  ['dashes for hyphens', /(?<=\S)-|-(?=7)/g, '–'],
  ['padded words', /unlimited|NA/g, '" $& "'],
  ['full-width letters', 'unlimited', 'ｕｎｌｉｍｉｔｅｄ'],
  ...['NaN', '.nan', 'null', '~', 'na'].map((spelling) => [spelling, 'NA', spelling]),
  ['block style', '{ type: less-than, in: [NE, W], out: [E] }', '\n    type: less-than\n    in: NE, W\n    out:\n      - E'],
  ['an alias', TWINS, '$1&gate $2\n  2,0: *gate'],
  ['a merge', TWINS, '$1&gate $2\n  2,0: { <<: *gate, in: W }'],
  ['JSON', CLEAN, JSON.stringify(parse(CLEAN), null, '\t')],
  ['CRLF', /\n/g, '\r\n'],
  ['no-break spaces', / /g, '\u00A0'],
  ['CR', /\n/g, '\r'],
  ['a byte-order mark', /^/, '\uFEFF'],
  ['document markers', /^[^]*$/, '---\n$&...\n'],
  ['no last newline', /\n$/, ''],
])('%s reads as the clean form', async (_name, clean, typed) => {
  const text = CLEAN.replace(clean, typed);
  expect(text).not.toBe(CLEAN);
  expect(await meaningOf(text)).toEqual(await meaningOf(CLEAN));
});

test('the defaults', async () => {
  const { limits, tests, statement } = await puzzleOf('title: 007\ntests: [{}, { name: b }, {}]\ntiles:');
  expect([statement.title, limits.cycles, [0, 1, 2].map(tests.nameAt)]).toEqual(['007', 10_000, ['test 1', 'b', 'test 3']]);
});
