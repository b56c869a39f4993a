import { describe, expect, test } from 'vitest';
import { after, cells, cycle, move, place, remove, set, speed } from '../../../../test/support/gestures';
import { tilesText } from '../../../../test/support/load';
import { newTile } from '../../../model/board/tile';

const tile = (fields) => tilesText(`0,0: { ${fields} }`);

describe('the first tile', () => {
  const line = '  0,0: { type: min }';
  test.each([
    ['', `format: 1\ntiles:\n${line}\n`],
    ['# mine', `# mine\nformat: 1\ntiles:\n${line}\n`],
    ['title: a\n# end\n', `title: a\ntiles:\n${line}\n# end\n`],
    ['---\n...\n', `---\nformat: 1\ntiles:\n${line}\n...\n`],
    ['# mine\n...', `# mine\nformat: 1\ntiles:\n${line}\n...`],
    ['title: a', `title: a\ntiles:\n${line}`],
    ['description: |\n  a\n\n  b\n', `description: |\n  a\n\n  b\ntiles:\n${line}\n`],
    ['tiles: # here\r\ntitle: a\r\n', `tiles: # here\r\n${line}\r\ntitle: a\r\n`],
    ['tiles: {}\n', `tiles:\n${line}\n`],
    ['\uFEFFtiles: null\n', `\uFEFFtiles:\n${line}\n`],
    ['{}', '{ "tiles": { "0,0": { "type": "min" } } }'],
    ['{\n  "format": 1\n}\n', '{\n  "format": 1,\n  "tiles": {\n    "0,0": { "type": "min" }\n  }\n}\n'],
  ])('in %j', async (text, expected) => expect(await after(text, place('0,0'))).toBe(expected));
});

test('tiles go in reading order', async () =>
  expect(await after('tiles:\n', place('0,1'), place('5,0'), place('-1,1'))).toBe(
    tilesText('5,0: { type: min }', '-1,1: { type: min }', '0,1: { type: min }'),
  ));

test('fields go in their order, and defaults are left out', async () => {
  const full = await after(
    tile('type: plus'),
    set('keep', true),
    speed(3),
    cycle(1),
    cycle(1),
    cycle(4),
    cycle(0),
    set('resetPort', 0),
  );
  expect(full).toBe(tile('type: plus, in: [NE, W], out: [E], speed: 3, keep: true, resetPort: NE'));
  expect(await after(full, speed(1), cycle(1), set('keep', false))).toBe(tile('type: plus, in: [NE, W]'));
  expect(await after(full, cycle(0))).toBe(tile('type: plus, in: [W], out: [NE, E], speed: 3, keep: true'));
});

test('other fields keep their spelling, and their errors', async () =>
  expect(await after(tile('Type: "+",IN: west, kep: yes'), speed(2))).toBe(tile('Type: "+",IN: west, speed: 2, kep: yes')));

test('setting a wrong field to its default mends it', async () =>
  expect(await after(tile('type: constant, value: ten'), set('value', 0))).toBe(tile('type: constant')));

test('a block tile stays a block, with its comments', async () => {
  const text = 'tiles:\n  0,0: # why\n    type: plus # sum\n    in:\n      # first\n      - W\n    speed: 2\n';
  expect(await after(text, cycle(0), cycle(1), cycle(1), speed(1))).toBe(
    'tiles:\n  0,0: # why\n    type: plus # sum\n    in: [NE, W]\n    out: [E]\n    # first\n',
  );
});

test('a move changes only the key if the order holds, and else takes the line along', async () => {
  const text = tilesText('0,0: {type: MIN} # low', '# the other', '0,1: { type: max }');
  expect(await after(text, move('0,0', '3,0'))).toBe(text.replace('0,0', '3,0'));
  expect(await after(text, move('0,0', '0,2'))).toBe(tilesText('# the other', '0,1: { type: max }', '0,2: {type: MIN} # low'));
});

test('an edit to an anchored tile leaves its aliases as they read', async () => {
  const text = tilesText('0,0: &low { type: min }', '1,0: *low', '2,0: *low');
  expect(await after(text, speed(2))).toBe(tilesText('0,0: { type: min, speed: 2 }', '1,0: &low { type: min }', '2,0: *low'));
  expect(await after(text, speed(2, '1,0'))).toBe(
    tilesText('0,0: &low { type: min }', '1,0: { type: min, speed: 2 }', '2,0: *low'),
  );
  expect(await after(text, remove('0,0'))).toBe(tilesText('1,0: &low { type: min }', '2,0: *low'));
});

test("users' text is quoted, and a large Float keeps an exponent", async () => {
  expect(await after(tile('type: in, stream: A'), set('stream', 'a, b: }'))).toBe(tile('type: in, stream: "a, b: }"'));
  expect(await after(tile('type: in, stream: A'), set('stream', 'null'))).toBe(tile('type: in, stream: "null"'));
  expect(await after(tile('type: constant'), set('value', 1e20))).toBe(tile('type: constant, value: 1e+20'));
});

test('a new stream tile, or port of a custom tile, takes the first free stream', async () => {
  const tests = 'tests: [{ inputs: { Left: [1], Right: [2] } }]\n';
  expect(await after(tests, place('0,0', 'in'), place('1,0', 'in'))).toBe(
    tests + tilesText('0,0: { type: in, stream: Left }', '1,0: { type: in, stream: Right }'),
  );
  expect(await after(tile('type: custom, file: p.hexpuzzle'), cycle(1), cycle(1), cycle(4), cycle(5))).toBe(
    tile('type: custom, in: { W: P, NW: Q }, out: { E: R }, file: p.hexpuzzle'),
  );
});

test('a removed field leaves its comment behind', async () =>
  expect(await after('tiles:\n  0,0:\n    type: plus\n    speed: 2 # why\n', speed(1))).toBe(
    'tiles:\n  0,0:\n    type: plus\n    # why\n',
  ));

test('in braces, a comment stays on the line of its tile', async () =>
  expect(await after('tiles: {\n  "0,0": { type: max } # mine\n  }\n', place('5,0'))).toBe(
    'tiles: {\n  "0,0": { type: max }, # mine\n  "5,0": { type: min }\n  }\n',
  ));

test('mending a decimal comma takes its stray digit away', async () =>
  expect(await after(tile('type: constant, value: 1,5, out: E'), set('value', 1.5))).toBe(
    tile('type: constant, value: 1.5, out: E'),
  ));

test('a moved anchor does not capture the aliases of another of its name', async () =>
  expect(await after(tilesText('0,0: &w { type: min }', '2,0: *w', '0,1: &w { type: max }'), move('0,1', '1,0'))).toBe(
    tilesText('0,0: &w { type: min }', '1,0: { type: max }', '2,0: *w'),
  ));

describe('tiles that come from <<', () => {
  const merge = '<<: { "-1,0": { type: min }, "2,0": { type: min } } # base';
  const text = tilesText(merge, '1,0: { type: max }', '2,0: { type: plus }');
  test('stay as they are while others change', async () =>
    expect(await after(text, speed(2, '1,0'), place('0,0'))).toBe(
      tilesText('0,0: { type: min }', merge, '1,0: { type: max, speed: 2 }', '2,0: { type: plus }'),
    ));
  test('are written out when one changes', async () =>
    expect(await after(text, speed(2, '-1,0'))).toBe(
      tilesText('-1,0: { type: min, speed: 2 }', '# base', '1,0: { type: max }', '2,0: { type: plus }'),
    ));
  test('do not come back when the tile that hid them goes', async () =>
    expect(await after(text, remove('2,0'))).toBe(tilesText('-1,0: { type: min }', '# base', '1,0: { type: max }')));
});

test('a tile of no known type can be deleted', async () =>
  expect(await after(tile('type: what'), remove('0,0'))).toBe('tiles:\n'));

test.each([
  [tile('type: min'), place('0,0'), /already a tile/],
  [tilesText('0,0: { type: min }', '1,0: { type: what }'), move('0,0', '1,0'), /already a tile/],
  ['board: { radius: 1 }', place('2,0'), /not on the board/],
  [`limits: { tiles: { min: 1 } }\n${tile('type: min')}`, place('1,0'), /only 1 Min tile/],
  [`limits: { total: 1 }\n${tile('type: max')}`, place('1,0'), /only 1 tile in all/],
  ['fixed:\n  0,0: { type: min }', remove('0,0'), /fixed/],
  ['tiles:\n  0,0: { type: min', place('1,0'), /mended in the text/],
  ['format: 3', place('1,0'), /mended in the text/],
  ['tiles: [a, b]', place('1,0'), /mended in the text/],
])('%j refuses %j', async (text, intent, reason) =>
  expect(await after(text, intent)).toEqual({ refusal: expect.stringMatching(reason) }),
);

describe('a tile that a tool takes away leaves its comments behind', () => {
  const [first, second] = cells('0,0 1,0');
  const tools = [
    { kind: 'rearrange', changes: [{ from: first }] },
    { kind: 'rebuild', cells: [first], tiles: [] },
  ];
  test.each([
    [tilesText('0,0: { type: equal } # why', '1,0: { type: min }'), tilesText('# why', '1,0: { type: min }')],
    [tilesText("0,0: { type: equal, label: it's } # don't"), tilesText("# don't")],
    [tilesText("0,0: { type: equal, label: rock-'n } # it's mine"), tilesText("# it's mine")],
    [tilesText('0,0: { type: equal, label: "a #1" } # "b"'), tilesText('# "b"')],
    ['tiles:\r\n  0,0: # a\r\n    # b\r\n    type: equal # c\r\n', 'tiles:\r\n  # a\r\n  # b\r\n  # c\r\n'],
    [
      'tiles: {\n  "0,0": { # a\n    type: equal }, # b\n  "1,0": { type: min }\n  }\n',
      'tiles: {\n  # a\n  # b\n  "1,0": { type: min }\n  }\n',
    ],
  ])('in %j', async (text, expected) => {
    for (const tool of tools) expect(await after(text, tool)).toBe(expected);
  });

  test('while one that it moves takes them along, as does one that the player deletes', async () => {
    const text = tilesText('0,0: { type: equal } # gone', '1,0: { type: min } # moved', '2,0: { type: max }');
    const changes = [{ from: first }, { from: second, to: newTile({ q: 3, r: 0 }, 'min') }];
    expect(await after(text, { kind: 'rearrange', changes })).toBe(
      tilesText('# gone', '2,0: { type: max }', '3,0: { type: min } # moved'),
    );
    expect(await after(text, remove('0,0 1,0'))).toBe(tilesText('2,0: { type: max }'));
  });
});
