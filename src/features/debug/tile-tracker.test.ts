import { expect, test } from 'vitest';
import { filesOf, load, tilesText } from '../../../test/support/load';
import { pathName } from '../../run/engine/site';
import { parseCell } from '../../text/format/read/spelling';
import { planIntent } from '../../text/format/edit/board-edits';
import { Marks } from '../../run/session/marks';
import { SourceMap } from './source-map';
import { TileTracker } from './tile-tracker';

const pathNamed = (name) => name.split('/').map(parseCell);

/** A board with pins on some tiles. Each edit gives where the pins are afterwards. */
async function pinned(text, names, others = {}) {
  const files = { ...others, 'main.hexpuzzle': text };
  const tracker = new TileTracker();
  const marks = new Marks(tracker);
  async function write(newText, edits = [], id = 'main.hexpuzzle') {
    files[id] = newText;
    const loaded = await load(files['main.hexpuzzle'], files);
    tracker.update(loaded, () => new SourceMap(loaded, filesOf({}).resolve), edits);
    marks.carryOver(loaded.puzzle);
    return marks.pins.map((pin) => pin.stream ?? pathName(pin.path)).join(' ');
  }
  await write(text);
  marks.setPins(names.map((name) => ({ path: pathNamed(name) })));
  return {
    marks,
    files,
    write,
    type(old, typed) {
      const now = files['main.hexpuzzle'];
      const start = now.indexOf(old);
      return write(now.replace(old, typed), [{ start, end: start + old.length, text: typed }]);
    },
    async act(intent, id = 'main.hexpuzzle') {
      const { result, changes } = planIntent(await load(files[id], files), intent);
      tracker.expect(id, { before: files[id], after: result.text, changes });
      return write(result.text, [], id);
    },
  };
}

const TEXT = tilesText('0,0: { type: plus }', '1,0: { type: minus }');
const WIRE = tilesText(...[0, 1, 2].map((q) => `${q},0: { type: equal, in: [W], out: [E] }`));
const transform = (by) => ({
  kind: 'transform',
  cells: pathNamed('0,0/1,0/2,0'),
  by: { pivot: { q: 1, r: 0 }, mirror: false, turns: 0, shift: { q: 0, r: 0 }, ...by },
});
const remove = (name) => ({ kind: 'remove', cells: pathNamed(name) });

test.each([
  ['a move', '1,0', '12,-3', '12,-3'],
  ['a move that writes its line elsewhere', TEXT, tilesText('0,-1: { type: minus }', '0,0: { type: plus }'), '0,-1'],
  ['a new tile above', '  1,0', '  5,5: { type: max }\n  1,0', '1,0'],
  ['the deletion of the tile above', '  0,0: { type: plus }\n', '', '1,0'],
  ['its own deletion', '  1,0: { type: minus }\n', '', ''],
  ['a whole new text', TEXT, tilesText('1,0: { type: max }'), '1,0'],
])('in the text, a tile is followed through %s', async (_name, old, typed, expected) => {
  expect(await (await pinned(TEXT, ['1,0'])).type(old, typed)).toBe(expected);
});

test('a tile is followed through a half-typed key, and one that repeats another', async () => {
  const { type } = await pinned(TEXT, ['0,0', '1,0']);
  expect([await type('1,0', '1,'), await type('1,', '0,0'), await type('}\n  0,0', '}\n  0,07')]).toEqual([
    '0,0',
    '0,0',
    '0,0 0,7',
  ]);
});

test('several cursors shift a wire of like tiles', async () => {
  const { write } = await pinned(WIRE, ['0,0', '2,0']);
  const edits = [2, 1, 0].map((q) => ({ start: WIRE.indexOf(`${q},0`), end: WIRE.indexOf(`${q},0`) + 1, text: `${q + 1}` }));
  const shifted = WIRE.replace(/(\d),0/g, (_, q) => `${Number(q) + 1},0`);
  expect(await write(shifted, edits)).toBe('1,0 3,0');
});

test('sorting the lines moves nothing', async () => {
  const { type } = await pinned(tilesText('1,0: { type: plus }', '0,0: { type: plus }'), ['0,0']);
  expect(await type('1,0: { type: plus }\n  0', '0,0: { type: plus }\n  1')).toBe('0,0');
});

test.each([
  ['a turn', { turns: 1 }, '1,-1'],
  ['a turn back', { turns: 5 }, '0,1'],
  ['a half turn', { turns: 3 }, '2,0'],
  ['a mirror', { mirror: true }, '2,0'],
  ['a shift along the wire', { shift: { q: 1, r: 0 } }, '1,0'],
])('among like tiles, one is followed through %s, its Undo and its Redo', async (_name, by, expected) => {
  const { act, write, files } = await pinned(WIRE, ['0,0']);
  expect(await act(transform(by))).toBe(expected);
  const edited = files['main.hexpuzzle'];
  expect([await write(WIRE), await write(edited)]).toEqual(['0,0', expected]);
});

test('Undo brings back the pin of a deleted tile, across several edits, and a new tile does not', async () => {
  const { act, write } = await pinned(WIRE, ['0,0', '1,0']);
  await act(transform({ mirror: true }));
  expect(await act(remove('2,0'))).toBe('1,0');
  expect(await act({ kind: 'place', cell: { q: 2, r: 0 }, type: 'equal' })).toBe('1,0');
  expect(await write(WIRE)).toBe('0,0 1,0');
});

test('a pin follows the Undo of an edit that was made before it was set', async () => {
  const { act, write, marks } = await pinned(WIRE, []);
  await act(transform({ mirror: true }));
  marks.setPins([{ path: pathNamed('2,0') }]);
  expect(await write(WIRE)).toBe('0,0');
});

test("a stream's pin goes with its last tile, and returns with it", async () => {
  const text = tilesText('0,0: { type: out, stream: X }', '1,0: { type: plus }');
  const { act, write, marks } = await pinned(text, []);
  marks.setPins([{ direction: 'out', stream: 'X' }]);
  expect([await act(remove('0,0')), await write(text)]).toEqual(['', 'X']);
});

test("a pin inside a custom tile follows edits to the part's file, and not to another part", async () => {
  const text = tilesText('5,5: { type: custom, file: a.hexpuzzle }');
  const { act, type } = await pinned(text, ['5,5/0,0'], { 'a.hexpuzzle': WIRE, 'b.hexpuzzle': WIRE });
  expect(await act(transform({ mirror: true }), 'a.hexpuzzle')).toBe('5,5/2,0');
  expect([await type('5,5', '6,5'), await type('a.hex', 'b.hex')]).toEqual(['6,5/2,0', '']);
});
