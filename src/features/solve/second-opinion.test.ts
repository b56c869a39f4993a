import { describe, expect, test } from 'vitest';
import { load, puzzleOf, tilesText } from '../../../test/support/load';
import { scripts } from '../../../test/support/scripts';
import { atOnce } from '../../base/job';
import { Search } from './search';
import { SecondOpinion } from './second-opinion';
import { spareTestsFor } from './spare-tests';
import { tidy } from './tidy';

const HEAD = 'format: 2\ntests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n';
const capped = (cap) =>
  tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: equal, in: [W], out: [E] }',
    '2,0: { type: min, in: [SE, W], out: [E], needsAll: true }',
    `2,1: { ${cap}, out: [NW] }`,
    '3,0: { type: out, in: [W], stream: X }',
  );
const CAPPED = capped('type: constant, value: 990');
const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const FORMULA = 'generate: { count: 2, length: 2, inputs: { A: { min: 0, max: 999 } }, outputs: { X: "min(A[i], 990)" } }\n';
const SCRIPT = `generate:
  count: 200
  script: "const A = list(2, () => random(0, 999)); return { inputs: { A }, outputs: { X: A.map((a) => Math.min(a, 990)) } }"\n`;

function optimised(puzzle, spareTests) {
  const search = Search.of(puzzle, { goal: 'tiles', fromBoard: true, spareTests });
  atOnce(search.begin());
  const run = search.run();
  while (search.rounds < 4) run.next();
  return search.best.tiles.map(({ type }) => type).sort();
}

function tidied(puzzle, spareTests) {
  const order = { task: 'tidy', cells: puzzle.board.tiles, seconds: Infinity, spareTests };
  return atOnce(tidy(puzzle, order, () => {})).tidying.label;
}

describe("a cap that none of the puzzle's own tests reaches", () => {
  const textWith = (generate) => HEAD + generate + CAPPED;
  const spareFor = (loaded) => spareTestsFor(loaded, scripts, Infinity);

  test('is kept by Optimise', async () => {
    const loaded = await load(textWith(FORMULA));
    expect(optimised(loaded.puzzle, [])).toEqual(['in', 'out']);
    expect(optimised(loaded.puzzle, await spareFor(loaded))).toEqual(['constant', 'in', 'min', 'out']);
  });

  test('is kept by Tidy', async () => {
    const loaded = await load(textWith(FORMULA));
    expect(tidied(loaded.puzzle, [])).toMatch(/, 3 tiles, 2 links$/);
    expect(tidied(loaded.puzzle, await spareFor(loaded))).toMatch(/, 4 tiles, 3 links$/);
  });

  test("is reached by a script's spare tests", async () => {
    const loaded = await load(textWith(SCRIPT));
    const spare = await spareTestsFor(loaded, scripts, 0);
    const objection = atOnce(new SecondOpinion(loaded.puzzle, spare).objectionTo((await puzzleOf(WIRE)).board));
    expect(objection.name).toMatch(/^spare/);
    expect(Math.max(...objection.inputs.get('A'))).toBeGreaterThan(990);
  });

  test("is not asked for if the player's board lacks it too", async () => {
    const loaded = await load(HEAD + FORMULA + WIRE);
    expect(atOnce(new SecondOpinion(loaded.puzzle, await spareFor(loaded)).objectionTo(loaded.puzzle.board))).toBeUndefined();
  });
});

test('a board that passes by the luck of an unseeded Random tile is turned down', async () => {
  const lucky = await puzzleOf(HEAD + capped('type: random, useSeed: false, max: 2'));
  expect(atOnce(new SecondOpinion(await puzzleOf(HEAD + CAPPED)).objectionTo(lucky.board))?.name).toBe('test 1');
});
