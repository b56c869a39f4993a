import { expect, test } from 'vitest';
import { filesOf, tilesText } from '../../../../test/support/load';
import { resolveUri } from '../../../base/uris';
import { KeptVerdicts } from './kept-verdicts';

const id = (name) => `file:///${name}.hexpuzzle`;
const puzzle = (value) => `tests: [{ inputs: { A: [1] }, outputs: { X: [${value}] } }]\n`;
const through = (tile) =>
  tilesText('0,0: { type: in, out: [E], stream: A }', `1,0: { ${tile} }`, '2,0: { type: out, in: [W], stream: X }');
const WIRE = through('type: equal, in: [W], out: [E]');
const WITH_PART = through('type: custom, in: { W: A }, out: { E: X }, file: part.hexpuzzle');

function club() {
  const texts = {
    [id('copy')]: puzzle(1),
    [id('part')]: WIRE,
    [id('ann')]: `puzzle: copy.hexpuzzle\n${WIRE}`,
    [id('bo')]: `puzzle: copy.hexpuzzle\n${WITH_PART}`,
  };
  const verdicts = new KeptVerdicts({ ...filesOf(texts), resolve: resolveUri });
  const ask = (asker) => verdicts.on([id('ann'), id('bo')], { outdated: () => false, onProgress() {}, ...asker });
  return { texts, ask, statuses: async (asker) => (await ask(asker)).map(({ status }) => status) };
}

test('a verdict is kept until its file, its part or its puzzle changes', async () => {
  const { texts, ask, statuses } = club();
  const [ann] = await ask();
  texts[id('part')] = through('type: min');
  expect(await statuses()).toEqual(['pass', 'fail']);
  delete texts[id('part')];
  expect(await statuses()).toEqual(['pass', 'invalid']);
  texts[id('part')] = WIRE;
  expect(await statuses()).toEqual(['pass', 'pass']);
  expect((await ask())[0]).toBe(ann);

  texts[id('ann')] = texts[id('ann')].replace('equal', 'less-than');
  expect(await statuses()).toEqual(['fail', 'pass']);
  texts[id('copy')] = puzzle(2);
  expect(await statuses()).toEqual(['fail', 'fail']);
});

test('other trusted puzzles change only the verdicts that they bear on', async () => {
  const { texts, ask, statuses } = club();
  texts[id('set/copy')] = puzzle(2);
  const [ann] = await ask();
  expect((await ask({ trusted: [id('copy'), id('new')] }))[0]).toBe(ann);
  expect(await statuses({ trusted: [id('set/copy')] })).toEqual(['fail', 'fail']);
  expect(await statuses({ trusted: [id('new')] })).toEqual(['invalid', 'invalid']);
  expect(await statuses()).toEqual(['pass', 'pass']);
});

test('work that was given up leaves no verdict behind', async () => {
  const { ask, statuses } = club();
  expect(await ask({ outdated: () => true })).toBeUndefined();
  expect(await statuses()).toEqual(['pass', 'pass']);
});
