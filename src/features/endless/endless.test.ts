import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load, runAll } from '../../../test/support/load';
import { boardText } from '../../text/format/board-text';
import { makeGame } from './game';
import { FIELD_NAMES, FIELDS, gameIdIn, gameIdText, parseGameId, whyNotPossible } from './game-id';

const anyParameters = fc
  .record(Object.fromEntries(FIELD_NAMES.map((name) => [name, fc.integer({ min: FIELDS[name].least, max: FIELDS[name].most })])))
  .filter((parameters) => !whyNotPossible(parameters));

test('every game is a clean file that keeps its ID, and that its hidden solution passes at par', async () => {
  const property = fc.asyncProperty(anyParameters, fc.nat(), async (parameters, number) => {
    const id = { parameters, seed: String(number) };
    const { text, solution, par } = makeGame(id);
    const { puzzle, runnable } = await load(text);
    expect([runnable, puzzle.par, gameIdIn(puzzle.statement.title)]).toEqual([true, par, id]);
    expect(puzzle.board.tiles.every(({ fixed, type }) => fixed && /^(in|out)$/.test(type))).toBe(true);
    expect(puzzle.tests.streams.in).toHaveLength(parameters.inputs);

    const solved = [boardText({ puzzle: 'game.hexpuzzle' }, solution), { 'game.hexpuzzle': text }];
    expect((await load(...solved)).problems).toEqual([]);
    expect((await runAll(...solved)).score).toEqual(par);
  });
  await fc.assert(property, { numRuns: Number(process.env.PROPERTY_RUNS ?? 25) });
});

// People share these IDs. A change that fails here has changed their games.
test.each([
  ['easy#1', 'output (B > A) × B', '5f3cb03162e4'],
  ['easy#2', 'output A × (A − B)', 'f02f71cc59b3'],
  ['medium#1', 'output max(B, A × 6) − B', '81ec3f8a69cb'],
  ['medium#42', 'output max(A × 8, A − B)', '6620061d8579'],
  ['hard#1', 'output max(B, min(A, A < 5) − previous(A)) × B', 'ea5bb33b5b46'],
  ['hard#alpha', 'output (A × (B − 5) + 4) × (B − previous(B))', 'ef7c316e1fde'],
  ['o6i3r5h60m1#9', 'output (C − previous(C) + previous(B)) × (A − B) + previous(A) − 7', '878e81ce55d9'],
  ['o1i1r2h0m0#0', 'output A × 5', '6d775e0a289c'],
])('%s stays the same game', (typed, task, digest) => {
  const { text } = makeGame(parseGameId(typed));
  expect(text).toContain(task);
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(digest);
});

test.each([
  [' Easy # AbC ', 'easy#abc'],
  ['o2i2r2h15m0#7', 'easy#7'],
  ['hardh0#7', 'o5i2r4h0m1#7'],
  ['m1#7', 'o3i2r3h25m1#7'],
])('%j is read as %s', (typed, id) => expect(gameIdText(parseGameId(typed))).toBe(id));

test('parameters alone get a fresh seed', () => expect(gameIdText(parseGameId('hard'))).toMatch(/^hard#\d+$/));

test.each([
  ['', 'is not a game ID'],
  ['constructor#1', 'is not a game ID'],
  ['easy#', 'The seed'],
  ['easy#../x', 'The seed'],
  ['o7#1', 'Operations (o) must be from 1 to 6.'],
  ['o1i3#1', 'need at least 2 operations'],
  ['o6r3#1', 'radius of at least 4'],
])('%j is refused', (typed, reason) => expect(parseGameId(typed).refusal).toContain(reason));
