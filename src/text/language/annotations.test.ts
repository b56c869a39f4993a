import { describe, expect, test } from 'vitest';
import { editorOn, FILES, PUZZLE, solution, uriOf } from '../../../test/support/language';
import { tilesText } from '../../../test/support/load';
import { diagnosticOf } from './diagnostics';
import { hoverAt } from './hover';
import { inlayHintsIn } from './inlay-hints';
import { lensesOf } from './lenses';
import { foldsOf, symbolsOf } from './outline';
import { findingsOf } from './problems';

const SOLVED = solution('0,0: { type: plus, in: [W], out: [E], keep: true }');
const SKEWED = tilesText(
  '0,0: { type: in, out: [NE, E], stream: A }',
  '1,-1: { type: equal, in: [SW], out: [SE] }',
  '1,0: { type: minus, in: [W, NW], out: [E] }',
  '2,0: { type: out, in: [W], stream: X }',
);
const at = (text, word) => text.replace(word.replace('‸', ''), word);

describe('diagnostics', () => {
  async function diagnosticsOf(text) {
    const { loaded, show } = await editorOn(text, FILES);
    return findingsOf(loaded)
      .map((finding) => diagnosticOf(loaded, finding))
      .map((found) => [found.code, show(found), ...(found.relatedInformation ?? []).map(({ location }) => show(location))]);
  }

  test.each([
    [SOLVED, []],
    [SKEWED, [['timing-skew', 'main:4 [W, NW]']]],
    [SOLVED.replace('keep: true', 'speed: 3'), [['speed-limit', 'main:3 3', 'puzzles/sum:6 speed: 2']]],
    [`${SOLVED}  1,0: { type: min }\n`, [['duplicate-cell', 'main:4 1,0', 'puzzles/sum:18 1,0']]],
    [`${SOLVED}  0,1: { type: equal }\n`, [['off-board', 'main:4 0,1', 'puzzles/sum:2 board: { radius: 2, holes: ["0,1"] }']]],
    [
      solution('0,-1: { type: equal, in: [', '0,0: { type: plus, in: [W, SE], out: [E] }', '2,0: { type: max }'),
      [
        ['syntax', 'main:3 ['],
        ['unconnected-port', 'main:4 SE'],
        ['tile-unavailable', 'main:5 max', 'puzzles/sum:4 tiles: { plus: 2, minus: 1, equal: unlimited }'],
      ],
    ],
  ])('%j', async (text, expected) => expect(await diagnosticsOf(text)).toEqual(expected));

  test('the hint says when each operand arrives', async () =>
    expect(findingsOf((await editorOn(SKEWED)).loaded)[0].message).toMatch(/W in cycle 2 and NW in cycle 3.* by 1 cycle\./));
});

describe('hover', () => {
  async function hover(marked, shown) {
    const { loaded, offset } = await editorOn(marked, FILES);
    return (await hoverAt(loaded, offset, shown))?.contents.value;
  }

  test('a tile tells what it does, what it is linked to and when values come', async () =>
    expect((await hover(at(SOLVED, '‸0,0'))).replaceAll('\\', '').split(/\n+/)).toEqual([
      '**Plus** at 0,0 · 1 left',
      'Adds its operands. It keeps its last result, which comes first in the next.',
      '- **E** (out) to fixed Out at 1,0. The first value arrives in cycle 3.',
      '- **W** (in) from fixed In at -1,0. The first value arrives in cycle 2.',
      'First value in cycle 2; carries A[≤i-1].',
      'Timed on test "small".',
    ]));

  test('timing is that of the test which the board shows', async () => {
    const tests = 'tests: [{ name: soon, inputs: { A: [0, 1] } }, { name: late, inputs: { A: [0, 0, 0, 0, 1] } }]\n';
    const text = tests + tilesText('0,0: { type: in, out: [E], stream: A }', '‸1,0: { type: equal, in: [W], ignoreZeros: true }');
    expect(await hover(text)).toMatch(/First value in cycle 3[^]*soon/);
    expect(await hover(text, { testName: 'late', seed: 0 })).toMatch(/First value in cycle 6[^]*late/);
  });

  test.each([
    [solution('0,0: { type: plus, in: [‸E] }'), /not linked: fixed Out at 1,0 has no out port on its W side/],
    [at(SOLVED, '‸keep'), /last result.* default is false/],
    [at(PUZZLE, 'sp‸eed'), /From 1 to 9, or unlimited/],
    [at(PUZZLE, 'stream: ‸A'), /input stream\n\n- small: 1, NA, 3\n- generated 1: \d, \d, \d\n[^]*Read by fixed In at -1,0/],
    [at(PUZZLE, '(‸i >'), /The step/],
    [at(SOLVED, '‸puzzles/'), /\*\*Sum\*\*\n\n2 tiles · 3 tests · in: A · out: X/],
    [
      tilesText('0,0: { type: custom, out: { E: ‸Q }, file: parts/wire.hexpuzzle }'),
      /of wire\\.hexpuzzle\n\nWritten by Out at 1,0/,
    ],
  ])('%j', async (marked, expected) => expect(await hover(marked)).toMatch(expected));

  test("users' text stays text", async () => {
    const markup = JSON.stringify('[a](command:quit) <b>\n# `c` http://d.e');
    const shown = await hover(`tests: [{ name: ${markup}, inputs: { ‸${markup}: [1] } }]`);
    expect(shown).toContain('\\[a\\]\\(command\\:quit\\) \\<b\\> \\# \\`c\\` http\\:\\/\\/d\\.e');
    expect(shown).not.toMatch(/(?<!\\)[[<`#]/);
  });
});

test('the outline has sections, tests and tiles', async () => {
  const { loaded } = await editorOn(PUZZLE);
  const names = symbolsOf(loaded.file).map(({ name, children }) => [name, ...children.map((child) => child.name)].join('/'));
  expect(names).toEqual(['title', 'board', 'limits', 'tests/small', 'generate', 'fixed/-1,0 In/1,0 Out']);
});

test.each([
  [`# a\n# b\n${PUZZLE}`, '5-8 9-12 10-12 13-17 18-20 1-2'],
  ['{\n  "tiles": {\n    "0,0": { "type": "min" }\n  }\n}', '2-3'],
])('folding %#', async (text, expected) => {
  const folds = foldsOf((await editorOn(text)).loaded.file);
  expect(folds.map(({ startLine, endLine }) => `${startLine + 1}-${endLine + 1}`).join(' ')).toBe(expected);
});

test('inlay hints count the limited tiles', async () => {
  const { loaded, text } = await editorOn(
    solution('0,0: { type: plus } # a', '0,-1: { type: equal }', '2,0:', '  type: plus'),
    FILES,
  );
  const hints = inlayHintsIn(loaded, { start: 0, end: text.length });
  expect(hints.map(({ position, label }) => `${position.line + 1}:${position.character} ${label}`)).toEqual([
    '2:6 left: 0 Plus, 1 Minus',
    '3:21 Plus 1 of 2',
    '6:14 Plus 2 of 2',
  ]);
});

test.each([
  [PUZZLE, ['8 Run: small', '11 Run "generated 1": generated 1']],
  [SOLVED, ['1 Run "small": small', '1 Run "generated 1": generated 1']],
  ['tests: [{}, { name: b }]', ['1 Run "test 1": test 1', '1 Run "b": b']],
  [SKEWED, ['1 Run: sandbox']],
  ['puzzle: gone.hexpuzzle', []],
])('lenses %#', async (text, expected) => {
  const lenses = lensesOf((await editorOn(text, FILES)).loaded);
  const [runs, debugs] = ['runTest', 'debugTest'].map((name) =>
    lenses.filter(({ command }) => command.command === `hexpuzzle.${name}`),
  );
  expect(runs.map(({ range, command }) => `${range.start.line + 1} ${command.title}: ${command.arguments[1]}`)).toEqual(expected);
  expect(debugs.map(({ command }) => command.arguments)).toEqual(
    runs.map(({ command }) => [uriOf('main.hexpuzzle'), command.arguments[1]]),
  );
});
