import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { changesBetween, changeText } from './diff';
import { asAddress } from './club/markdown';
import { markdownScoreboard } from './club/scoreboard';
import { standingsOn } from './scores';

async function told(before, after) {
  const [old, now] = await Promise.all([before, after].map(async (tiles) => (await puzzleOf(tilesText(...tiles))).board.tiles));
  return changesBetween(old, now).map(changeText);
}

test('a diff tells of tiles added, removed, moved and changed, and not of how they are written', async () => {
  const before = [
    '0,0: { type: plus, in: [W] }',
    '1,0: { type: min }',
    '2,0: { type: max }',
    '3,0: { type: equal }',
    '4,0: { type: plus }',
  ];
  const after = [
    '0,0: { type: multiply, in: [W, NE], keep: true }',
    '1,1: { type: min }',
    '(3, 0): { type: "=" }',
    '4,0: { type: plus, speed: 2 }',
    '5,0: { type: random }',
  ];
  expect(await told(before, after)).toEqual([
    'Added Random on 5,0',
    'Removed Max from 2,0',
    'Moved Min from 1,0 to 1,1',
    'Changed Plus on 0,0 to Multiply: in [W] → [NE, W]; keep false → true',
    'Changed Plus on 4,0: speed 1 → 2',
  ]);
});

test('of like tiles, the nearest is the one that moved', async () => {
  const wires = (...cells) => cells.map((cell) => `${cell}: { type: equal }`);
  expect(await told(wires('0,0', '9,0'), wires('9,1'))).toEqual(['Removed Equal from 0,0', 'Moved Equal from 9,0 to 9,1']);
});

const PUZZLE = { id: 'p', title: 'P', par: {} };

test('the front is exactly the solutions that no other beats', () => {
  const score = fc.record({ cycles: fc.nat(3), tiles: fc.nat(3), links: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(score, { minLength: 1 }), (scores) => {
      const { ranked, best } = standingsOn(
        PUZZLE,
        scores.map((own, id) => ({ id, score: own })),
      );
      const beats = (a, b) => Object.keys(a).every((key) => a[key] <= b[key]) && Object.keys(a).some((key) => a[key] < b[key]);
      for (const { score: own, onFront } of ranked) expect(onFront).toBe(!scores.some((other) => beats(other, own)));
      expect([ranked.length, best.links]).toEqual([scores.length, Math.min(...scores.map(({ links }) => links))]);
    }),
  );
});

test("on the scoreboard, players' text stays text", () => {
  const text = '<img src=x> | [a](b)\n# @me';
  const entry = { id: 'a) "b".hexpuzzle', author: text, score: { cycles: 1, tiles: 1, links: 1 }, message: 'one' };
  const page = markdownScoreboard(
    { all: [standingsOn({ ...PUZZLE, title: text }, [entry])], leftOut: [{ ...entry, message: text }] },
    {
      pathOf: (id) => id,
      addressOf: asAddress,
      pictureOf: () => 'x.svg',
    },
  );
  expect(page).not.toMatch(/<img src=x|\[a\]\(b\)|@me|\n# [^S]|"b"[^&]*>/);
  expect(
    page
      .split('\n')
      .find((line) => line.includes('★ |'))
      .split('|'),
  ).toHaveLength(8);
  expect(page).toContain('](a%29%20%22b%22.hexpuzzle)');
});
