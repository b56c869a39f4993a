import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load, problemsIn, tilesText } from '../../../test/support/load';
import { isError } from './problem';

const tile = (fields) => tilesText(`0,0: { ${fields} }`);
const TESTS = 'tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n';
const WIRE = ['0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }'];
const custom = (file, cell = '0,0') => `${cell}: { type: custom, file: ${file}.hexpuzzle }`;
const PARTS = {
  'wire.hexpuzzle': tilesText(...WIRE),
  'slow.hexpuzzle': tilesText('0,0: { type: plus, in: [NE, E, W], speed: 3 }'),
  'lib/café.hexpuzzle': '',
  'loop.hexpuzzle': tilesText(custom('main')),
  'broken.hexpuzzle': `\n\n${tile('type: pluss')}`,
  'puzzle.hexpuzzle': `${TESTS}limits: { total: 1 }\nfixed:\n  ${WIRE[0]}\n${tilesText('9,9: { type: nonsense }')}`,
  'solution.hexpuzzle': `puzzle: puzzle.hexpuzzle\n${tilesText(WIRE[1])}`,
};

describe('an error points at the smallest range at fault, and names the cause', () => {
  test.each([
    ['tiles:\n\t0,0: { type: plus }', 'syntax', '\t', /tab/],
    ['limits:\n  speed: 1\n\ttotal: 6\n  cycles: 9', 'syntax', '\t', /tab/],
    ['title: a\ntitle: b', 'syntax', 'title', /twice/],
    ['title: Sum: part two', 'syntax', 'S', /double quotes/],
    ['title: a\n---\ntitle: b', 'syntax', '---', /second YAML document/],
    [tilesText('0,0: *gone'), 'syntax', '*gone', /anchor/],
    ['t\0i\0t\0', 'syntax', '', /UTF-8/],
    ['tiles:\n<<<<<<< HEAD\n=======\n>>>>>>> other\n', 'conflict-marker', '<<<<<<< HEAD', /git conflict/],
    ['format: 3\nnovelty: 1', 'newer-format', '3', /Update/],
    ['title: a\0', 'syntax', '\0', /NUL/],
    ['// mine\n{ "title": "a" }', 'syntax', '// mine', /begins with #/],
    ['generate:\n  outputs:\n    X: “i”', 'bad-value', '“i”', /curly/],
    ['limits: { total: unlimted }', 'bad-value', 'unlimted', /or unlimited/],
    ['format: Infinity', 'bad-value', 'Infinity', /not a number/],
    ['format: 0', 'bad-value', '0', /1 or more/],
    ['just words', 'bad-value', 'just words', /Keys with values/],
    ['limts:', 'unknown-key', 'limts', /Did you mean "limits"/],
    [tile('type: plus, kep: true'), 'unknown-key', 'kep', /Did you mean "keep"/],
    [tile('type: minus, keep: true'), 'unknown-key', 'keep', /Minus tiles have no keep/],
    [tile('type: plus, speed:2'), 'unknown-key', 'speed:2', /space is missing/],
    [tile('type: multipy'), 'unknown-type', 'multipy', /Did you mean "multiply"/],
    [tile('speed: 2'), 'unknown-type', '0,0', /needs a type/],
    ['limits: { tiles: { pls: 1 } }', 'unknown-type', 'pls', /Did you mean "plus"/],
    [tile('type: plus, speed: 10'), 'bad-value', '10', /from 1 to 9/],
    [tile('type: plus, keep: maybe'), 'bad-value', 'maybe', /true or false/],
    [tile('type: plus, in: W, E'), 'bad-value', 'W, E', /brackets/],
    [tile('type: constant, value: 1,5'), 'bad-value', '1,5', /comma/],
    ['tiles:\n  0,0:\n    type: constant\n    value: 1,5', 'bad-value', '1,5', /comma/],
    ['tests: [{ inputs: { A: [1,5, 2,5] } }]', 'bad-value', '1,5', /comma/],
    [tile('type: constant, value: 9007199254740993'), 'bad-value', '9007199254740993', /too large to be exact/],
    [tile('type: constant, value: 1e999'), 'bad-value', '1e999', /too large/],
    [tile('type: constant, repeat: -1'), 'bad-value', '-1', /0 or more/],
    [tile('type: random, max: 2.5'), 'bad-value', '2.5', /whole: false/],
    [tile('type: out'), 'bad-value', 'out', /needs a stream/],
    [tilesText('a,b: { type: plus }'), 'bad-value', 'a,b', /not a cell/],
    ['tests: [{ outputs: { X: [1, NA] } }]', 'bad-value', 'NA', /cannot hold NA/],
    ['board: { radius: 1, width: 2 }', 'bad-value', 'width', /either/],
    ['board: { width: 2 }', 'bad-value', 'width', /both/],
    [tile('type: custom, file: notes.txt'), 'bad-value', 'notes.txt', /end in .hexpuzzle/],
    ['puzzle: /a.hexpuzzle', 'bad-value', '/a.hexpuzzle', /relative/],
    [tilesText('0,0: { type: plus }', '(0, 0): { type: min }'), 'duplicate-cell', '(0, 0)', /already/],
    [`fixed:\n  "0,0": { type: min }\n${tile('type: plus')}`, 'duplicate-cell', '0,0', /fixed tile/],
    [`board: { radius: 1 }\n${tilesText('1,-1: { type: min }', '1,1: { type: min }')}`, 'off-board', '1,1', /outside/],
    [`board: { width: 2, height: 3 }\n${tilesText('-1,2: { type: min }', '1,2: { type: min }')}`, 'off-board', '1,2', /outside/],
    [`board: { radius: 1, holes: ["0,0"] }\n${tile('type: plus')}`, 'off-board', '0,0', /hole/],
    [tile('type: plus, in: [W, N]'), 'bad-port', 'N', /no port "N"/],
    [tile('type: plus, in: [-1]'), 'bad-port', '-1', /no port/],
    [tile('type: plus, in: [1], resetPort: NE'), 'bad-port', 'NE', /needs keep/],
    [tile('type: plus, keep: true, resetPort: NE'), 'bad-port', 'NE', /in port/],
    [tile('type: plus, in: [5], out: [E, W]'), 'port-conflict', 'W', /both/],
    [`limits: { tiles: { min: 1 } }\n${tile('type: plus')}`, 'tile-unavailable', 'plus', /no Plus tiles/],
    [
      `limits: { tiles: { plus: 2 } }\n${tilesText('0,0: { type: plus }', '1,0: { type: plus }', '2,0: { type: "+" }')}`,
      'tile-limit',
      '"+"',
      /allows 2 Plus tiles; this is the third/,
    ],
    [`limits: { total: 1 }\n${tilesText(...WIRE)}`, 'tile-limit', '1,0', /1 tile in all/],
    [
      `limits: { ports: { in: 1 } }\n${tile('type: plus, in: [W, E], out: [NE, NW]')}`,
      'port-limit',
      '[W, E]',
      /1 in port on a tile; this one has 2/,
    ],
    [`limits: { speed: 2 }\n${tile('type: plus, speed: 3')}`, 'speed-limit', '3', /up to 2/],
    [TESTS + tile('type: in, stream: B'), 'unknown-stream', 'B', /input named "B"/],
    [TESTS + tile('type: out, stream: Y'), 'unknown-stream', 'Y', /output named "Y"/],
    [tile('type: custom, in: { W: X }, file: wire.hexpuzzle'), 'unknown-stream', 'X', /no in tile/],
    [
      `limits: { tiles: { custom: 1, equal: 1 } }\n${tilesText(custom('wire'))}`,
      'tile-limit',
      'custom',
      /1 Equal tile; this custom tile brings the count to 2/,
    ],
    [`limits: { tiles: { custom: 1 } }\n${tilesText(custom('slow'))}`, 'tile-unavailable', 'custom', /no Plus tiles/],
    [`limits: { ports: { in: 2 } }\n${tilesText(custom('slow'))}`, 'port-limit', 'slow.hexpuzzle', /inside/],
    [`limits: { speed: 1 }\n${tilesText(custom('slow'))}`, 'speed-limit', 'slow.hexpuzzle', /inside/],
    [tilesText(custom('gone')), 'missing-file', 'gone.hexpuzzle', /does not exist/],
    ['puzzle: gone.hexpuzzle', 'missing-file', 'gone.hexpuzzle', /does not exist/],
    [tilesText(custom('main')), 'recursive-tile', 'main.hexpuzzle', /contain itself/],
    [tilesText(custom('loop')), 'recursive-tile', 'loop.hexpuzzle', /In "loop.hexpuzzle", line 2/],
    [tilesText(custom('broken')), 'unknown-type', 'broken.hexpuzzle', /In "broken.hexpuzzle", line 4: Unknown tile type/],
    ['puzzle: Puzzle.hexpuzzle', 'missing-file', 'Puzzle.hexpuzzle', /"puzzle.hexpuzzle" differs only in letter case/],
    [tilesText(custom('Lib/cafe\u0301')), 'missing-file', 'Lib/cafe\u0301.hexpuzzle', /"lib\/café.hexpuzzle" .* letter case/],
    [tilesText(custom('lib/cafe\u0301')), 'missing-file', 'lib/cafe\u0301.hexpuzzle', /only in accent form/],
    ['puzzle: "..\\add.hexpuzzle"', 'bad-value', '"..\\add.hexpuzzle"', /double quotes, a backslash/],
    ['puzzle: "..\\sum.hexpuzzle"', 'syntax', '\\', /double quotes, a backslash/],
    ['puzzle: “puzzle.hexpuzzle”', 'bad-value', '“puzzle.hexpuzzle”', /curly/],
    [tilesText('“0,0”: { type: plus }'), 'bad-value', '“0,0”', /curly/],
    [tile('type: ‘+’'), 'unknown-type', '‘+’', /curly/],
    [tile('“type”: plus'), 'unknown-key', '“type”', /curly/],
    [TESTS + tile('type: in, stream: “A”'), 'unknown-stream', '“A”', /curly/],
    [TESTS.replace('A', '“A”') + tile('type: in, stream: A'), 'unknown-stream', 'A', /first given, it has curly/],
    ['title: The “best”: one', 'syntax', 'T', /has a colon/],
    [tile('type: pl\u200Bus'), 'unknown-type', 'pl\u200Bus', /zero-width space \(U\+200B\)/],
    [tile('type: constant, value: 1\u20600'), 'bad-value', '1\u20600', /word joiner/],
    [TESTS.replace('A', 'A\u200B') + tile('type: in, stream: A'), 'unknown-stream', 'A', /zero-width space/],
    ['generate: { outputs: { X: "i +\u200B 1" } }', 'bad-value', '"i +\u200B 1"', /zero-width space/],
    [`tiles:\n\u200B  ${WIRE.join('\n  ')}`, 'syntax', '\u200B', /zero-width space/],
    [tile('type:\u2003plus'), 'unknown-key', 'type:\u2003plus', /special space/],
    ['\u001B[32mtitle: a', 'unknown-key', '\u001B[32mtitle', /colour code/],
    [tile('type：plus'), 'unknown-key', 'type：plus', /full-width/],
    [tile('type: \u0440lus'), 'unknown-type', '\u0440lus', /Cyrillic/],
    ['hints:\n  – one\n  – two', 'bad-value', '–', /plain hyphen/],
    ['tests:\n  • name: a', 'bad-value', '•', /plain hyphen/],
    ['tests:\n  — inputs:\n      A: [1]\n    outputs:\n      X: [1]', 'syntax', '—', /plain hyphen/],
    [`limits: { total: 2 }\n${tilesText('0,-5: { type: min }', ...WIRE)}`, 'tile-limit', '0,-5', /2 tiles in all/],
    [
      `limits: { tiles: { in: 1, out: 1 } }\n${tilesText('0,-5: { type: IN, out: [E], stream: A }', ...WIRE)}`,
      'tile-limit',
      'IN',
      /1 In tile/,
    ],
    [
      `limits: { total: 3 }\n${tilesText('0,-5: { type: min, out: [E] }', '1,-5: { type: min, in: [W] }', ...WIRE)}`,
      'tile-limit',
      '1,-5',
      /3 tiles in all/,
    ],
    ['title: caf\uFFFD', 'syntax', '\uFFFD', /not UTF-8/],
    ['puzzle: solution.hexpuzzle', 'bad-value', 'solution.hexpuzzle', /itself a solution/],
    ['puzzle: puzzle.hexpuzzle\nlimits: { total: 9 }', 'unknown-key', 'limits', /from its puzzle/],
    [`puzzle: puzzle.hexpuzzle\n${tilesText(WIRE[1], '5,5: { type: min }')}`, 'tile-limit', '5,5', /1 tile in all/],
  ])('%j', async (text, code, place, message) => {
    expect(await problemsIn(text, PARTS)).toEqual([[code, place]]);
    expect((await load(text, PARTS)).problems.find(isError).message).toMatch(message);
  });
});

describe('there is no error in', () => {
  test.each([
    ['an empty file', ''],
    ['typeset prose', 'title: “Quoted”\u200B\ndescription: |\n  – one\n  • two\nhints: [– three]'],
    ['a path with its backslash escaped', 'puzzle: ".\\\\puzzle.hexpuzzle"'],
    ['a huge Float', tile('type: constant, value: 1e308')],
    [
      'fixed tiles beyond the limits',
      `limits: { tiles: {}, total: 0, speed: 1, ports: { in: 0 } }\nfixed:\n  0,0: { type: plus, in: [W], speed: 5 }`,
    ],
    ['any stream of a file without tests', tilesText(...WIRE)],
    ['any output of a file that expects none', `tests: [{ inputs: { A: [1] } }]\n${tilesText(...WIRE)}`],
    ["a solution, whatever its puzzle's own tiles are", PARTS['solution.hexpuzzle']],
    ['a part that is a solution', tile('type: custom, in: { W: a }, out: { E: x }, file: .\\solution.hexpuzzle')],
    [
      'streams named like built-ins',
      `tests: [{ inputs: { __proto__: [1] }, outputs: { constructor: [1] } }]\n${tile('type: in, stream: __proto__')}`,
    ],
  ])('%s', async (_name, text) => expect(await problemsIn(text, PARTS)).toEqual([]));

  test('a board whose part breaks its own tests and limits', async () => {
    const part = `limits: { total: 0 }\ntests: [{ inputs: { Q: [oops] } }]\n${tilesText(...WIRE)}`;
    expect(await problemsIn(tilesText(custom('p')), { 'p.hexpuzzle': part })).toEqual([]);
  });
});

test('one bad tile hides neither the other tiles nor their problems', async () => {
  const text = tilesText('0,0: { type: what }', '1,0: { type: plus, speed: 0 }', '2,0: { type: min }');
  const { puzzle, unreadable, runnable, problems } = await load(text);
  expect([puzzle.board.tiles.map(({ type }) => type), unreadable, runnable, problems.length]).toEqual([
    ['plus', 'min'],
    [{ q: 0, r: 0, fixed: false }],
    false,
    2,
  ]);
});

describe('warnings', () => {
  test.each([
    [TESTS + tilesText(...WIRE), []],
    [TESTS + tilesText(WIRE[0], '1,0: { type: out, in: [W, SE], stream: X }'), [['unconnected-port', 'SE']]],
    [TESTS + tilesText(...WIRE, '5,5: { type: min }'), [['unused-tile', '5,5']]],
    [TESTS + tile('type: min'), [['unwritten-stream', 'X']]],
    ['tests: [{ outputs: { X: [] } }]', [['empty-stream', '[]']]],
    [tile('type: random, useSeed: no'), [['unseeded-random', 'no']]],
  ])('%j', async (text, warnings) => expect(await problemsIn(text, {}, 'warning')).toEqual(warnings));
});

describe('too-large', () => {
  const chain = (length, width) =>
    Object.fromEntries(
      Array.from({ length }, (_, level) => [
        `${level}.hexpuzzle`,
        level === length - 1 ? '' : tilesText(...Array.from({ length: width }, (_, q) => custom(level + 1, `${q},0`))),
      ]),
    );
  const aliasBomb = [
    'hints:',
    '  - &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]',
    ...Array.from({ length: 20 }, (_, level) => `  - &a${level + 1} [${Array(10).fill(`*a${level}`).join(', ')}]`),
  ].join('\n');
  const manyTiles = (count) =>
    `tiles:\n  0,-1: &t { type: min }\n${Array.from({ length: count - 1 }, (_, index) => `  ${index % 999},${Math.floor(index / 999)}: *t\n`).join('')}`;

  test.each([
    ['a file over 2 MiB', `title: ${'é'.repeat(2 ** 20)}`, {}],
    ['a far cell', tilesText('10001,0: { type: min }'), {}],
    ['a cycle limit', 'limits: { cycles: 1000000001 }', {}],
    ['a flood of items', `hints: [${','.repeat(2_000_000)}]`, {}],
    ['deep nesting', `title: ${'['.repeat(100_000)}`, {}],
    ['an alias blow-up', aliasBomb, {}],
    ['listed values', `tests:\n  - &t { inputs: { A: [${'1,'.repeat(10_000)}] } }\n${'  - *t\n'.repeat(500)}`, {}],
    ['generated values', 'generate: { count: 50001, length: 100, outputs: { X: "i" } }', {}],
    ['tiles', manyTiles(100_001), {}],
    ['custom tiles 17 deep', tilesText(custom(0)), chain(17, 1)],
    ['a custom tile blow-up', tilesText(custom(0)), chain(15, 10)],
  ])('refuses %s', async (_name, text, others) =>
    expect((await problemsIn(text, others)).map(([code]) => code)).toEqual(['too-large']),
  );

  test('spares what is just within the limits', async () => {
    expect(await problemsIn(`limits: { cycles: 1000000000 }\n${tilesText(custom(0, '-10000,10000'))}`, chain(16, 1))).toEqual([]);
  });
});

test('reading never throws, and every problem lies within the text', () => {
  const original = `${TESTS}generate: { inputs: { A: { min: 0, max: 1 } }, outputs: { X: "A[i] + 1" } }\nboard: { radius: 3 }\n${tilesText(...WIRE, custom('wire', '2,0'), '3,0: &a { type: min }', '0,1: *a')}`;
  const piece = fc.constantFrom(...'{}[]:,"\'#&*!|>-?%@\t\r\n \\', '<<: ', '\n---\n', '? ', 'null', '1e999', '\uFEFF');
  const mutation = fc.tuple(fc.nat(original.length), fc.nat(6), piece);
  return fc.assert(
    fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 4 }), async (mutations) => {
      const text = mutations.reduce(
        (before, [at, length, inserted]) => before.slice(0, at) + inserted + before.slice(at + length),
        original,
      );
      for (const { start, end } of (await load(text, PARTS)).problems)
        expect(0 <= start && start <= end && start <= text.length).toBe(true);
    }),
  );
});
