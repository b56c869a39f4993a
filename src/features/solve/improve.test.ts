import { describe, expect, test } from 'vitest';
import { cells } from '../../../test/support/gestures';
import { CROSSING, PARTS } from '../../../test/support/layouts';
import { load, puzzleOf, runAll, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { cellName } from '../../model/board/hex';
import { compareScores } from '../../model/board/score';
import { boardText } from '../../text/format/board-text';
import { planIntent } from '../../text/format/edit/board-edits';
import { Relayout } from '../layout/relayout';
import { GOALS } from './goal';
import { Judge } from './judge';
import { Search } from './search';
import { tidy } from './tidy';

/** Counts steps and not time, so that it does the same on every machine. Gives the result as its file reads. */
async function improved(rules, own, isEnough, { crossing, steps = 300 } = {}) {
  const files = { 'p.hexpuzzle': `format: 2\n${rules}`, ...PARTS };
  const search = Search.of(await puzzleOf(`format: 2\npuzzle: p.hexpuzzle\n${own}`, files), {
    goal: 'tiles',
    fromBoard: true,
    crossing,
  });
  atOnce(search.begin());
  expect(search.baseline).toBeDefined();
  const run = search.run();
  for (let step = 0; step < steps && !isEnough(search.best.score); step++) run.next();
  const text = boardText({ puzzle: 'p.hexpuzzle' }, search.best.tiles, search.best.notes);
  expect((await runAll(text, files)).score).toEqual(search.best.score);
  expect((await load(text, files)).problems).toEqual([]);
  return { ...search.best, baseline: search.baseline };
}

const row = (r, from, to, way = 'in: [W], out: [E]') =>
  Array.from({ length: to - from + 1 }, (_, index) => `${from + index},${r}: { type: equal, ${way} }`);

describe('improving a loosely laid board', () => {
  test('keeps Out tiles that share a stream in reading order', async () => {
    const rows = ['A', 'B', 'C'].flatMap((stream, r) => [
      `0,${3 * r}: { type: in, out: [E], stream: ${stream} }`,
      ...row(3 * r, 1, 2),
      `3,${3 * r}: { type: out, in: [W], stream: X }`,
    ]);
    const puzzle = await puzzleOf(
      `tests: [{ inputs: { A: [1], B: [2], C: [3] }, outputs: { X: [1, 2, 3] } }]\n${tilesText(...rows)}`,
    );
    const judge = new Judge(puzzle);
    const scores = [];
    const run = new Relayout(puzzle, { goal: 'tiles', tests: judge.tests }, function* (board) {
      scores.push(yield* judge.runBoard(board));
      return true;
    }).run();
    for (let step = 0; step < 60; step++) run.next();
    expect(scores).not.toContain(undefined);
    expect(scores.at(-1).tiles).toBe(6);
  });

  test('uses a Crossing that is at hand, between fixed tiles and within the limits', async () => {
    // Without one, B has to go round the far end of A's row.
    const rules = `board: { radius: 7 }
limits: { tiles: { equal: 30, custom: 1 } }
tests: [{ inputs: { A: [1, 2], B: [3, 4] }, outputs: { X: [1, 2], Y: [3, 4] } }]
fixed:
  -6,0: { type: in, out: [E], stream: A }
  ${[...row(0, -5, -1), ...row(0, 1, 5)].join('\n  ')}
  6,0: { type: out, in: [W], stream: X }
  0,-2: { type: in, out: [SE], stream: B }
  0,2: { type: out, in: [NW], stream: Y }\n`;
    const own = tilesText(
      '0,0: { type: equal, in: [W], out: [E] }',
      '0,-1: { type: equal, in: [NW], out: [E] }',
      ...row(-1, 1, 6),
      '7,-1: { type: equal, in: [W], out: [SE] }',
      '7,0: { type: equal, in: [NW], out: [SW] }',
      '6,1: { type: equal, in: [NE], out: [W] }',
      ...row(1, 1, 5, 'in: [E], out: [W]'),
      '0,1: { type: equal, in: [E], out: [SE] }',
    );
    const crossing = { file: 'crossing.hexpuzzle', tiles: (await puzzleOf(CROSSING)).board.tiles };
    expect((await improved(rules, own, ({ tiles }) => tiles === 7, { crossing })).score.tiles).toBe(7);
    const barred = await improved(rules.replace(', custom: 1', ''), own, () => false, { crossing, steps: 15 });
    expect(barred.score.tiles).toBe(17);
  });
});

describe('a loop that times itself', () => {
  const DOUBLE = tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: multiply, in: [SE, W], out: [E], needsAll: true }',
    '1,1: { type: constant, out: [NW], value: 2 }',
    '2,0: { type: out, in: [W], stream: X }',
  );
  const others = { 'double.hexpuzzle': `format: 2\n${DOUBLE}` };
  const RULES = `limits: { strict: true, cycles: 400, tiles: { in: 1, out: 1, custom: 1, multiply: 1, constant: 2, equal: 30 } }
generate: { count: 5, inputs: { A: { min: 1, max: 99 } }, outputs: { X: "2 * A[i]" } }\n`;
  const LOOP = `notes: { "2,0": "twice", "0,3": "alone" }\n${tilesText(
    '-1,0: { type: constant, out: [E], repeat: 1 }',
    '0,0: { type: in, in: [SE, W], out: [E], stream: A, onDemand: true }',
    ...row(0, 1, 1),
    '2,0: { type: custom, in: { W: A }, out: { E: X }, file: double.hexpuzzle, label: doubler }',
    ...row(0, 3, 4),
    '5,0: { type: out, in: [W], out: [SW], stream: X }',
    '4,1: { type: equal, in: [NE], out: [W] }',
    ...row(1, 1, 3, 'in: [E], out: [W]'),
    '0,1: { type: equal, in: [E], out: [NW] }',
  )}`;

  const TEXT = `format: 2\n${RULES}${LOOP}`;

  test.each(['tiles', 'cycles', 'links'])('is shortened for %s, and keeps its labels and notes', async (goal) => {
    const puzzle = await puzzleOf(TEXT, others);
    const judge = new Judge(puzzle);
    const baseline = atOnce(judge.runBoard(puzzle.board));
    let best = { board: puzzle.board, score: baseline };
    const run = new Relayout(puzzle, { goal, tests: judge.tests }, function* (board) {
      const score = yield* judge.runBoard(board);
      const isBest = compareScores(score, best.score, [goal, ...GOALS]) < 0;
      if (isBest) best = { board, score };
      return isBest;
    }).run();
    for (let step = 0; step < 300 && best.score.tiles > 8; step++) run.next();
    expect(best.score).toMatchObject({ tiles: 8, links: 7 });
    expect(best.score.cycles).toBeLessThan(baseline.cycles / 2);
    const doubler = cellName(best.board.tiles.find(({ label }) => label === 'doubler'));
    const text = boardText({}, best.board.tiles, best.board.notes);
    const { notes } = (await puzzleOf(text, others)).board;
    expect(Object.fromEntries(notes.map((note) => [note.text, cellName(note)]))).toEqual({ twice: doubler, alone: '0,3' });
  });

  async function tidied(text, chosen, order = {}) {
    const puzzle = await puzzleOf(text, others);
    const job = tidy(
      puzzle,
      { task: 'tidy', cells: chosen ? cells(chosen) : puzzle.board.tiles, seconds: Infinity, ...order },
      () => {},
    );
    const { tidying } = atOnce(job);
    const plan = tidying && planIntent(await load(text, others), { kind: 'rearrange', changes: tidying.changes });
    return { label: tidying?.label, text: plan?.result.text };
  }

  test('is tidied only where it is selected, and its note goes along', async () => {
    const { label, text } = await tidied(TEXT, '2,0 3,0 4,0 5,0 4,1 3,1 2,1');
    expect(label).toMatch(/^Tidy from \d+ cycles, 16 tiles, 15 links to \d+ cycles, 11 tiles, 10 links$/);
    expect((await runAll(text, others)).score.tiles).toBe(11);
    for (const line of LOOP.split('\n').filter((line) => /^ {2}(-1|0|1),/.test(line))) expect(text).toContain(line);
    const { board } = await puzzleOf(text, others);
    expect(cellName(board.notes.find((note) => note.text === 'twice'))).toBe(cellName(board.tilesLabelled('doubler')[0]));
  });

  test('keeps all its comments, each with its own tile if that is left', async () => {
    const { text } = await tidied(
      `tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n${tilesText(
        '0,0: { type: in, out: [SE], stream: A } # source',
        '2,0: { type: out, in: [SW], stream: X } # sink',
        '0,1: { type: equal, in: [NW], out: [E] } # one',
        '1,1: { type: equal, in: [W], out: [NE] } # two',
      )}`,
    );
    for (const line of [/stream: A } # source$/m, /stream: X } # sink$/m, /^ {2}# one$/m, /^ {2}# two$/m])
      expect(text).toMatch(line);
  });

  test('is not run through its tests once the time is up', async () => {
    const puzzle = await puzzleOf(TEXT, others);
    const report = atOnce(tidy(puzzle, { task: 'tidy', cells: puzzle.board.tiles, seconds: -1 }, () => {}));
    expect([report.ending, report.baseline]).toEqual(['timeout', undefined]);
  });

  test('keeps its timing if it does not pass, or is a part', async () => {
    expect((await tidied(TEXT.replace('2 * A', '3 * A'))).label).toBeUndefined();
    expect((await tidied(TEXT, undefined, { keepsTiming: true })).label).toBeUndefined();
  });
});
