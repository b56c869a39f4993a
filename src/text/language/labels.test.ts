import { describe, expect, test } from 'vitest';
import { cells } from '../../../test/support/gestures';
import { editorOn } from '../../../test/support/language';
import { tilesText } from '../../../test/support/load';
import { hoverAt } from './hover';
import { definitionAt } from './navigation';
import { symbolsOf } from './outline';
import { renameAt } from './rename';
import { followLabelChange } from './rename-label';

const board = (...lines) => `format: 2\n${tilesText(...lines)}`;
const constant = (q, label) => `${q},0: { type: constant, value: 1, label: ${label} }`;
const part = (first = 'gain', second = first) =>
  board(constant(0, first), constant(1, second), constant(2, 'offset'), '3,0: { type: plus, label: gain }');
const user = (set, file = 'part') => board(`0,0: { type: custom, file: ${file}.hexpuzzle, set: { ${set} } }`);

async function renamed(marked, others, name) {
  const { loaded, offset, searchLinks, after } = await editorOn(marked, others);
  const edit = await renameAt(loaded, offset, name, searchLinks);
  return edit.refusal ?? after(edit);
}

test("renaming a Constant's label follows into each set, from either end", async () => {
  const others = { 'a.hexpuzzle': user('gain: 2', 'main'), 'b.hexpuzzle': user('gain: 2'), 'part.hexpuzzle': part() };
  expect(await renamed(part('g‸ain', 'gain'), others, 'my gain')).toEqual({
    'main.hexpuzzle': part('"my gain"'),
    'a.hexpuzzle': user('"my gain": 2', 'main'),
  });
  expect(await renamed(user('ga‸in: 3'), { ...others, 'a.hexpuzzle': '' }, 'k')).toEqual({
    'main.hexpuzzle': user('k: 3'),
    'b.hexpuzzle': user('k: 2'),
    'part.hexpuzzle': part('k'),
  });
});

test("a fixed Constant's label is shared with the solutions of its puzzle", async () => {
  const puzzle = (label) => `format: 2\nfixed:\n  ${constant(5, label)}\n`;
  const solution = (label) => `puzzle: main.hexpuzzle\n${board(constant(0, label))}`;
  const others = { 'part.hexpuzzle': solution('gain'), 'a.hexpuzzle': user('gain: 2') };
  expect(await renamed(puzzle('g‸ain'), others, 'k')).toEqual({
    'main.hexpuzzle': puzzle('k'),
    'part.hexpuzzle': solution('k'),
    'a.hexpuzzle': user('k: 2'),
  });
  expect(await renamed(puzzle('g‸ain'), { 'part.hexpuzzle': solution('k') }, 'k')).toMatch(/already a Constant/);
});

test.each([
  [part('g‸ain', 'gain'), {}, 'offset', /already a Constant labelled "offset"/],
  [part('g‸ain', 'gain'), {}, 'x'.repeat(25), /24 characters/],
  [part('g‸ain', 'gain'), { 'a.hexpuzzle': `<<<<<<< ours\n${user('gain: 2', 'main')}` }, 'k', /syntax error in a/],
  [`${part('&g g‸ain', 'gain')}title: *g\n`, {}, 'k', /would reach more/],
])('a rename that would go wrong is refused', async (marked, others, name, refusal) =>
  expect(await renamed(marked, others, name)).toMatch(refusal),
);

describe('a label that is changed on the board', () => {
  const others = { 'a.hexpuzzle': user('gain: 2, offset: 1', 'main'), 'b.hexpuzzle': user('gain: 2'), 'part.hexpuzzle': part() };
  async function followed(names, label, files = others) {
    const { loaded, searchLinks, after } = await editorOn(`‸${part()}`, files);
    const edit = await followLabelChange(loaded, { kind: 'setLabel', cells: cells(names), label }, searchLinks);
    return edit.refusal ?? after({ changes: {}, ...edit });
  }

  test('follows into each set, once no Constant has the old one', async () => {
    expect(await followed('2,0', ' my offset')).toEqual({ 'a.hexpuzzle': user('gain: 2, "my offset": 1', 'main') });
    expect(await followed('0,0 1,0 3,0', 'k')).toEqual({ 'a.hexpuzzle': user('k: 2, offset: 1', 'main') });
    for (const names of ['0,0', '3,0']) expect(await followed(names, 'k')).toEqual({});
  });

  test.each([
    ['2,0', '', /in a.hexpuzzle sets "offset". Take it out/],
    ['2,0', 'gain', /already a Constant labelled "gain"/],
    ['0,0 2,0', 'k', /would then set other Constants/],
  ])('on %s to %j is refused, but only if a set uses it', async (names, label, refusal) => {
    expect(await followed(names, label)).toMatch(refusal);
    expect(await followed(names, label, {})).toEqual({});
  });
});

test('a set completes the labels that it lacks, and leads to their Constants', async () => {
  const others = { 'part.hexpuzzle': part() };
  const items = await (await editorOn(user('offset: 1, ‸'), others)).complete();
  expect(items.map(({ label, detail, textEdit }) => [label, detail, textEdit.newText])).toEqual([
    ['gain', '1 in the part', 'gain: $0'],
  ]);
  const { loaded, offset, show } = await editorOn(user('off‸set: 1'), others);
  expect(show(definitionAt(loaded, offset))).toBe('part:5 offset');
});

test('the outline and hovers name a tile by its label, which stays text', async () => {
  const { loaded, offset } = await editorOn(board('0,‸0: { type: plus, label: "[a](b)" }'));
  expect(symbolsOf(loaded.file)[1].children[0].name).toBe('0,0 Plus "[a](b)"');
  expect((await hoverAt(loaded, offset)).contents.value).toContain('**Plus "\\[a\\]\\(b\\)"** at 0,0');
});
