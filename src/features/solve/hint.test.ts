import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/run.mjs';
import { after } from '../../../test/support/gestures';
import { load, puzzleOf, runAll, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { newTile } from '../../model/board/tile';
import { editableOf } from '../../text/format/edit/board-edits';
import { adviceFor } from './advice';
import { keepsTo, nextHint } from './hint';
import { Repair } from './repair';
import { solve } from './solve';

const ENDS = 'fixed:\n  0,0: { type: in, out: [E], stream: A }\n  3,0: { type: out, in: [W], stream: X }\n';
const task = (formula, limits = '') =>
  `${limits}\ngenerate: { count: 5, inputs: { A: { min: -3, max: 3 } }, outputs: { X: "${formula}" } }\n${ENDS}`;
const row = (q, fields) => `${q},0: { in: [W], out: [E], ${fields} }`;
const WIRE = [row(1, 'type: equal'), row(2, 'type: equal')];

/** Follows the hints to their end, where the board must pass. */
async function hintsFor(start) {
  const { found } = atOnce(solve(await puzzleOf(start), { task: 'complete', seconds: 600 }, () => {}));
  const labels = [];
  let text = start;
  for (let offer; (offer = nextHint(editableOf(await load(text)), found.tiles));) {
    labels.push(offer.label.replace(/\. [^.]*\.$/, ''));
    text = await after(text, offer.intent);
  }
  expect((await runAll(text)).status).toBe('pass');
  return labels;
}

describe('a hint is the smallest change, and names it', () => {
  test('one speed on Every third', async () => {
    const puzzle = fs.readFileSync(path.join(ROOT, 'samples/puzzles/27-every-third.hexpuzzle'), 'utf8');
    const wire = tilesText(
      '1,0: { type: equal, in: [W], out: [SE] }',
      '1,1: { type: equal, in: [NW], out: [E] }',
      '2,1: { type: equal, in: [W], out: [NE] }',
      '3,0: { type: equal, in: [SW], out: [E] }',
    );
    expect(await hintsFor(puzzle.replace(/tiles:\n$/, wire))).toEqual(['On the Equal tile on 2,1, set Speed to 3']);
  });

  const SUM = 'A[i] + (i > 0 ? X[i - 1] : 0)';
  test.each([
    [SUM, [WIRE[0], row(2, 'type: plus')], ['On the Plus tile on 2,0, turn on Keep last result']],
    ['A[i]', [WIRE[0], row(2, 'type: equal, ignoreZeros: true')], ['On the Equal tile on 2,0, turn off Ignore zeros']],
    ['A[i]', [WIRE[0], '2,0: { type: equal, in: [W] }'], ['On the Equal tile on 2,0, make E an out port']],
    [SUM, [WIRE[0], row(2, 'type: multiply, keep: true')], ['Make the tile on 2,0 Plus: in W, out E']],
    [SUM, [WIRE[0]], ['Put Plus on 2,0: in W, out E; turn on Keep last result']],
  ])('%s from %j', async (formula, tiles, hints) => expect(await hintsFor(task(formula) + tilesText(...tiles))).toEqual(hints));

  test('a tile that does no harm stays', async () => {
    const hints = await hintsFor(
      task('A[i]', 'limits: { tiles: { equal: 2, max: 1 }, speed: 1 }') + tilesText('0,3: { type: max }'),
    );
    expect(hints).toEqual(['Put Equal on 1,0: in W, out E', 'Put Equal on 2,0: in W, out E']);
  });

  test('two settings on two tiles', async () => {
    const tiles = [row(1, 'type: equal, ignoreZeros: true'), row(2, 'type: plus, keep: true')];
    const repair = new Repair(await puzzleOf(task('A[i]') + tilesText(...tiles)));
    const { tiles: repaired } = atOnce(repair.nearestTo(undefined, Infinity));
    expect(repaired.map(({ type, properties }) => [type, properties])).toEqual([
      ['equal', {}],
      ['plus', {}],
    ]);
  });

  test('never beyond the limits', async () => {
    const repaired = async (limits) =>
      atOnce(new Repair(await puzzleOf(task('i % 2 == 0 ? A[i] : NA', limits) + tilesText(...WIRE))).byOneAdjustment());
    expect(await repaired('limits: { speed: 2 }')).toBeDefined();
    expect(await repaired('limits: { speed: 1 }')).toBeUndefined();
  });
});

test('advice names every setting and port that changes', () => {
  const tile = (type, properties, more) => ({ ...newTile({ q: 0, r: 0 }, type, properties), out: [1], ...more });
  expect([
    adviceFor(tile('plus', { keep: true, resetPort: 0 }, { in: [0, 4], speed: 2 }), tile('plus', {}, { in: [3] })),
    adviceFor(tile('constant', { value: 7 }), tile('constant', { repeat: 2 })),
    adviceFor(tile('constant', { value: 7, repeat: 3 }), undefined),
    adviceFor(tile('in', { stream: 'B' }), tile('equal', {}, { speed: 2 })),
  ]).toEqual([
    'On the Plus tile on 0,0, turn on Keep last result, set Reset port to NE, set Speed to 2, make NE and W in ports and close SW',
    'On the Constant tile on 0,0, set Value to 7 and clear Repeat',
    'Put Constant 7 on 0,0: out E; set Repeat to 3',
    'Make the tile on 0,0 In: out E; set Stream to B and set Speed to 1',
  ]);
});

test('a solution is kept only while each edit is a step to it', async () => {
  const boardOf = async (...tiles) => (await puzzleOf(task('A[i]') + tilesText(...tiles))).board;
  const solution = (await boardOf(...WIRE)).tiles.filter(({ fixed }) => !fixed);
  const STRAY = '0,3: { type: max }';
  const { grid } = await boardOf(WIRE[0], STRAY);
  const keeps = async (...tiles) => keepsTo(solution, grid, (await boardOf(...tiles)).grid);
  expect([await keeps(...WIRE, STRAY), await keeps(WIRE[0])]).toEqual([true, true]);
  expect([await keeps(WIRE[0], STRAY, row(2, 'type: plus')), await keeps(STRAY)]).toEqual([false, false]);
});

test('a hint turns on needsAll, but never where that is forbidden', async () => {
  const leaking = tilesText(
    row(1, 'type: equal'),
    '2,0: { type: plus, in: [NE, W], out: [E] }',
    '3,-1: { type: constant, out: [SW], value: 1 }',
  );
  const repaired = async (head) => atOnce(new Repair(await puzzleOf(task('A[i] + 1', head) + leaking)).byOneAdjustment());
  expect((await repaired('format: 2')).tiles.map(({ properties }) => properties)).toContainEqual({ needsAll: true });
  expect(await repaired('format: 1')).toBeUndefined();
});
