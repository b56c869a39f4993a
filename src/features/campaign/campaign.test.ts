import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/run.mjs';
import { filesOf } from '../../../test/support/load';
import { Campaign } from './campaign';
import { nextPuzzle } from './progress';

const shipped = (name) => fs.readFileSync(path.join(ROOT, 'samples', name), 'utf8');
const SAMPLES = Object.fromEntries(
  fs
    .readdirSync(path.join(ROOT, 'samples'), { recursive: true })
    .filter((name) => name.endsWith('.hexpuzzle'))
    .map((name) => [`/samples/${name.replaceAll('\\', '/')}`, shipped(name)]),
);

const PUZZLE = 'puzzles/01-first-wire.hexpuzzle';
const MINE = 'solutions/01-first-wire/mine.hexpuzzle';
const SOLVED = shipped('solutions/01-first-wire/par.hexpuzzle');
const EMPTY = `puzzle: ../../${PUZZLE}\ntiles:\n`;

function folderWith(own) {
  const texts = { ...SAMPLES };
  const write = (name, text) => (texts[`/home/${name}`] = text);
  for (const [name, text] of Object.entries(own)) write(name, text);
  const campaign = new Campaign(filesOf(texts), '/samples');
  return { campaign, write, on: (name = '01-first-wire') => campaign.progressOn(name, '/home') };
}

test.each([
  ['no file', {}, 'new', []],
  ['an untouched puzzle', { [PUZZLE]: shipped(PUZZLE) }, 'new', []],
  ['an empty solution', { [MINE]: EMPTY }, 'begun', ['empty']],
  ['a wrong solution', { [MINE]: `${EMPTY}  0,0: { type: equal }` }, 'begun', ['fails']],
  ['a forbidden tile', { [MINE]: SOLVED.replace('equal', 'plus') }, 'begun', ['has errors']],
  ['a git conflict', { [MINE]: `<<<<<<< ours\n${SOLVED}=======\n>>>>>>> theirs\n` }, 'begun', ['has errors']],
  ['a solution to another puzzle', { [MINE]: shipped('solutions/02-detour/par.hexpuzzle') }, 'new', []],
  ['a copied sample solution', { 'solutions/01-first-wire/par.hexpuzzle': SOLVED.replaceAll('\n', '\r\n') }, 'new', []],
  ['a solution', { [MINE]: `\uFEFF${SOLVED.replaceAll('\n', '\r\n')}` }, 'at par', [{ cycles: 22, tiles: 1, links: 2 }]],
  [
    'tiles in the puzzle file itself',
    { [PUZZLE]: `${shipped(PUZZLE)}  0,0: { type: equal, in: [W], out: [E] }\n` },
    'at par',
    [{ cycles: 22, tiles: 1, links: 2 }],
  ],
  [
    'a puzzle whose limits were lifted',
    { [PUZZLE]: shipped(PUZZLE).replace('equal: 3', 'plus: 1'), [MINE]: SOLVED.replace('equal', 'plus') },
    'begun',
    ['has errors'],
  ],
])('progress with %s', async (_, own, status, outcomes) => {
  const progress = await folderWith(own).on();
  expect([progress.status, progress.playerFiles.map(({ scoreOrReason }) => scoreOrReason)]).toEqual([status, outcomes]);
});

test('each best score may come from another solution', async () => {
  const { on, write } = folderWith({ 'solutions/03-fork/quick.hexpuzzle': shipped('solutions/03-fork/fewer-cycles.hexpuzzle') });
  expect(await on('03-fork')).toMatchObject({ status: 'solved', best: { cycles: 26, tiles: 10, links: 12 } });
  write('solutions/03-fork/small.hexpuzzle', shipped('solutions/03-fork/par.hexpuzzle'));
  expect(await on('03-fork')).toMatchObject({ status: 'at par', best: { cycles: 26, tiles: 7, links: 9 } });
});

test('a change to a part changes the verdict on a solution that holds it', async () => {
  const part = 'solutions/42-keyhole/parts/greater-of-two.hexpuzzle';
  const { on, write } = folderWith({
    'solutions/42-keyhole/mine.hexpuzzle': shipped('solutions/42-keyhole/par.hexpuzzle'),
    [part]: shipped(part),
  });
  expect((await on('42-keyhole')).status).toBe('at par');
  write(part, shipped(part).replace('type: max', 'type: equal'));
  expect((await on('42-keyhole')).status).toBe('begun');
});

test('a puzzle comes with the parts of its fixed tiles', async () => {
  const { texts } = await folderWith({}).campaign.original('40-black-box');
  expect([...texts.keys()]).toEqual(['puzzles/40-black-box.hexpuzzle', 'parts/absolute.hexpuzzle']);
});

test('the next puzzle is the first unsolved one after the present one, going round', () => {
  const puzzles = [{ name: 'a' }, { name: 'b', best: {} }, { name: 'c' }, { name: 'd', best: {} }];
  expect([undefined, 'a', 'c'].map((after) => nextPuzzle(puzzles, after).name)).toEqual(['a', 'c', 'a']);
  expect(nextPuzzle([puzzles[1]])).toBeUndefined();
});
