import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Board } from '../src/model/board/board';
import { PROPERTY_NAMES } from '../src/model/board/properties';
import { TILE_TYPES } from '../src/model/board/tile-types';
import { allowanceFor } from '../src/model/board/puzzle';
import { newTile } from '../src/model/board/tile';
import { stemOf } from '../src/model/board/file-names';
import { compareScores } from '../src/model/board/score';
import { bestOf } from '../src/features/share/scores';
import { checkPack } from '../src/text/pack/check-pack';
import { Library } from '../src/text/format/library';
import { DISK } from '../src/hosts/cli/files';
import { FIRST_ACT, puzzlePath, SAMPLES, sampleText, SECOND_ACT, solutionsPath } from './support/samples';
import { verdictOn } from './support/load';
import { scripts } from './support/scripts';

const FILES = { ...DISK, scripts };
const filesIn = (folder) =>
  fs
    .readdirSync(path.join(SAMPLES, folder))
    .filter((name) => name.endsWith('.hexpuzzle'))
    .map((name) => `${folder}/${name}`);

function oncePerName(make) {
  const made = new Map();
  return (name) => {
    if (!made.has(name)) made.set(name, make(name));
    return made.get(name);
  };
}

const load = oncePerName((name) => new Library(FILES).load(path.join(SAMPLES, name), sampleText(name)));
const solutionsOf = oncePerName((name) =>
  Promise.all(
    filesIn(solutionsPath(name)).map(async (file) => {
      const { puzzle, problems } = await load(file);
      return { file, problems, ...verdictOn(puzzle) };
    }),
  ),
);
const parOf = async (name) => (await load(`${solutionsPath(name)}/par.hexpuzzle`)).puzzle;

/** The solution with some of its tiles changed. */
function altered(puzzle, change) {
  const { board } = puzzle;
  const tiles = board.tiles.map((tile) => (tile.fixed ? tile : change(tile)));
  return { ...puzzle, board: Object.assign(new Board(tiles), { partOf: (tile) => board.partOf(tile) }) };
}

const [E, W] = [1, 4];

/** Each input wired straight to each output, and each output fed its first value for ever, with no board in the way. */
function* shortcutsTo(puzzle) {
  const { streams } = puzzle.tests;
  for (const output of streams.out) {
    const sources = [
      ...streams.in.map((stream) => newTile({ q: 0, r: 0 }, 'in', { stream })),
      newTile({ q: 0, r: 0 }, 'constant', { value: puzzle.tests.at(0).outputs.get(output)[0] }),
    ];
    const sink = { ...newTile({ q: 1, r: 0 }, 'out', { stream: output }), in: [W] };
    const at = (index) => {
      const whole = puzzle.tests.at(index);
      return { ...whole, outputs: new Map([[output, whole.outputs.get(output)]]) };
    };
    for (const source of sources)
      yield [source.type, { ...puzzle, tests: { ...puzzle.tests, at }, board: new Board([{ ...source, out: [E] }, sink]) }];
  }
}

/** These ask for a copy of an input. What stands in the way is the board, or the fixed tiles. */
const COPIES = [
  '01-first-wire',
  '02-detour',
  '03-fork',
  '37-twin-dice',
  '38-drift',
  '39-static',
  '41-crossroads',
  '77-higher-or-lower',
];

const NAMES = filesIn('puzzles').map(stemOf);

test('the campaign lists every puzzle once, in order, and has no fault', async () => {
  expect([...FIRST_ACT, ...SECOND_ACT]).toEqual(NAMES);
  const pack = await checkPack(path.join(SAMPLES, 'campaign.hexpack'), { text: sampleText('campaign.hexpack') }, FILES);
  expect(pack.problems).toEqual([]);
});

describe.each(NAMES)('%s', (name) => {
  test('is clean, complete and unsolved', async () => {
    const { puzzle, problems } = await load(puzzlePath(name));
    const { statement, shape, tests } = puzzle;
    expect(problems.map(({ code }) => code)).toEqual(name === '39-static' ? ['unseeded-random'] : []);
    expect([statement.title, statement.description, statement.hints[0], shape.outline].every(Boolean)).toBe(true);
    expect(tests.listedCount).toBeGreaterThan(0);
    expect(tests.count - tests.listedCount).toBeGreaterThanOrEqual(50);
    expect(verdictOn(puzzle).kind).toBe('failed');
  });

  test('has only clean solutions that pass', async () => {
    const solutions = await solutionsOf(name);
    expect(solutions.length).toBeGreaterThan(0);
    for (const { file, kind, problems } of solutions) expect([kind, problems], file).toEqual(['passed', []]);
  });

  test('does not fall to a bare wire or a constant', async () => {
    const { puzzle } = await load(puzzlePath(name));
    const passing = [...shortcutsTo(puzzle)].filter(([, shortcut]) => verdictOn(shortcut).kind === 'passed');
    expect(new Set(passing.map(([type]) => type))).toEqual(new Set(COPIES.includes(name) ? ['in'] : []));
  });
});

describe.each(NAMES.filter((name) => !FIRST_ACT.includes(name)))('%s, of the second act,', (name) => {
  test('has a script, and the best of each score as its par', async () => {
    const { file, puzzle } = await load(puzzlePath(name));
    expect(file.script).toBeDefined();
    expect(puzzle.par).toEqual(bestOf((await solutionsOf(name)).flatMap(({ score }) => score ?? [])));
  });
});

describe.each(FIRST_ACT)('%s, of the first act,', (name) => {
  test('has a solution at par, and any other trades cycles against tiles', async () => {
    const { par } = await parOf(name);
    for (const { file, score } of await solutionsOf(name)) {
      if (file.endsWith('/par.hexpuzzle')) expect(score).toEqual(par);
      else expect((score.cycles - par.cycles) * (score.tiles - par.tiles), file).toBeLessThan(0);
    }
  });

  test('needs every operation and setting of its par solution', async () => {
    const puzzle = await parOf(name);
    expect(verdictOn(altered(puzzle, (tile) => tile)).kind).toBe('passed');
    for (const tile of puzzle.board.tiles.filter(({ fixed, type }) => !fixed && type !== 'custom')) {
      const plainer = [
        ...(['equal', 'in', 'out'].includes(tile.type) ? [] : [{ type: 'equal', properties: {} }]),
        ...(tile.speed > 1 ? [{ speed: 1 }] : []),
        ...Object.keys(tile.properties)
          .filter((property) => property !== 'stream')
          .map((property) => ({ properties: { ...tile.properties, [property]: undefined } })),
      ];
      for (const change of plainer) {
        const { kind } = verdictOn(altered(puzzle, (other) => (other === tile ? { ...tile, ...change } : other)));
        expect(kind, JSON.stringify([tile, change])).toBe('failed');
      }
    }
  });

  test('leaves only a few wires to spare', async () => {
    const solutions = await Promise.all(filesIn(solutionsPath(name)).map(load));
    const { limits } = solutions[0].puzzle;
    const mostUsed = Math.max(...solutions.map(({ puzzle }) => puzzle.board.usage().get('equal') ?? 0));
    expect(Math.min(allowanceFor(limits, 'equal'), limits.total ?? Infinity) - mostUsed).toBeLessThanOrEqual(6);
  });
});

test('best-known.json holds the front of the solutions (run `npx vitest run test/samples -u`)', async () => {
  const lines = [];
  for (const name of NAMES) {
    const scores = (await solutionsOf(name)).flatMap(({ score }) => score ?? []);
    scores.sort((a, b) => compareScores(a, b, ['tiles', 'cycles', 'links']));
    const front = scores.filter((score, index) => scores.slice(0, index).every(({ cycles }) => score.cycles < cycles));
    lines.push(`  "${name}": ${JSON.stringify(front)}`);
  }
  await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot(path.join(SAMPLES, 'best-known.json'));
});

test('most of the second act takes a real board, and half of it takes two designs', async () => {
  const all = (await Promise.all(SECOND_ACT.map(solutionsOf))).map((solutions) => solutions.map(({ score }) => score));
  const tradesOff = (scores) =>
    scores.some((small) => scores.some((quick) => small.cycles >= 1.5 * quick.cycles && quick.tiles >= 1.25 * small.tiles));
  expect(all.filter((scores) => bestOf(scores).tiles >= 15).length).toBeGreaterThanOrEqual(24);
  expect(all.filter(tradesOff).length).toBeGreaterThanOrEqual(20);
});

test('every tile type and property has its part in some solution', async () => {
  const solutions = await Promise.all(NAMES.map(solutionsPath).flatMap(filesIn).map(load));
  const tiles = solutions.flatMap(({ puzzle }) => puzzle.board.tiles);
  const placed = tiles.filter(({ fixed }) => !fixed);
  expect(new Set(placed.map(({ type }) => type))).toEqual(new Set(TILE_TYPES));
  // No solution can rely on an unseeded Random tile, so that property is on a fixed one.
  const properties = [...placed, ...tiles.filter(({ type }) => type === 'random')].flatMap((tile) =>
    Object.keys(tile.properties),
  );
  expect(new Set(properties)).toEqual(new Set(PROPERTY_NAMES));
});

test.each([...filesIn('sandboxes'), ...filesIn('sandboxes/parts'), ...filesIn('parts')])('%s is clean and runs', async (name) => {
  const { puzzle, problems } = await load(name);
  expect([problems, verdictOn(puzzle).kind]).toEqual([[], puzzle.tests.expectsOutput ? 'passed' : 'done']);
});
