import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after } from '../../../test/support/gestures';
import { load, puzzleOf, runAll, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { cellName } from '../../model/board/hex';
import { makeGame } from '../endless/game';
import { parseGameId } from '../endless/game-id';
import { boardText } from '../../text/format/board-text';
import { editableOf } from '../../text/format/edit/board-edits';
import { Floor } from './floor';
import { nextHint, stepsLeft } from './hint';
import { plainKind } from './program';
import { reportText } from './report';
import { Rows } from './rows';
import { segmentsOf } from './samples';
import { Search } from './search';
import { Simulation } from './simulation';
import { solve } from './solve';
import { vocabularyFor } from './vocabulary';

function task(formula, rules = '') {
  const inputs = ['A', 'B', 'C'].filter((name) => formula.includes(`${name}[`)).map((name) => `${name}: { min: -50, max: 50 }`);
  return `${rules}\ngenerate: { count: 20, inputs: { ${inputs.join(', ')} }, outputs: { X: "${formula}" } }\n`;
}
const ENDS = 'fixed:\n  -2,0: { type: in, out: [E], stream: A }\n  2,0: { type: out, in: [W], stream: X }';

/** Counts rounds and not time, so that it does the same on every machine. */
async function searched(text, { goal = 'tiles', fromBoard = false, until = (best) => !!best } = {}) {
  const search = Search.of(await puzzleOf(text), { goal, fromBoard });
  atOnce(search.begin());
  for (const _ of search.run()) if (until(search.best) || search.rounds > 1000) break;
  return search.best;
}

/** By way of its file, which also checks the limits. */
async function expectSolves(text, { tiles, score }) {
  expect((await runAll(boardText({ puzzle: 'p.hexpuzzle' }, tiles), { 'p.hexpuzzle': text })).score).toEqual(score);
}

describe('solving', () => {
  test.each([
    ['3 * A[i] + B[i]', ''],
    ['abs(A[i] - B[i])', 'board: { radius: 3 }\nlimits: { ports: { in: 2, out: 2 } }'],
    ['min(max(A[i], -13), 27)', ''],
    ['max(2 * A[i] - 13, 0)', ''],
    ['A[i] > 17 ? A[i] : NA', ''],
    ['A[i] + (i > 0 ? X[i - 1] : 0)', ENDS],
    ['A[i] - (i > 0 ? A[i - 1] : 0)', `board: { radius: 2 }\nlimits: { tiles: { minus: 1, max: 3, equal: 1 } }\n${ENDS}`],
    ['A[i] < B[i] && A[i] < C[i]', 'limits: { tiles: { in: 3, out: 1, less-than: 1 } }'],
    ['3 * A[i]', `limits: { tiles: { plus: 1, equal: 8 } }\n${ENDS}`],
    ['i == 0 ? A[i] : min(A[i], X[i - 1])', 'limits: { tiles: { in: 1, out: 1, min: 1, equal: 2 } }'],
    ['i % 3 == 1 ? A[i] : NA', `limits: { tiles: { equal: 4 }, speed: 3 }\n${ENDS}`],
  ])('%s', async (formula, rules) => expectSolves(task(formula, rules), await searched(task(formula, rules))));

  test('several outputs, from listed tests alone', async () => {
    const text = 'tests: [{ inputs: { A: [7, 2, 5, -4], B: [3, 9, 5, 1] }, outputs: { L: [3, 2, 5, -4], S: [10, 11, 10, -3] } }]';
    await expectSolves(text, await searched(text));
  });

  test('a rare case in the last of many tests is not passed over', async () => {
    const tests = Array.from({ length: 150 }, (_, n) => `  - { inputs: { A: [${n}] }, outputs: { X: [${n}] } }\n`);
    const text = `limits: { tiles: { in: 1, out: 1, max: 1, constant: 1 } }\ntests:\n${tests.join('')}  - { inputs: { A: [-5] }, outputs: { X: [0] } }`;
    await expectSolves(text, await searched(text));
  });

  test('a random puzzle, at par or under', async () => {
    const { text, par } = makeGame(parseGameId('medium#1'));
    const best = await searched(text, { until: (best) => best?.score.tiles <= par.tiles });
    expect(best.score.tiles).toBeLessThanOrEqual(par.tiles);
    await expectSolves(text, best);
  });

  test.each(['hard#t25', 'hard#t42'])('%s, of five operations', async (id) => {
    const { text } = makeGame(parseGameId(id));
    await expectSolves(text, await searched(text));
  });

  test('says why it has nothing', async () => {
    const outcome = async (text, order) => reportText(atOnce(solve(await puzzleOf(text), order, () => {})), order);
    const plain = { task: 'solve', seconds: 0.05 };
    expect(await outcome('', plain)).toMatch('nothing to solve');
    expect(await outcome(task('A[i] % 7'), plain)).toMatch(/^Time ran out after 0.05 seconds: none of .* may still exist/);
    expect(await outcome(task('A[i]'), { task: 'improve', seconds: 60 })).toMatch('does not pass its tests yet');
    const tooFewWires = task('A[i]', `limits: { tiles: { equal: 1 }, speed: 1 }\n${ENDS}`);
    expect(await outcome(tooFewWires, { task: 'solve', seconds: 0.3 })).toMatch('no way to fit one on the board');
  });
});

test("each of the enumerator's operators does what the engine's tile does", async () => {
  const puzzle = await puzzleOf(
    task(
      'A[i] + B[i]',
      'limits: { speed: 3, tiles: { less-than: 1, greater-than: 1, equal-to: 1, plus: 1, minus: 1, multiply: 1, min: 1, max: 1, equal: 1, constant: 1 } }',
    ),
  );
  const { operators } = vocabularyFor(puzzle, Floor.of(puzzle, []), [puzzle.tests.at(0)]);
  const stream = fc.array(fc.constantFrom(NaN, 0, 1, -2, 3.5), { minLength: 8, maxLength: 8 });
  const property = fc.property(stream, stream, fc.integer({ min: -2, max: 2 }), (A, B, drawnLag) => {
    const trial = { inputs: new Map(Object.entries({ A, B })), outputs: new Map() };
    const rows = new Rows(segmentsOf([trial]));
    const [a, b] = [A, B].map((values) => (rows.fill(() => values), rows.keep()));
    for (const { kind, phase, arity, pairing, rule, resets, lag = arity === 2 ? drawnLag : 0 } of operators) {
      const operands = [
        { node: 0, lag: Math.max(0, lag) },
        { node: 1, lag: Math.max(0, -lag), resets },
      ].slice(0, arity);
      const sources = ['A', 'B'].map((name) => ({ ...plainKind('in', { stream: name }), phase: 0, operands: [] }));
      const expected = new Simulation([...sources, { ...kind, phase, operands }]).trace(trial, 2, rows.width);
      const expectRow = () => expect(String(rows.values.subarray(rows.free, rows.free + rows.width))).toBe(String(expected));
      rows.apply(
        rule,
        operands.map(({ node, lag }) => ({ row: [a, b][node], lag })),
      );
      expectRow();
      if (pairing?.isSwapped) rows.pair(pairing.op, b, a, -lag);
      else if (pairing) rows.pair(pairing.op, a, b, lag);
      expectRow();
    }
  });
  fc.assert(property, { numRuns: 3 });
});

describe('from a board', () => {
  const RULES = task('A[i] * 2', `board: { radius: 2 }\nlimits: { tiles: { equal: 6, multiply: 1, constant: 1 } }\n${ENDS}`);

  test('improves on a roundabout solution', async () => {
    const roundabout = tilesText(
      '-1,0: { type: equal, in: [W], out: [NE] }',
      '0,-1: { type: equal, in: [SW], out: [E] }',
      '1,-1: { type: equal, in: [W], out: [SE] }',
      '1,0: { type: equal, in: [NW], out: [E] }',
    );
    const text = task('A[i]', `limits: { tiles: { equal: 9 } }\n${ENDS}`);
    const best = await searched(text + roundabout, { goal: 'cycles', fromBoard: true, until: ({ score }) => score.cycles < 25 });
    expect(best.score).toEqual({ cycles: 24, tiles: 3, links: 4 });
    await expectSolves(text, best);
  });

  test('a known solution serves a hint with no search', async () => {
    const { text, solution } = makeGame(parseGameId('hard#5'));
    const search = Search.of(await puzzleOf(text), { goal: 'changes', fromBoard: true });
    atOnce(search.learn(solution));
    await expectSolves(text, search.best);
    expect(search.programs).toBe(1);
  });

  test('hints change one tile each, keep what fits, and end in a solution', async () => {
    const typeOn = (best, cell) => best?.tiles.find((tile) => cellName(tile) === cell)?.type;
    let text =
      RULES + tilesText('1,0: { type: multiply, out: [E] }', '0,2: { type: constant, value: 9 }', '0,-2: { type: equal }');
    const { tiles } = await searched(text, {
      goal: 'changes',
      fromBoard: true,
      until: (best) => typeOn(best, '1,0') === 'multiply' && typeOn(best, '0,2') === 'constant',
    });
    const labels = [];
    for (let editable, offer; (offer = nextHint((editable = editableOf(await load(text))), tiles));) {
      expect(offer.intent.cells.length + offer.intent.tiles.length).toBe(1);
      text = await after(text, offer.intent);
      expect(stepsLeft(editableOf(await load(text)), tiles)).toBe(stepsLeft(editable, tiles) - 1);
      labels.push(offer.label);
    }
    expect((await runAll(text)).status).toBe('pass');
    expect(labels.join('\n')).toMatch(
      /On the Multiply tile on 1,0, make [^]*On the Constant tile on 0,2, set Value to 2[^]*Remove the tile on 0,-2. That completes a solution.$/,
    );
  });
});

describe('in format 2', () => {
  const ASKING =
    'fixed:\n  -2,0: { type: in, in: [W], out: [E], stream: A, onDemand: true }\n  2,0: { type: out, in: [W], stream: X }';
  const GATED = `${ENDS}\n  0,0: { type: equal, in: [NE, W], out: [E], needsAll: true }`;

  test.each([
    ['A[i] + 3', 'limits: { strict: true }'],
    ['max(2 * A[i], -13)', 'limits: { strict: true }'],
    ['A[i] + 3', 'limits: { strict: true, forbid: [needsAll] }'],
    ['A[i] + A[i]', 'limits: { forbid: [value] }'],
    ['A[i]', ASKING],
    ['A[i]', GATED],
  ])('solves %s with %s', async (formula, rules) => {
    const text = task(formula, `format: 2\n${rules}`);
    await expectSolves(text, await searched(text));
  });
});
