import { describe, expect, test } from 'vitest';
import { after, cells } from '../../test/support/gestures';
import { load, puzzleOf, tilesText } from '../../test/support/load';
import { atOnce } from '../base/job';
import { compileFormula } from '../model/formula/formula';
import { Timeline } from '../run/engine/timeline';
import { BreakpointScanner } from '../run/session/breakpoint-scanner';
import { vocabularyOf } from '../run/session/vocabulary';
import { exported } from '../run/session/waves';
import { editableOf } from '../text/format/edit/board-edits';
import { extract } from './parts/extract';
import { balance } from './route/balance';
import { changesBetween, changeText } from './share/diff';
import { merge } from './share/merge/merge';
import { noteChangesBetween } from './share/note-diff';
import { picture } from './share/picture';
import { verifyingSeed } from './share/seed';
import { nextHint } from './solve/hint';
import { Repair } from './solve/repair';

const board = (...lines) => `format: 2\n${tilesText(...lines)}`;
const counter = (step, total) =>
  board(
    `0,0: { type: constant, out: [E], value: 2, label: ${step} }`,
    `1,0: { type: plus, in: [W], out: [E], keep: true, label: ${total} }`,
    '2,0: { type: out, in: [W], stream: X }',
  );
const PARTS = { 'p.hexpuzzle': counter('step', '"a; b"'), 'q.hexpuzzle': counter('other', 'c') };
const holding = (fields) => `0,0: { type: custom, out: { E: X }, file: ${fields} }`;

test("a breakpoint's rules use the labels of its own board", async () => {
  const puzzle = await puzzleOf(board(holding('p.hexpuzzle, set: { step: 5 }, label: step')), PARTS);
  const tile = puzzle.board.partOf(puzzle.board.tiles[0]).tiles[1];
  const hitOf = (rules) =>
    atOnce(new BreakpointScanner(new Timeline(puzzle, 0, 0), puzzle, [{ tile, ...rules }]).firstBetween(0, 9))[0].text;
  expect(hitOf({ condition: 'kept("a; b") > 2 * step' })).toBe('Plus "a; b" on 0,0/1,0 made 15');
});

test('a formula says when a label names no tile, or several', async () => {
  const vocabulary = vocabularyOf(await puzzleOf(counter('a', 'a')), false);
  expect(() => compileFormula('a', vocabulary)).toThrow('2 tiles are labelled "a". Name one by its cell, as in tile(0, 0).');
  expect(() => compileFormula('tile("b")', vocabulary)).toThrow('No tile on this board is labelled "b".');
});

test('exports name a tile by its cell and its label', async () => {
  const timeline = new Timeline(await puzzleOf(counter('"=1+1"', '\'my "é" $end\'')), 0, 0);
  const pins = cells('0,0 1,0').map((cell) => ({ path: [cell] }));
  const [csv, vcd] = ['csv', 'vcd'].map((format) => atOnce(exported(timeline, pins, 1, format)));
  expect(csv.split('\n')[0]).toBe('cycle,"constant 0,0 =1+1","plus 1,0 my ""é"" $end"');
  expect(vcd.match(/(?<=real 64 \w ).*(?= \$end)/g)).toEqual([
    'constant_q0_r0___3d_1_2b_1',
    'plus_q1_r0__my__22__e9__22___24_end',
  ]);
});

test('the verifying seed follows the values that are set, and no name', async () => {
  const seedOf = async (fields) =>
    verifyingSeed((await puzzleOf(board(holding(fields), '5,5: { type: random, useSeed: false }'), PARTS)).board);
  const plain = await seedOf('p.hexpuzzle');
  const set = await seedOf('p.hexpuzzle, set: { step: 3 }');
  expect(await seedOf('q.hexpuzzle, label: a, set: { other: 2 }')).toBe(plain);
  expect(await seedOf('q.hexpuzzle, set: { other: 3 }')).toBe(set);
  expect(set).not.toBe(plain);
});

describe('a labelled Equal tile', () => {
  const SKEWED = board(
    '-2,0: { type: in, out: [E, SE], stream: A }',
    '-1,0: { type: equal, in: [W], out: [E], label: early }',
    '0,0: { type: plus, in: [SW, W] }',
    '-2,1: { type: equal, in: [NW], out: [E] }',
    '-1,1: { type: equal, in: [W], out: [NE] }',
  );

  test('stays when its wire is lengthened', async () => {
    const loaded = await load(SKEWED);
    const { intent } = atOnce(balance(loaded.puzzle.board, editableOf(loaded), cells('0,0')[0]));
    expect(await after(SKEWED, intent)).toMatch(/-1,0: .*label: early/);
  });

  test('gives its label to the In tile that it becomes', async () => {
    const { part } = extract(editableOf(await load(SKEWED)), cells('-1,0'), 'p.hexpuzzle');
    expect(part.filter(({ label }) => label)).toMatchObject([{ type: 'in', label: 'early' }]);
  });

  test('keeps it through a hint', async () => {
    const { board: wanted } = await puzzleOf(tilesText('0,0: { type: min }'));
    const { intent } = nextHint(editableOf(await load(board('0,0: { type: equal, label: mine }'))), wanted.tiles);
    expect(intent.tiles).toMatchObject([{ type: 'min', label: 'mine' }]);
  });
});

test('a hint mends a value that is set wrongly', async () => {
  const tiles = board(holding('p.hexpuzzle, set: { step: 4 }'), '1,0: { type: out, in: [W], stream: X }');
  const loaded = await load(`tests: [{ outputs: { X: [3, 6, 9] } }]\n${tiles}`, PARTS);
  const solution = atOnce(new Repair(loaded.puzzle).byOneAdjustment());
  expect(nextHint(editableOf(loaded), solution.tiles).label).toMatch(/^On the Custom tile on 0,0, set step to 3\./);
});

describe('sharing', () => {
  const noted = (...lines) => `format: 2\nnotes:\n${lines.map((line) => `  ${line}\n`).join('')}`;
  const boardOf = async (text) => (await puzzleOf(text, PARTS)).board;

  test('a diff tells of labels, set values and notes', async () => {
    const before = await boardOf(noted('1,0: a', '2,0: b', '3,0: c') + tilesText(holding('p.hexpuzzle')));
    const now = await boardOf(
      noted('1,0: A', '4,0: b', '5,0: d') + tilesText(holding('p.hexpuzzle, set: { step: 1 }, label: x')),
    );
    expect(changesBetween(before.tiles, now.tiles).map(changeText)).toEqual([
      'Changed Custom on 0,0: set {} → { step: 1 }; label "" → x',
    ]);
    expect(noteChangesBetween(before.notes, now.notes).map(({ text }) => text)).toEqual([
      'Added note "d" on 5,0',
      'Removed note "c" from 3,0',
      'Moved note "b" from 2,0 to 4,0',
      'Changed note on 1,0: "a" → "A"',
    ]);
  });

  test.each([
    ['format: 1\n', noted('1,0: b'), noted('0,0: a')],
    [noted('2,0: c'), 'format: 2\n', noted('0,0: a', '1,0: b', '2,0: c')],
    [noted('0,0: x', '1,0: y'), noted('0,0: a', '1,0: y'), 'format: 2\nnotes: { "0,0": x, "(1, 0)": b }\n'],
    ['format: 2\nnotes: { "2,0": c }\n', 'format: 2\n', 'format: 2\nnotes: { "0,0": a, "1,0": b, "2,0": c }\n'],
  ])('notes merge by cell', (...versions) =>
    expect(merge(versions)).toMatchObject({ text: noted('0,0: a', '1,0: b'), conflicts: [] }),
  );

  test('two changes to one note conflict there alone', () =>
    expect(merge(['a', 'b', 'c'].map((text) => `format: 2\nnotes: { "0,0": ${text}, "1,0": z }\n`)).conflicts).toEqual([
      'notes 0,0',
    ]));

  test('a picture has all of each label and note, as text', async () => {
    const words = Array.from({ length: 40 }, (_, index) => `w${index}`);
    const puzzle = await puzzleOf(noted('0,0: <i>', `3,3: ${words.join(' ')}`) + tilesText('0,0: { type: plus, label: <b>&x }'));
    const { svg } = atOnce(picture(puzzle, { palette: 'light', test: 0, seed: 0 }));
    for (const text of ['&#60;b&#62;&#38;x', '&#60;i&#62;', ...words]) expect(svg).toContain(text);
  });
});
