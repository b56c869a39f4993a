import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesOf, puzzleOf, tilesText } from '../../../../test/support/load';
import { resolveUri } from '../../../base/uris';
import { Board } from '../../../model/board/board';
import { transformedTile } from '../../../model/intent/transform';
import { standingsOf } from '../scores';
import { withCopiesMarked } from './copies';
import { designOf } from './design';
import { gradebook } from './gradebook';
import { GroupVerifier } from './group-verifier';
import { leagueOf } from './league';

const IN_AND_OUT = ['0,0: { type: in, out: [E], stream: A }', '2,0: { type: out, in: [W], stream: X }'];
const through = (type) => tilesText(...IN_AND_OUT, `1,0: { type: ${type}, in: [W], out: [E] }`);
const TESTS = 'tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n';

async function judged(texts, text, options) {
  const byId = Object.fromEntries(Object.entries(texts).map(([name, each]) => [`file:///${name}.hexpuzzle`, each]));
  const trusted = Object.keys(byId).filter((id) => id.includes('/base/puzzles/'));
  const verifier = new GroupVerifier({ ...filesOf(byId), resolve: resolveUri }, { trusted, ...options });
  return (await verifier.verify('file:///fork/solutions/mine.hexpuzzle', text)).entry;
}

describe('among trusted puzzles', () => {
  const PLANT = `${TESTS}fixed:\n  1,0: { type: custom, in: { W: A }, out: { E: X }, file: ../parts/plant.hexpuzzle }\n`;
  const FILES = {
    'base/puzzles/plant': PLANT,
    'base/parts/plant': through('less-than'),
    'fork/puzzles/plant': PLANT,
    'fork/parts/plant': through('equal'),
    'base/puzzles/may/copy': TESTS,
    'base/puzzles/june/copy': TESTS,
    'fork/puzzles/easy': TESTS,
  };
  const naming = (name, tiles = through('equal')) => `puzzle: ${name}.hexpuzzle\n${tiles}`;

  test("a solution meets the trusted puzzle's own parts", async () => {
    const text = naming('../puzzles/plant', tilesText(...IN_AND_OUT));
    expect(await judged(FILES, text, { trusted: undefined })).toMatchObject({ status: 'pass' });
    expect(await judged(FILES, text)).toMatchObject({ status: 'fail', solves: { id: 'file:///base/puzzles/plant.hexpuzzle' } });
  });

  test.each([
    ['../nowhere/june/copy', { status: 'pass', solves: { id: 'file:///base/puzzles/june/copy.hexpuzzle' } }],
    ['../puzzles/copy', { status: 'invalid', message: expect.stringContaining('several trusted puzzles') }],
    ['../puzzles/easy', { status: 'invalid', message: expect.stringContaining('no trusted puzzle has that name') }],
  ])('%s is looked up by its name', async (name, expected) => expect(await judged(FILES, naming(name))).toMatchObject(expected));
});

describe('hidden tests from a script', () => {
  // The script knows the public seed by its first draw.
  const scripted = (ending) => ({
    'base/puzzles/copy': `format: 2\n${TESTS}generate:\n  count: 1\n  script: |\n    const isPublic = random(0, 1e6) === 87181;\n    ${ending}\n`,
  });
  const verdict = (ending) => judged(scripted(ending), `puzzle: copy.hexpuzzle\n${through('equal')}`, { hiddenSeed: 4242 });

  test('leave the score to the public ones', async () => {
    const ending = 'const A = isPublic ? [1] : [1, 2, 3]; return { inputs: { A }, outputs: { X: A } };';
    expect(await verdict(ending)).toMatchObject({ status: 'pass', score: { cycles: 3 } });
  });

  test('are never made by a board that brings its own generator', async () => {
    const part = scripted('return { inputs: { A: [1] }, outputs: { X: [isPublic ? 1 : 777] } };')['base/puzzles/copy'];
    expect(await judged({}, part + through('equal'), { hiddenSeed: 4242 })).toMatchObject({ status: 'pass' });
  });

  test.each([
    ['fail', 'return { inputs: { A: [1] }, outputs: { X: [isPublic ? 1 : 777] } };'],
    ['invalid', 'if (!isPublic) throw new Error("777"); return { inputs: { A: [1] }, outputs: { X: [1] } };'],
  ])('tell nothing but %s', async (status, ending) => {
    const entry = await verdict(ending);
    expect(entry).toMatchObject({ status, score: null, message: expect.stringContaining('hidden') });
    expect(JSON.stringify(entry)).not.toMatch(/777|4242|generated/);
  });
});

describe('a design', () => {
  const TILES = [
    '0,0: { type: in, out: [E, SE], stream: A }',
    '0,1: { type: equal, in: [NW], out: [NE] }',
    '1,0: { type: plus, in: [SW, W], out: [E], keep: true, resetPort: SW }',
    '2,0: { type: out, in: [W], stream: X }',
  ];
  const designIn = async (tiles) => designOf((await puzzleOf(`format: 2\n${tilesText(...tiles)}`)).board);
  const edited = (from, to) => designIn(TILES.map((tile) => tile.replace(from, to)));

  test('is the same however it is shifted, turned or mirrored', async () => {
    const { board } = await puzzleOf(tilesText(...TILES));
    const cell = fc.record({ q: fc.integer({ min: -9, max: 9 }), r: fc.integer({ min: -9, max: 9 }) });
    fc.assert(
      fc.property(fc.record({ pivot: cell, shift: cell, mirror: fc.boolean(), turns: fc.nat(5) }), (by) => {
        expect(designOf(new Board(board.tiles.map((tile) => transformedTile(tile, by))))).toBe(designOf(board));
      }),
    );
  });

  test('is not disguised by a label, a spare port or a spare tile, but differs with what a tile does', async () => {
    const design = await designIn(TILES);
    expect(await edited('out: [NE]', 'out: [NE, SW], label: mine')).toBe(design);
    expect(await designIn([...TILES, '5,5: { type: min }'])).toBe(design);
    const spurs = ['5,5: { type: constant, out: [E] }', '6,5: { type: min, in: [W] }', '0,2: { type: equal, in: [NW] }'];
    expect(await designIn([...TILES.map((tile) => tile.replace('out: [NE]', 'out: [NE, SE]')), ...spurs])).toBe(design);
    expect(await edited('resetPort: SW', 'resetPort: W')).not.toBe(design);
    expect(await edited('plus', 'multiply')).not.toBe(design);
  });

  test("is not disguised by the names of its parts' streams, at any depth, but differs with their wiring", async () => {
    async function designWith(names, outerPorts = 'W: $a, NW: $b') {
      const [a, b, x, p, q, r] = names;
      const named = (...tiles) => tilesText(...tiles).replace(/\$(\w)/g, (_, name) => ({ a, b, x, p, q, r })[name]);
      const around = (middle, [west, north, east]) =>
        named(
          `0,-1: { type: in, out: [SE], stream: ${north} }`,
          `-1,0: { type: in, out: [E], stream: ${west} }`,
          `0,0: { ${middle} }`,
          `1,0: { type: out, in: [W], stream: ${east} }`,
        );
      const parts = {
        'inner.hexpuzzle': around('type: minus, in: [W, NW], out: [E]', [p, q, r]),
        'outer.hexpuzzle': around('type: custom, in: { W: $p, NW: $q }, out: { E: $r }, file: inner.hexpuzzle', [a, b, x]),
      };
      const text = around(`type: custom, in: { ${outerPorts} }, out: { E: $x }, file: outer.hexpuzzle`, 'ABX');
      return designOf((await puzzleOf(text, parts)).board);
    }
    const design = await designWith('ABXPQR');
    for (const names of ['CDEPQR', 'ABXFGH', 'BAXQPR', 'ABAABA']) expect(await designWith(names)).toBe(design);
    expect(await designWith('ABXPQR', 'W: $b, NW: $a')).not.toBe(design);
  });
});

describe('the league', () => {
  const entry = (puzzle, name, author, cycles, design = name) => ({
    id: `file:///${puzzle}/${name}.hexpuzzle`,
    solves: { id: puzzle, title: '', par: {} },
    author,
    design,
    score: cycles ? { cycles, tiles: 0, links: 2 } : null,
  });

  test('ranks by puzzles solved, then by points, and knows a name in any letter case', () => {
    const entries = [
      entry('a', '1', 'Slow', 40),
      entry('b', '1', ' slow', 10),
      entry('a', '2', 'Quick', 10),
      entry('a', '3', 'Quick', 20),
      entry('b', '2', 'Quick', 0),
      entry('b', 'nameless', undefined, 10),
      entry('a', '4', 'Half', 20),
      entry('a', '5', 'Hexpuzzle solver for Half', 5),
      { ...entry('b', '4', 'Half', 0), isEmpty: true },
    ];
    const rows = leagueOf(standingsOf(entries));
    expect(rows.map(({ rank, name, solved, points, attempts }) => [rank, name, solved, points, attempts.map(Boolean)])).toEqual([
      [1, 'slow', 2, 525, [true, true]],
      [2, 'nameless', 1, 300, [false, true]],
      [2, 'Quick', 1, 300, [true, true]],
      [4, 'Half', 1, 250, [true, false]],
    ]);
  });

  test("marks the later of two players' boards, and never a player's own repeat", async () => {
    const entries = [
      entry('a', '1', 'B', 5, 'x'),
      entry('a', '2', 'A', 5, 'x'),
      entry('a', '3', 'A', 5, 'x'),
      entry('b', '4', 'C', 5, 'x'),
    ];
    const marks = async (ages) => (await withCopiesMarked(entries, ages)).map(({ sameAs }) => sameAs);
    expect(await marks()).toEqual([undefined, entries[0].id, entries[0].id, undefined]);
    expect(await marks(async () => new Map([[entries[2].id, -1]]))).toEqual([entries[2].id, undefined, undefined, undefined]);
  });

  test("marks a board that has another player's solution to the same puzzle as a part, and lists it after its equals", async () => {
    const original = entry('a', 'z', 'Zed', 5);
    const using = (...fields) => ({ ...entry(...fields, 5), solutionsUsed: [original.id] });
    const entries = await withCopiesMarked([using('a', '1', 'Abe'), using('a', '2', 'Zed'), using('b', '3', 'Abe'), original]);
    expect(entries.map(({ sameAs }) => sameAs)).toEqual([original.id, undefined, undefined, undefined]);
    expect(standingsOf(entries)[0].ranked.map(({ author }) => author)).toEqual(['Zed', 'Zed', 'Abe']);
  });

  test('in the gradebook, a name is never a formula', () => {
    const [, row] = gradebook(standingsOf([entry('a', '1', '=SUM("A1"),\n2', 5)]), String).split('\n');
    expect(row).toBe(`"'=SUM(""A1""), 2",1,1,300,"pass",5,0,2,`);
  });
});
