import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/run.mjs';
import { load, tilesText, verdictOn } from '../../../test/support/load';
import { FIRST_ACT, puzzlePath, solutionsPath } from '../../../test/support/samples';
import { boardText } from '../../text/format/board-text';
import { planEdits } from '../../text/format/edit/plan';
import { editableOf } from '../../text/format/edit/board-edits';
import { extract } from './extract';
import { partView } from './shelf';

const PART = 'part.hexpuzzle';

async function extracted(text, chosen = () => true, others = {}) {
  const before = await load(text, others);
  const extraction = extract(editableOf(before), before.puzzle.board.tiles.filter(chosen), PART);
  if ('refusal' in extraction) return extraction;
  const part = boardText({}, extraction.part);
  const after = await load(planEdits(before.file, extraction.changes).result.text, { ...others, [PART]: part });
  return { report: extraction.report, part, before, after };
}

const sample = (name) => fs.readFileSync(path.join(ROOT, 'samples', name), 'utf8');
/** A puzzle with its par solution in the one file, and no limits. */
const solved = (name) =>
  sample(puzzlePath(name)).replace(/^limits:\n( .*\n)+/m, '') +
  sample(`${solutionsPath(name)}/par.hexpuzzle`).split('tiles:\n')[1];

const row = (...types) =>
  tilesText(
    '0,0: { type: in, out: [E], stream: A }',
    ...types.map((type, index) => `${index + 1},0: { type: ${type}, in: [W], out: [E] }`),
    `${types.length + 1},0: { type: out, in: [W], stream: X }`,
  );

test('one tile gains an In and an Out tile, and two cycles', async () => {
  const { report, part, after } = await extracted(row('plus, keep: true'));
  expect(report).toBe('The delay grows by 2 cycles.');
  expect(part).toContain('-1,0: { type: in, out: [E], stream: A }\n  0,0: { type: plus, in: [W], out: [E], keep: true }');
  expect(after.file.text).toContain('1,0: { type: custom, in: { W: A }, out: { E: X }, file: part.hexpuzzle }');
});

test('bare wires at the edges become the In and Out tiles, so that Keyhole can be solved at par', async () => {
  const editable = [
    '1,2: { type: equal, in: [SW], out: [SE] }',
    '0,3: { type: equal, in: [W], out: [NE, E] }',
    '1,3: { type: max, in: [W, NW], out: [NE] }',
    '2,2: { type: equal, in: [SW], out: [E] }',
  ];
  const { report, part } = await extracted(sample('puzzles/42-keyhole.hexpuzzle').replace('tiles:\n', tilesText(...editable)));
  expect(report).toBe('The delay stays the same.');
  const placed = tilesText(`2,0: { type: custom, in: { W: A }, out: { E: X }, file: ${PART} }`);
  const { puzzle } = await load(sample('puzzles/42-keyhole.hexpuzzle').replace('tiles:\n', placed), { [PART]: part });
  expect(verdictOn(puzzle).score).toEqual(puzzle.par);
});

test('a custom tile inside the selection keeps its streams', async () => {
  const text = row('custom, file: square.hexpuzzle').replace('in: [W], out: [E]', 'in: { W: A }, out: { E: X }');
  const others = { 'square.hexpuzzle': sample('parts/square.hexpuzzle') };
  const { after } = await extracted(`tests: [{ inputs: { A: [3] }, outputs: { X: [9] } }]\n${text}`, undefined, others);
  expect([after.problems, verdictOn(after.puzzle).kind]).toEqual([[], 'passed']);
});

test('the report warns of a constant that now leads, and of a link that is lost', async () => {
  expect((await extracted(solved('09-add-ten'))).report).toContain('Input comes 1 cycle later to any constant');
  const { report, after } = await extracted(`limits: { total: 7 }\n${row('min', 'max')}`);
  expect([report, after.runnable]).toEqual([expect.stringContaining('could not be wired again'), true]);
});

test.each([
  ['only In and Out tiles', row(), 'Select the tiles to extract'],
  ['no custom tiles allowed', `limits: { tiles: { in: 1, out: 1, min: 1 } }\n${row('min')}`, 'allows no Custom tiles'],
  ['too few Equal tiles', `limits: { tiles: { in: 1, out: 1, min: 1, custom: 1, equal: 1 } }\n${row('min')}`, 'only 1 Equal'],
  ['seven values', tilesText('0,0: { type: min, in: [1, 2, 3, 4] }', '5,0: { type: min, in: [1, 2, 3] }'), '7 values enter'],
])('refuses %s', async (_, text, reason) => expect((await extracted(text)).refusal).toContain(reason));

test('any selection of a solution leaves a valid board, which keeps to what the report says', async () => {
  const plain = FIRST_ACT.filter((name) => !solved(name).includes('type: custom'));
  let promisesKept = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...plain), fc.nat(15), fc.integer({ min: 1, max: 15 }), async (name, from, count) => {
      const text = solved(name).replace('count: 100', 'count: 3');
      const whole = from > 8;
      const { refusal, report, before, after } = await extracted(
        text,
        (_, index) => whole || (index >= from && index < from + count),
      );
      if (refusal) return;
      expect(after.runnable).toBe(true);
      const growth = /^The delay (?:stays the same|grows by (\d+) cycles?)\.$/.exec(report);
      const timed = before.puzzle.board.tiles.some(({ fixed, type }) => fixed && type !== 'in' && type !== 'out');
      // A delay in one branch of a circuit changes its result, so only a whole circuit must survive one.
      if (!growth || (growth[1] && (!whole || timed))) return;
      promisesKept++;
      expect(verdictOn(after.puzzle).score?.cycles).toBe(verdictOn(before.puzzle).score.cycles + Number(growth[1] ?? 0));
    }),
  );
  expect(promisesKept).toBeGreaterThan(5);
});

test('a part is listed with its cost, or with its fault', async () => {
  expect(partView('parts/square.hexpuzzle', await load(sample('parts/square.hexpuzzle')))).toMatchObject({
    title: 'Square',
    cost: [
      ['custom', 1],
      ['equal', 4],
      ['multiply', 1],
    ],
    fault: undefined,
  });
  expect(partView('parts/odd.hexpuzzle', await load(row('plux')))).toMatchObject({
    title: 'odd',
    fault: expect.stringContaining('plux'),
  });
});

test('a wire that needs all stays a gate, in a part of format 2', async () => {
  const { part } = await extracted(`format: 2\n${row('equal, needsAll: true')}`);
  expect(part).toMatch(/^format: 2\n[^]*type: equal, in: \[W\], out: \[E\], needsAll: true/);
});
