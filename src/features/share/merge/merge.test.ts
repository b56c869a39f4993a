import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesText } from '../../../../test/support/load';
import { readFile } from '../../../text/format/read/file';
import { merge } from './merge';

const merged = (base, ours, theirs) => merge([base, ours, theirs])?.text;
const [A, B, C] = ['0,0: { type: plus }', '1,0: { type: minus }', '2,0: { type: max }'];
const BASE = tilesText(A, B, C);

test('changes on neighbouring lines, and new tiles at one place, merge in reading order', () => {
  expect(merged(BASE, tilesText('0,0: { type: min }', B, C, '4,0: { type: min }'), tilesText(A, C, '3,0: { type: max }'))).toBe(
    tilesText('0,0: { type: min }', C, '3,0: { type: max }', '4,0: { type: min }'),
  );
});

test('a conflict is marked around just its tile', () => {
  const result = merge([BASE, tilesText(A, '1,0: { type: min } # why', C), tilesText('0,0: { type: max }', C)]);
  expect(result.conflicts).toEqual(['tiles 1,0']);
  expect(result.text).toBe(
    `tiles:\n  0,0: { type: max }\n<<<<<<< ours\n  1,0: { type: min } # why\n=======\n>>>>>>> theirs\n  ${C}\n`,
  );
});

test('one tile in two spellings is no conflict, and a comment on it follows a change to it', () => {
  const [ours, theirs] = [tilesText('(0, 0): { Type: "*", in: w }'), tilesText('0,0: { type: multiply, in: [W] } # doubles')];
  expect(merged(tilesText(A), ours, theirs)).toBe(tilesText('(0, 0): { Type: "*", in: w } # doubles'));
});

test('other keys merge key by key, and tests by name', () => {
  const file = (limits, ...tests) =>
    `limits: { ${limits} }\ntests:\n${tests.map((name) => `  - name: ${name}\n    inputs: {}\n`).join('')}`;
  expect(
    merged(file('total: 1, speed: 1', 'a'), file('total: 2, speed: 1', 'a', 'b'), `title: New\n${file('total: 1', 'a', 'c')}`),
  ).toBe(`title: New\n${file('total: 2', 'a', 'b', 'c')}`);
  expect(merge([file('total: 1', 'a'), file('total: 2', 'a'), file('total: 3', 'a')]).conflicts).toEqual(['limits']);
});

test('items without names are traced through deletions, insertions, edits and a new order', () => {
  const hints = (...items) => `hints:\n${items.map((item) => `  - ${item}\n`).join('')}`;
  const base = hints('a', 'b', 'c');
  expect(merged(base, hints('b', 'c'), hints('a', 'b'))).toBe(hints('b'));
  expect(merged(base, hints('x', 'a', 'b', 'c'), hints('a', 'b', 'y'))).toBe(hints('x', 'a', 'b', 'y'));
  expect(merged(base, hints('a', 'x', 'c'), hints('c', 'b', 'a'))).toBe(hints('c', 'x', 'a'));
  expect(merged(base, hints('a', 'b', 'c', 'd', 'x'), hints('a', 'b', 'c', 'd'))).toBe(hints('a', 'b', 'c', 'd', 'x'));
  expect(merge([base, hints('a', 'x', 'c'), hints('a', 'y', 'c')]).conflicts).toEqual(['hints 2']);
});

test('a block of text merges by lines, and no comment becomes part of it', () => {
  const text = (...lines) => `description: |\n${lines.map((line) => `  ${line}\n`).join('')}`;
  expect(merged(text('a', 'b', 'c'), text('x', 'b', 'c'), text('a', 'b', 'y'))).toBe(text('x', 'b', 'y'));
  expect(merged('description: hi\n', text('hi', 'there'), 'description: hi # reword\n   # soon\n')).toBe(
    `# reword\n${text('hi', 'there')}# soon\n`,
  );
});

test("a fixed tile and a player's, new on one cell, conflict", () => {
  expect(merge([tilesText(A), `fixed:\n  ${B}\n${tilesText(A)}`, tilesText(A, B)]).conflicts).toEqual(['fixed 1,0', 'tiles 1,0']);
});

test('first tiles from both sides share the one key, whether or not the file was there', () => {
  for (const base of ['', 'tiles:', 'tiles: {}\n']) expect(merged(base, tilesText(B), tilesText(A))).toContain(tilesText(A, B));
});

test('a comment above the tiles is kept once when both sides put a tile first', () => {
  const file = (...tiles) => tilesText('# wire', ...tiles);
  expect(merged(file(C), file(A, C), file(B, C))).toBe(file(A, B, C));
});

test('line ends and a byte-order mark stay, or follow the side that changed them', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(merged(BASE, tilesText(A, B).trimEnd(), windows(tilesText(B, C)))).toBe(windows(tilesText(B)));
});

test('JSON, aliases and other indents merge by way of the clean form', () => {
  const json = (tiles) => JSON.stringify({ tiles: Object.fromEntries(tiles.map(([cell, type]) => [cell, { type }])) });
  expect(
    merge([
      json([['0,0', 'plus']]),
      json([
        ['0,0', 'plus'],
        ['1,0', 'minus'],
      ]),
      json([['2,0', 'max']]),
    ]),
  ).toMatchObject({
    text: expect.stringContaining(tilesText(B, C)),
    reformatted: true,
  });
  const shared = tilesText('0,0: &sum { type: plus }', '5,0: *sum');
  expect(merged(shared, shared.replace('plus', 'min'), `${shared}  6,0: *sum\n`)).toContain(
    '5,0: { type: min }\n  6,0: { type: plus }',
  );
  expect(merged(BASE, BASE.replace(/^ {2}/gm, '    '), tilesText(A, B))).toContain(tilesText(A, B));
});

test('what cannot be read is left to a merge by lines', () => {
  expect(merged(BASE, `${BASE}  3,0: { type`, tilesText(A))).toBeUndefined();
  expect(merged(BASE, `${BASE}  ${A}\n`, tilesText(A))).toBeUndefined();
});

const CELLS = ['0,0', '1,0', '2,0', '0,1', '1,1', '2,1'];
// A type for each cell, so that no tile can have moved.
const TYPES = ['plus', 'minus', 'multiply', 'min', 'max', 'equal'];
const slot = fc.record({
  value: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }),
  block: fc.boolean(),
  above: fc.boolean(),
  beside: fc.boolean(),
});
const slots = (each) => fc.array(each, { minLength: CELLS.length, maxLength: CELLS.length });
const changes = slots(fc.option(slot, { nil: undefined, freq: 2 }));

/** A comment says whose it is, and stays in the text when its tile is deleted. */
const textOf = (version) =>
  `# head\ntiles:\n${version
    .map(({ value, block, above, beside, by }, at) => {
      const [lead, remark] = [above ? `  # above ${at} ${by}\n` : '', beside ? ` # beside ${at} ${by}` : ''];
      const body = block ? `\n    type: ${TYPES[at]}\n    speed: ${value}` : ` { type: ${TYPES[at]}, speed: ${value} }`;
      return lead + (value === undefined ? '' : `  ${CELLS[at]}:${body}${remark}\n`);
    })
    .join('')}`;
const commentsIn = (text) => text.match(/# \w+( \d \w+)?/g);

test('nothing is dropped: each cell takes the change made to it or shows both, and every new comment is there', () =>
  fc.assert(
    fc.property(slots(slot), changes, changes, (original, ourChanges, theirChanges) => {
      const base = original.map((own) => ({ ...own, by: 'base' }));
      const changed = (made, by) => base.map((own, at) => (made[at] ? { ...made[at], by } : own));
      const versions = [base, changed(ourChanges, 'ours'), changed(theirChanges, 'theirs')];
      const texts = versions.map(textOf);
      const { text, conflicts } = merge(texts);

      const values = CELLS.map((_, at) => versions.map((version) => version[at].value));
      const clashes = ([old, ours, theirs]) => ours !== old && theirs !== old && ours !== theirs;
      expect(conflicts).toEqual(CELLS.filter((_, at) => clashes(values[at])).map((cell) => `tiles ${cell}`));
      for (const side of [1, 2]) {
        const file = readFile(text.replace(/<{7} ours\n([^]*?)={7}\n([^]*?)>{7} theirs\n/g, `$${side}`));
        const expected = values.map((own) => (clashes(own) ? own[side] : own[1] === own[0] ? own[2] : own[1]));
        expect(file.problems).toEqual([]);
        expect(file.tiles.map(({ q, r, tile }) => [`${q},${r}`, tile.speed])).toEqual(
          CELLS.map((cell, at) => [cell, expected[at]]).filter(([, value]) => value !== undefined),
        );
      }
      const [old, ours, theirs] = texts.map(commentsIn);
      const wanted = [...ours, ...theirs].filter(
        (comment) => !old.includes(comment) || (ours.includes(comment) && theirs.includes(comment)),
      );
      expect(commentsIn(text)).toEqual(expect.arrayContaining(wanted));
    }),
    { numRuns: Math.max(500, fc.readConfigureGlobal().numRuns ?? 0) },
  ));
