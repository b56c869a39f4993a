import { describe, expect, test } from 'vitest';
import { tilesText } from '../../../../test/support/load';
import { merge } from './merge';

/** The conflicts, which are the same whoever merges. */
function conflictsOf(base, ours, theirs) {
  const { conflicts } = merge([base, ours, theirs]);
  expect(merge([base, theirs, ours]).conflicts.toSorted()).toEqual(conflicts.toSorted());
  return conflicts;
}

function expectClean(base, ours, theirs, text) {
  expect(merge([base, ours, theirs]).text).toBe(text);
  expect(merge([base, theirs, ours]).text).toBe(text);
}

const keeping = (text, side) => text.replace(/<{7} ours\n([^]*?)={7}\n([^]*?)>{7} theirs\n/g, `$${side}`);
const lines = (...all) => all.map((line) => `${line}\n`).join('');

describe('tiles', () => {
  const wire = (q, more = '', r = 0) => `${q},${r}: { type: equal, in: [W], out: [E]${more} }`;
  const wires = (...columns) => tilesText(...columns.map((q) => (typeof q === 'number' ? wire(q) : q)));
  const slow = (q) => wire(q, ', speed: 2');
  const OTHER = '9,9: { type: min }';

  test.each([
    ['moved and deleted', wires(0, OTHER), wires(3, OTHER), wires(OTHER)],
    ['moved to different cells', wires(0), wires(3), wires(5)],
    ['shifted with its wire, by one cell and by two', wires(0, 1, 2), wires(1, 2, 3), wires(2, 3, 4)],
    ['moved and slowed', wires(0), wires(3), wires(slow(0))],
    ['moved with an edit, and deleted', wires(0, OTHER), wires(slow(3), OTHER), wires(OTHER)],
    ['turned away and deleted', wires(0, OTHER), wires('0,1: { type: equal, in: [NW], out: [SE] }', OTHER), wires(OTHER)],
  ])('a tile that is %s conflicts, and either side can be kept whole', (_, base, ours, theirs) => {
    const { text } = merge([base, ours, theirs]);
    expect(conflictsOf(base, ours, theirs)).not.toEqual([]);
    expect([keeping(text, 1), keeping(text, 2)]).toEqual([ours, theirs]);
  });

  test('a change in the middle of a shifted wire conflicts', () => {
    const [base, slowed] = [wires(0, 1, 2), wires(0, slow(1), 2)];
    expect(conflictsOf(base, wires(1, 2, 3), slowed)).toEqual(['tiles 0,0', 'tiles 1,0', 'tiles 3,0']);
    expect(conflictsOf(base, wires(1, 2, slow(3)), slowed)).toContain('tiles 1,0');
    expect(conflictsOf(base, wires(1, 2, 3), wires(0, 2))).toContain('tiles 1,0');
  });

  test('a change to one of two branches that a mirroring has exchanged conflicts', () => {
    const fork = (left, right, more = '') =>
      tilesText(
        `-1,-1: { type: constant, out: [SE], value: ${left} }`,
        `2,-1: { type: constant, out: [SW], value: ${right} }`,
        `-1,0: { type: equal, in: [NW], out: [E]${more} }`,
        '0,0: { type: plus, in: [E, W] }',
        '1,0: { type: equal, in: [NE], out: [W] }',
      );
    expect(conflictsOf(fork(1, 2), fork(2, 1), fork(1, 2, ', speed: 2'))).toEqual(['tiles -1,0']);
  });

  test('a tile that one side fixes and the other deletes conflicts', () => {
    expect(conflictsOf(wires(0, OTHER), `fixed:\n  ${wire(0)}\n${wires(OTHER)}`, wires(OTHER))).toEqual(['fixed 0,0']);
  });

  test('a wire may grow, shrink or lose a tile to another place while its middle is slowed', () => {
    const [base, slowed] = [wires(0, 1, 2), wires(0, slow(1), 2)];
    expectClean(base, wires(0, 1, 2, 3), slowed, wires(0, slow(1), 2, 3));
    expectClean(base, wires(1, 2), slowed, wires(slow(1), 2));
    expectClean(base, wires(1, 2, wire(5, '', 3)), slowed, wires(slow(1), 2, wire(5, '', 3)));
  });

  test('what both sides have done alike is no conflict', () => {
    expectClean(wires(0, 1, 2), wires(1, slow(2), 3), wires(slow(1), 2, 3), wires(slow(1), slow(2), 3));
    expectClean(wires(0, OTHER), wires(3, 7, OTHER), wires(3), wires(3, 7));
    expectClean(wires(0, OTHER), wires(OTHER), wires('9,10: { type: min }'), wires('9,10: { type: min }'));
  });

  test('on a board of 10,000 like tiles, a change conflicts only with the move of its own tile', () => {
    const board = (place, slowed = -1) =>
      tilesText(
        ...Array.from({ length: 10_000 }, (_, at) => {
          const [q, r] = place(at % 100, Math.floor(at / 100));
          return wire(q, at === slowed ? ', speed: 2' : '', r);
        }),
      );
    const still = (q, r) => [q, r];
    const [base, slowed] = [board(still), board(still, 7050)];
    expect(merge([base, board((q, r) => [q + 1, r]), slowed]).conflicts).toContain('tiles 50,70');
    const halfMoved = (q, r) => (r < 50 ? [q + 3, r + 301] : [q, r]);
    expect(merge([base, board(halfMoved), slowed]).conflicts).toEqual([]);
  });
});

describe('views', () => {
  const file = (stream, ...views) =>
    lines('format: 2', 'tests:', `  - { inputs: { A: [1] }, outputs: { ${stream}: [1] } }`) +
    (views.length > 0 ? lines('views:', ...views.map((view) => `  ${view}`)) : '');
  const PLOT = 'A: { as: plot }';
  const picture = (width) => `X: { as: picture, width: ${width} }`;

  test('those of different streams go together, also where one side removes the section', () => {
    expectClean(file('X'), file('X', PLOT), file('X', picture(4)), file('X', PLOT, picture(4)));
    expectClean(file('X', PLOT), file('X'), file('X', PLOT, picture(4)), file('X', picture(4)));
  });

  test.each([
    ['two views of one stream', file('X'), file('X', picture(4)), file('X', 'X: { as: text }')],
    ['a new width and a new kind', file('X', picture(4)), file('X', picture(8)), file('X', 'X: { as: text }')],
    ['a view of a stream that the other side renames', file('X'), file('X', picture(4)), file('Y')],
  ])('%s conflict', (_, ...versions) => expect(conflictsOf(...versions)).not.toEqual([]));
});

describe('lists', () => {
  const hints = (...items) => lines('hints:', ...items.map((item) => `  - ${item}`));
  const item = (name, input, output) =>
    `  - ${name ? `name: ${name}\n    ` : ''}inputs: { A: [${input}] }\n    outputs: { X: [${output}] }`;
  const tests = (...items) => lines('tests:', ...items.map((own) => item(...own)));
  const stream = (...values) =>
    lines('tests:', '  - name: a', '    inputs:', '      A:', ...values.map((value) => `        - ${value}`));

  test('an item that both sides edit conflicts, though each has appended another', () => {
    expect(conflictsOf(hints('a', 'b'), hints('a', 'x', 'c'), hints('a', 'y', 'd'))).toEqual(['hints 2']);
    expect(conflictsOf(hints('a'), hints('new', 'x'), hints('new', 'y'))).toEqual(['hints 1']);
    expect(conflictsOf(tests(['', 1, 1]), tests(['', 1, 2], ['', 5, 5]), tests(['', 1, 3], ['', 6, 6]))).toEqual(['tests 1']);
    expect(conflictsOf(tests(['a', 1, 1]), tests(['b', 1, 1], ['d', 5, 5]), tests(['c', 1, 1], ['e', 6, 6]))).toEqual([
      'tests 1',
    ]);
  });

  test('a hint that both sides reword beyond recognition and move is still one hint', () => {
    expect(conflictsOf(hints('a', 'b', 'c'), hints('b', 'c', 'x'), hints('b', 'c', 'y'))).toEqual(['hints 1']);
    expect(conflictsOf(hints('a', 'b', 'c'), hints('b', 'c', 'x'), hints('b', 'c'))).toEqual(['hints 1']);
  });

  test('a hint that is moved and reworded is still the one that the other side deleted', () => {
    expect(conflictsOf(hints('Use a loop', 'b'), hints('b', 'Use two loops'), hints('b'))).toEqual(['hints 1']);
  });

  test('an edit follows a test that is renamed and moved', () => {
    const [base, renamed] = [tests(['a', 1, 1], ['b', 2, 2]), tests(['b', 2, 2], ['c', 1, 1], ['d', 3, 3])];
    expectClean(base, renamed, tests(['a', 7, 1], ['b', 2, 2]), tests(['b', 2, 2], ['c', 7, 1], ['d', 3, 3]));
  });

  test('an edit does not land on a test that has only the name or the place of its own', () => {
    const [base, edited] = [tests(['a', 1, 1], ['b', 2, 2]), tests(['a', 1, 7], ['b', 2, 2])];
    expect(conflictsOf(base, tests(['b', 1, 1], ['a', 2, 2]), edited)).not.toEqual([]);
    expect(conflictsOf(base, tests(['c', 3, 1], ['b', 2, 2]), edited)).toEqual(['tests 1']);
  });

  test('two tests that come to one name, two new orders, and deletions among equal items conflict', () => {
    expect(conflictsOf(tests(['a', 1, 1]), tests(['b', 1, 1]), tests(['a', 1, 1], ['b', 2, 2]))).toEqual(['tests 1', 'tests b']);
    expect(conflictsOf(hints('a', 'b', 'c'), hints('b', 'a', 'c'), hints('a', 'c', 'b'))).toEqual(['hints']);
    expect(conflictsOf(hints('a', 'a', 'b'), hints('a', 'b'), hints('a', 'b', 'c'))).toEqual(['hints']);
  });

  test("a stream's values merge only where the place of each change is certain", () => {
    expectClean(stream(1, 2, 3), stream(9, 2, 3), stream(1, 2, 3, 4), stream(9, 2, 3, 4));
    expectClean(stream(1, 2, 3), stream(9, 2, 3), stream(1, 8, 3), stream(9, 8, 3));
    expectClean(stream(1, 2, 3, 4), stream(2, 3, 4), stream(1, 2, 3, 5, 6), stream(2, 3, 5, 6));
    expect(conflictsOf(stream(1, 2), stream(1, 2, 3), stream(1, 2, 4))).toEqual(['tests 1']);
    expect(conflictsOf(stream(1, 1, 1, 2), stream(1, 1, 2), stream(5, 1, 1, 2))).toEqual(['tests 1']);
  });
});

describe('keys', () => {
  const drawn = (...keys) =>
    lines('generate:', '  inputs:', '    A:', ...keys.map((key) => `      ${key}`), '  outputs:', '    X: A[i]');
  const listed = (...values) => drawn('oneOf:', ...values.map((value) => `  - ${value}`));
  const range = (min, max) => drawn(`min: ${min}`, `max: ${max}`);
  const inputs = (...streams) => lines('tests:', '  - name: a', '    inputs:', ...streams.map((own) => `      ${own}`));
  const TILE = tilesText('2,0: { type: in, stream: A }');

  test.each([
    ['oneOf replaced, and added to', listed(1, 2), range(0, 9), listed(1, 2, 3)],
    ['min raised past the new max', range(0, 9), range(7, 9), range(0, 5)],
    ['whole beside a new oneOf', range(0, 9), listed(1), drawn('min: 0', 'max: 9', 'whole: false')],
    [
      'two shapes of board',
      'board: { holes: [] }\n',
      'board: { holes: [], radius: 2 }\n',
      'board: { holes: [], width: 2, height: 2 }\n',
    ],
    ['a tile off the smaller board', 'board: { radius: 2 }\n', 'board: { radius: 1 }\n', `board: { radius: 2 }\n${TILE}`],
    ['a puzzle path, and rules', 'title: a\n', 'title: a\npuzzle: b.hexpuzzle\n', 'title: a\npar: { tiles: 1 }\n'],
    [
      'allowances lifted, and added to',
      'limits:\n  tiles:\n    min: 1\n',
      'limits:\n',
      'limits:\n  tiles:\n    min: 1\n    max: 1\n',
    ],
    ['two new sets of allowances', 'limits:\n', 'limits:\n  tiles: { min: 1 }\n', 'limits:\n  tiles: { max: 1 }\n'],
    ['a stream with two new names', inputs('A: [1]'), inputs('B: [1]'), inputs('C: [1]')],
    ['a stream renamed, and deleted', inputs('A: [1]', 'Z: []'), inputs('B: [1]', 'Z: []'), inputs('Z: []')],
    ['a stream renamed, and edited', inputs('A:', '  - 1'), inputs('B:', '  - 1'), inputs('A:', '  - 1', '  - 2')],
    ['a stream renamed, and read by a new tile', inputs('A: [1]'), inputs('B: [1]'), inputs('A: [1]') + TILE],
    ['a stream renamed, and in a new test', inputs('A: [1]'), inputs('B: [1]'), `${inputs('A: [1]')}  - inputs: { A: [2] }\n`],
    ['a stream renamed, and in a new formula', range(0, 9), range(0, 9).replaceAll('A', 'B'), `${range(0, 9)}    Y: A[i]\n`],
  ])('%s: a conflict', (_, base, ours, theirs) => expect(conflictsOf(base, ours, theirs)).not.toEqual([]));

  test('either side of a conflict over a block is that side whole', () => {
    const { text } = merge([listed(1, 2), range(0, 9), listed(1, 2, 3)]);
    expect([keeping(text, 1), keeping(text, 2)]).toEqual([range(0, 9), listed(1, 2, 3)]);
  });

  test('changes that go together merge', () => {
    expectClean('limits:\n  total: 3\n', '', 'limits:\n  total: 3\n  speed: 2\n', 'limits:\n  speed: 2\n');
    expectClean(range(0, 9), range(3, 9), range(0, 5), range(3, 5));
    expectClean(listed(1, 2), listed(1, 2, 3), listed(2, 4), listed(2, 3, 4));
    expectClean(inputs('A: [1]'), inputs('A: [2]'), inputs('A: [1]', 'B: [3]'), inputs('A: [2]', 'B: [3]'));
  });
});

test('conflicts take the size and the style of markers that git asks for', () => {
  const tile = (type, speed) => lines('tiles:', '  0,0:', `    type: ${type}`, `    speed: ${speed}`);
  const marked = (style) => merge([tile('plus', 2), tile('min', 2), tile('max', 2)], { size: 3, style }).text;
  const [key, speed] = ['  0,0:', '    speed: 2'];
  const [plus, min, max] = ['plus', 'min', 'max'].map((type) => `    type: ${type}`);
  const base = ['||| base', key, plus, speed];
  expect(marked('merge')).toBe(lines('tiles:', key, '<<< ours', min, '===', max, '>>> theirs', speed));
  expect(marked('zdiff3')).toBe(lines('tiles:', key, '<<< ours', min, ...base, '===', max, '>>> theirs', speed));
  expect(marked('diff3')).toBe(lines('tiles:', '<<< ours', key, min, speed, ...base, '===', key, max, speed, '>>> theirs'));
});
