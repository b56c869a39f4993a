import { describe, expect, test } from 'vitest';
import { after, cells, move, retype, turn } from '../../../test/support/gestures';
import { load, problemsIn, tilesText, traceOf } from '../../../test/support/load';
import { readCopiedTiles } from './clipboard';
import { readFile } from './read/file';
import { tidy } from './tidy/tidy';

const board = (...lines) => `format: 2\n${tilesText(...lines)}`;
const label = (text) => ({ kind: 'setLabel', cells: cells('0,0'), label: text });

describe('a label', () => {
  test('raises the format, and stays through a change of type, a move and a turn', async () => {
    const gestures = [label('Sum'), label(' sum '), retype('0,0', 'in'), move('0,0', '1,0'), turn('1,0', 1)];
    expect(await after(tilesText('0,0: { type: plus, out: [E] }'), ...gestures)).toBe(
      board('1,0: { type: in, out: [SE], stream: A, label: sum }'),
    );
    expect(await after(board('0,0: { type: plus, label: a }'), label(''))).toBe(board('0,0: { type: plus }'));
  });

  test.each(['=1+1', 'null', '007', 'a: b, {c} # d', '"<b>"', '😀'.repeat(24)])('can be %s', async (text) => {
    const written = await after(board('0,0: { type: plus }'), label(text));
    expect(readCopiedTiles(tidy(readFile(written)).text)[0].label).toBe(text);
  });

  test.each([
    ['x'.repeat(25), /24 characters/],
    ['a\nb', /one line/],
    ['a\u202Eb', /control/],
  ])('cannot be %j', async (text, message) => {
    expect((await after(board('0,0: { type: plus }'), label(text))).refusal).toMatch(message);
    const written = JSON.stringify(text).replace('\u202E', '\\u202E');
    expect(await problemsIn(board(`0,0: { type: plus, label: ${written} }`))).toEqual([['bad-value', written]]);
  });
});

describe('set', () => {
  const PARTS = {
    'two.hexpuzzle': board(
      '0,0: { type: constant, out: [E], value: 1, label: k }',
      '1,0: { type: plus, in: [W, E], out: [SE], label: sum }',
      '2,0: { type: constant, out: [W], value: 2, label: k }',
      '1,1: { type: out, in: [NW], stream: X }',
    ),
    'outer.hexpuzzle': board(
      '0,0: { type: custom, out: { E: X }, file: two.hexpuzzle, set: { k: 5 } }',
      '1,0: { type: plus, in: [W, E], out: [SE] }',
      '2,0: { type: constant, out: [W], label: k }',
      '1,1: { type: out, in: [NW], stream: X }',
    ),
  };
  const placed = (q, part, set) => `${q},0: { type: custom, out: { E: X }, file: ${part}.hexpuzzle, set: ${set} }`;

  test("reaches each Constant with the label on the part's own board, in that placement only", async () => {
    const text = board(
      placed(0, 'two', '{}'),
      placed(2, 'two', '{ k: 10 }'),
      placed(4, 'two', '{ k: 0 }'),
      placed(6, 'outer', '{ k: 100 }'),
    );
    expect(Object.values(await traceOf(text, 9, PARTS)).map((values) => values.at(-1))).toEqual([3, 20, 0, 110]);
  });

  test.each([
    ['{ K: 1 }', 'bad-value', 'K'],
    ['{ sum: 1 }', 'bad-value', 'sum'],
    ['{ __proto__: 1 }', 'bad-value', '__proto__'],
    ['{ k: NA }', 'bad-value', 'NA'],
    ['{ k }', 'bad-value', 'k'],
    ['{ k: 1,5 }', 'bad-value', '5'],
    ['{ k: 1, "k": 2 }', 'syntax', '"k"'],
    ['[k]', 'bad-value', '[k]'],
  ])('%s is an error', async (set, code, blamed) =>
    expect(await problemsIn(board(placed(0, 'two', set)), PARTS)).toEqual([[code, blamed]]),
  );

  test('is only for custom tiles, and goes when one becomes another type', async () => {
    expect(await problemsIn(board('0,0: { type: plus, set: { k: 1 } }'))).toEqual([['unknown-key', 'set']]);
    expect(await after(board('0,0: { type: custom, file: p.hexpuzzle, set: { k: 1 } }'), retype('0,0', 'min'))).toBe(
      board('0,0: { type: min }'),
    );
  });

  test('is no way around a forbidden value', async () => {
    const forbidding = (set) => `limits: { forbid: [value] }\n${board(placed(0, 'zero', set))}`;
    const parts = { 'zero.hexpuzzle': board('0,0: { type: constant, label: k }', '1,0: { type: out, stream: X }') };
    expect(await problemsIn(forbidding('{ k: 0 }'), parts)).toEqual([]);
    expect(await problemsIn(forbidding('{ k: 1 }'), parts)).toEqual([['tile-unavailable', '{ k: 1 }']]);
    const setting = { kind: 'setParameter', cells: cells('0,0'), label: 'k', value: 1 };
    expect((await after(forbidding('{}'), setting)).refusal).toMatch(/forbids value/);
  });

  test('leaves all placements with one board', async () => {
    const { puzzle } = await load(board(placed(0, 'two', '{ k: 1 }'), placed(2, 'two', '{ k: 2 }')), PARTS);
    expect(new Set(puzzle.board.tiles.map((tile) => puzzle.board.partOf(tile))).size).toBe(1);
  });
});
