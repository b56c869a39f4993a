import { expect, test } from 'vitest';
import { load, puzzleOf, tilesText, verdictOn } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { mixSeed } from '../../base/random';
import { verifyingSeed } from './seed';
import { verify } from './verify';

const NOISE = '0,0: { type: random, out: [E, SE], useSeed: false, max: 999 }';
const OUT = '1,0: { type: out, in: [W], stream: X }';
const holding = (file) => `5,5: { type: custom, out: { E: X }, file: ${file}.hexpuzzle }`;
const PARTS = {
  'a.hexpuzzle': tilesText(OUT, '0,0: { type: random, seed: 2 }'),
  'same.hexpuzzle': `title: Other\n${tilesText('0,0: { seed: 2, type: random }', OUT)}`,
  'other.hexpuzzle': tilesText(OUT, '0,0: { type: random, seed: 3 }'),
};
const seedOf = async (text) => verifyingSeed((await puzzleOf(text, PARTS)).board);

test('the seed does not depend on how the tiles are written', async () => {
  const rewritten = `# 123\ntitle: Mine\n${tilesText(
    holding('./same').replace('E: X', 'east: x'),
    '(1, 0): { stream: x, in: 5, type: OUT, speed: 1 } # 456',
    '0,0:\n    max: 999.0\n    use-seed: no\n    seed: 1\n    out: [SE, E]\n    type: random',
  )}`;
  expect(await seedOf(rewritten)).toBe(await seedOf(tilesText(NOISE, OUT, holding('a'))));
});

test('the seed depends on every tile, also inside a part', async () => {
  const text = tilesText(NOISE, OUT, holding('a'));
  const changes = [
    ['999', '998'],
    ['5,5', '5,6'],
    ['[W]', '[NW]'],
    ['[W]', '[W], speed: 2'],
    ['{ E: X', '{ W: X'],
    ['a.hex', 'other.hex'],
  ];
  const seeds = await Promise.all([text, ...changes.map(([old, now]) => text.replace(old, now))].map(seedOf));
  expect(new Set(seeds).size).toBe(changes.length + 1);
});

test('a Random tile cannot copy an unseeded one by taking its seed', async () => {
  const puzzle = `tests: [{ outputs: { X: [0, 0, 0, 0] } }]
fixed:
  0,0: { type: random, out: [SE], useSeed: false, max: 999 }
  0,1: { type: minus, in: [SW, NW], out: [E] }
  1,1: { type: out, in: [W], stream: X }`;
  const copying = (runSeed) =>
    load(
      `puzzle: p.hexpuzzle\n${tilesText(`-1,2: { type: random, out: [NE], max: 999, seed: ${mixSeed(mixSeed(runSeed, 0), 0)} }`)}`,
      {
        'p.hexpuzzle': puzzle,
      },
    );
  let seed = 1;
  for (let tries = 0; tries < 5; tries++) {
    const loaded = await copying(seed);
    expect(atOnce(verify(loaded, { seed })).status).toBe('pass');
    const verification = atOnce(verify(loaded));
    seed = verifyingSeed(loaded.puzzle.board);
    expect(verification).toMatchObject({ status: 'fail', seed, message: expect.stringContaining(`(seed ${seed})`) });
    expect(verdictOn(loaded.puzzle).kind).toBe('failed');
  }
});

test('a format 1 board has the seed that it has always had', async () =>
  expect(await seedOf(tilesText(NOISE, OUT, '2,2: { type: plus, in: [W], keep: true, resetPort: W }'))).toBe(3687211537));
