import { expect, test } from 'vitest';
import { load, problemsIn, tilesText } from '../../../../test/support/load';
import { readFile } from '../read/file';
import { tidy } from '../tidy/tidy';

const GATE = '0,0: { type: equal, needsAll: true }';
const TESTS = 'tests: [{ outputs: { X: [1] } }]\n';
const holding = (file) => tilesText(`0,0: { type: custom, file: ${file}.hexpuzzle }`);
const FILES = {
  'old.hexpuzzle': TESTS,
  'gate.hexpuzzle': `format: 2\n${tilesText(GATE)}`,
  'outer.hexpuzzle': holding('gate'),
};

test.each([
  ['a listed property', `format: 2\nlimits: { forbid: [needs-all] }\n${tilesText(GATE)}`, [['tile-unavailable', 'true']]],
  ['its default', `format: 2\nlimits: { forbid: keep }\n${tilesText('0,0: { type: plus, keep: false }')}`, []],
  ['a fixed tile', `format: 2\nlimits: { forbid: [needsAll] }\nfixed:\n  ${GATE}`, []],
  [
    'a part in a part',
    `format: 2\nlimits: { forbid: [needsAll] }\n${holding('outer')}`,
    [['tile-unavailable', 'outer.hexpuzzle']],
  ],
  ['a solution of a format 1 puzzle', `format: 2\npuzzle: old.hexpuzzle\n${tilesText(GATE)}`, [['tile-unavailable', 'true']]],
  ['a part in a format 1 puzzle', TESTS + holding('gate'), [['tile-unavailable', 'gate.hexpuzzle']]],
  ['a part in a format 1 sandbox', holding('gate'), []],
  ['the tiles of a format 1 puzzle', TESTS + tilesText(GATE), [['needs-format', 'needsAll']]],
  [
    'what is no property',
    'format: 2\nlimits: { forbid: [kep, stream] }',
    [
      ['bad-value', 'kep'],
      ['bad-value', 'stream'],
    ],
  ],
  [
    'the limits of format 2',
    'limits: { forbid: [], strict: true }',
    [
      ['needs-format', 'forbid'],
      ['needs-format', 'strict'],
    ],
  ],
])('checks %s', async (_name, text, problems) => expect(await problemsIn(text, FILES)).toEqual(problems));

test('says why a format 1 puzzle forbids a property', async () =>
  expect((await load(TESTS + holding('gate'), FILES)).problems[0].message).toBe(
    'A puzzle in format 1 forbids needsAll (Needs all operands), to keep its scores comparable. A tile inside this part has it.',
  ));

test('an empty stream draws no warning where it means silence', async () =>
  expect(
    await problemsIn(`format: 2\nlimits: { strict: true }\ntests: [{ outputs: { X: [] } }]\n${tilesText(GATE)}`, {}, 'warning'),
  ).toEqual([]));

test('the clean form spells each property one way', () =>
  expect(tidy(readFile('format: 2\nlimits:\n  strict: yes\n  forbid:\n    - Needs_All\n    - keep\n')).text).toBe(
    'format: 2\nlimits:\n  forbid: [needsAll, keep]\n  strict: true\n',
  ));
