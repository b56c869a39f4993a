import { expect, test, vi } from 'vitest';
import { sampleIndex } from '../../../scripts/sample-index.mjs';
import { sampleText as shipped } from '../../../test/support/samples';
import { runInThread } from '../../../test/support/scripts';
import { resolveUri } from '../../base/uris';
import { NOT_FOUND } from '../../text/format/files';
import { puzzlesIn, readPack } from '../../text/pack/read-pack';
import { Scripts } from '../../text/script/scripts';
import { Collection } from './collection';
import { packOfFolder } from './folder-pack';
import { Samples } from './samples';

const HOME = 'file:///home';
const idOf = (name) => `${HOME}/${name}`;
const samples = new Samples(sampleIndex(), async (name) => shipped(name));

const PUZZLE = 'puzzles/01-first-wire.hexpuzzle';
const MINE = 'solutions/01-first-wire/mine.hexpuzzle';
const SOLVED = shipped('solutions/01-first-wire/par.hexpuzzle');
const EMPTY = `puzzle: ../../${PUZZLE}\ntiles:\n`;
const AT_PAR = { cycles: 22, tiles: 1, links: 2 };

const FORK = 'puzzles/03-fork.hexpuzzle';
const SMALL = shipped('solutions/03-fork/par.hexpuzzle');
const QUICK = shipped('solutions/03-fork/fewer-cycles.hexpuzzle');

const WIRE = 'tiles:\n  0,0: { type: in, out: [E], stream: A }\n  1,0: { type: out, in: [W], stream: X }\n';
const relay = (title) => `title: ${title}\ntests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n`;
const scripted = (title) =>
  `format: 2\n${relay(title)}generate: { count: 1, script: "return { inputs: { A: [2] }, outputs: { X: [2] } } // ${title}" }\n`;

function folderWith(own, kept = {}) {
  const texts = new Map(Object.entries(own).map(([name, text]) => [idOf(name), text]));
  const runScript = vi.fn(runInThread);
  const read = vi.fn(async (id) => (texts.has(id) ? { text: texts.get(id) } : NOT_FOUND));
  async function list(folder) {
    const steps = [...texts.keys()]
      .filter((id) => id.startsWith(`${folder}/`))
      .map((id) => id.slice(folder.length + 1).split('/'));
    return [...new Map(steps.map(([name, deeper]) => [name, { name, isFolder: !!deeper }])).values()];
  }
  const files = { resolve: resolveUri, read, list, scripts: new Scripts(runScript) };
  const collection = new Collection(files, samples, () => ({ home: HOME, player: 'Player One' }), kept);
  collection.lookIn([HOME]);
  return {
    collection,
    files,
    runScript,
    read,
    texts,
    write(name, text) {
      texts.set(idOf(name), text);
      collection.noteChange(idOf(name));
    },
    on: async (name = PUZZLE) => collection.settledProgressOn((await collection.positionOf(idOf(name))).puzzle),
    standing: (name) => collection.standingOf(idOf(name)),
    async titles() {
      const lists = (await collection.lists()).filter(({ kind }) => kind !== 'campaign');
      return Object.fromEntries(lists.map((own) => [own.title, puzzlesIn(own).map(({ title }) => title)]));
    },
  };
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
  ['a solution', { [MINE]: `\uFEFF${SOLVED.replaceAll('\n', '\r\n')}` }, 'at par', [AT_PAR]],
  [
    'tiles in the puzzle file itself',
    { [PUZZLE]: `${shipped(PUZZLE)}  0,0: { type: equal, in: [W], out: [E] }\n` },
    'at par',
    [AT_PAR],
  ],
  [
    'a puzzle whose limits were lifted',
    { [PUZZLE]: shipped(PUZZLE).replace('equal: 3', 'plus: 1'), [MINE]: SOLVED.replace('equal', 'plus') },
    'begun',
    ['has errors'],
  ],
  ["the player's name in another case", { [MINE]: `author: player  ONE\n${SOLVED}` }, 'at par', [AT_PAR]],
  ["another player's solution", { [MINE]: `author: Player Two\n${SOLVED}` }, 'new', []],
  ["another player's conflict", { [MINE]: `author: Player Two\n<<<<<<< a\n${SOLVED}=======\n>>>>>>> b\n` }, 'new', []],
  ["the solver's file, renamed", { [MINE]: `author: Hexpuzzle solver for Player One\n${SOLVED}` }, 'solved', [AT_PAR]],
  ["the solver's file from a terminal", { [MINE]: `author: Hexpuzzle solver\n${SOLVED}` }, 'solved', [AT_PAR]],
  ["the solver's file for another player", { [MINE]: `author: Hexpuzzle solver for Player Two\n${SOLVED}` }, 'new', []],
  ["the solver's file with no author", { 'solutions/01-first-wire/solver-tiles-2.hexpuzzle': SOLVED }, 'solved', [AT_PAR]],
])('progress with %s', async (_, own, status, outcomes) => {
  const progress = await folderWith(own).on();
  expect([progress.status, progress.files.map(({ outcome }) => outcome)]).toEqual([status, outcomes]);
});

test("each best score may come from another solution, but not from the solver's", async () => {
  const { on, write } = folderWith({ 'solutions/03-fork/quick.hexpuzzle': QUICK, 'solutions/03-fork/solver.hexpuzzle': SMALL });
  expect(await on(FORK)).toMatchObject({ status: 'solved', best: { cycles: 26, tiles: 10, links: 12 } });
  write('solutions/03-fork/small.hexpuzzle', SMALL);
  expect(await on(FORK)).toMatchObject({ status: 'at par', best: { cycles: 26, tiles: 7, links: 9 } });
});

test('a change to a part changes the verdict on a solution that holds it', async () => {
  const part = 'solutions/42-keyhole/parts/greater-of-two.hexpuzzle';
  const mine = 'solutions/42-keyhole/mine.hexpuzzle';
  const { on, write } = folderWith({ [mine]: shipped('solutions/42-keyhole/par.hexpuzzle'), [part]: shipped(part) });
  expect((await on(mine)).status).toBe('at par');
  write(part, shipped(part).replace('type: max', 'type: equal'));
  expect((await on(mine)).status).toBe('begun');
});

test('a puzzle comes with the parts of its fixed tiles', async () => {
  const files = await samples.withLinked('puzzles/40-black-box.hexpuzzle');
  expect([...files.keys()]).toEqual(['puzzles/40-black-box.hexpuzzle', 'parts/absolute.hexpuzzle']);
});

const CLUB = {
  'club/week.hexpack':
    'title: Week\nforbid: [hint]\nchapters: [{ title: One, puzzles: [c.hexpuzzle, gone.hexpuzzle, b.hexpuzzle, a.hexpuzzle] }]',
  'club/a.hexpuzzle': relay('A'),
  'club/b.hexpuzzle': relay('B') + WIRE,
  'club/c.hexpuzzle': relay('C'),
  'club/solved.hexpuzzle': `puzzle: c.hexpuzzle\n${WIRE}`,
  'puzzles/p10.hexpuzzle': relay('Ten'),
  'puzzles/p9.hexpuzzle': relay('Nine') + WIRE,
  'parts/tested.hexpuzzle': relay('Part'),
  'sandbox.hexpuzzle': WIRE,
  [PUZZLE]: shipped(PUZZLE),
  'campaign.hexpack': shipped('campaign.hexpack'),
};

test('packs and loose puzzles are listed, and follow changes to files and whole folders', async () => {
  const { titles, write, texts, collection } = folderWith(CLUB);
  expect(await titles()).toEqual({ Week: ['C', 'gone', 'B', 'A'], 'Other puzzles': ['Nine', 'Ten'] });
  write('club/week.hexpack', 'title: Short\npuzzles: [a.hexpuzzle]');
  expect(await titles()).toEqual({ Short: ['A'], 'Other puzzles': ['B', 'C', 'Nine', 'Ten'] });
  for (const id of texts.keys()) if (id.includes('/club/')) texts.delete(id);
  texts.set(idOf('new/deep/d.hexpuzzle'), relay('D'));
  ['club', 'new'].forEach((folder) => collection.noteChange(idOf(folder)));
  expect(await titles()).toEqual({ 'Other puzzles': ['D', 'Nine', 'Ten'] });
});

test("tiles in a puzzle's own file count if it is loose, but not in a pack, and no par gives no star", async () => {
  const { on } = folderWith(CLUB);
  expect([(await on('puzzles/p9.hexpuzzle')).status, (await on('club/b.hexpuzzle')).status]).toEqual(['solved', 'new']);
});

test('the next puzzle is the first unsolved one that can be played, going round its pack', async () => {
  const { standing, write } = folderWith(CLUB);
  const nextAfter = async (name) => (await standing(`club/${name}.hexpuzzle`)).next;
  expect([await nextAfter('solved'), await nextAfter('b'), await nextAfter('a')]).toEqual(['B', 'A', 'B']);
  write('club/also.hexpuzzle', `puzzle: a.hexpuzzle\n${WIRE}`);
  expect(await nextAfter('b')).toBeUndefined();
});

test("a pack's bans reach its puzzles and their solutions, and no others", async () => {
  const { collection, write } = folderWith(CLUB);
  const bansOn = async (name) => (await collection.bansOn(idOf(name))).map(({ assist }) => assist);
  expect(await Promise.all(['club/a.hexpuzzle', 'club/solved.hexpuzzle', PUZZLE].map(bansOn))).toEqual([['hint'], ['hint'], []]);
  write('exam.hexpack', `title: Exam\nforbid: solve\npuzzles: [club/c.hexpuzzle, ${PUZZLE}]`);
  expect(await Promise.all(['club/solved.hexpuzzle', PUZZLE].map(bansOn))).toEqual([['hint', 'solve'], ['solve']]);
});

test("a win is measured against the file's earlier texts, the player's other files, and the best known", async () => {
  const mine = 'solutions/03-fork/mine.hexpuzzle';
  const { standing, write } = folderWith({
    [mine]: QUICK,
    'solutions/03-fork/solver.hexpuzzle': SMALL,
    'solutions/03-fork/two.hexpuzzle': `author: Player Two\n${SMALL}`,
    'solutions/03-fork/par.hexpuzzle': SMALL,
  });
  const small = { cycles: 28, tiles: 7, links: 9 };
  const quick = { cycles: 26, tiles: 10, links: 12 };
  expect(await standing(mine)).toEqual({
    next: 'Add up',
    designs: [],
    earlierBest: undefined,
    front: [small, quick],
    maker: 'player',
  });
  write(mine, SMALL);
  expect((await standing(mine)).earlierBest).toEqual(quick);
  const others = await Promise.all(['solver', 'two', 'par'].map((name) => standing(`solutions/03-fork/${name}.hexpuzzle`)));
  expect(others.map(({ maker }) => maker)).toEqual(['solver', 'other', 'other']);
  expect(others[0].earlierBest).toEqual(small);
  expect(others[0].designs).toEqual([small]);
});

test("a script runs only for the player's own tiles, and not again in a new window", async () => {
  const own = {
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.hexpuzzle`, scripted(name)])),
    'mine.hexpuzzle': `puzzle: a.hexpuzzle\n${WIRE}`,
    'empty.hexpuzzle': 'puzzle: b.hexpuzzle',
    'theirs.hexpuzzle': `author: Player Two\npuzzle: c.hexpuzzle\n${WIRE}`,
  };
  async function statusesIn({ collection }) {
    const puzzles = (await collection.lists()).flatMap(puzzlesIn);
    return (await Promise.all(puzzles.map((puzzle) => collection.settledProgressOn(puzzle))))
      .slice(-3)
      .map(({ status }) => status);
  }
  const first = folderWith(own);
  expect([await statusesIn(first), first.runScript.mock.calls.length]).toEqual([['solved', 'begun', 'new'], 1]);
  const kept = first.collection.outcomes.outcomesToKeep();
  const second = folderWith(own, kept);
  expect([await statusesIn(second), second.runScript.mock.calls.length]).toEqual([['solved', 'begun', 'new'], 0]);
  const harder = folderWith({ ...own, 'a.hexpuzzle': scripted('a').replace('X: [2]', 'X: [3]') }, kept);
  expect(await statusesIn(harder)).toEqual(['begun', 'begun', 'new']);
});

test('the folder of solutions may be a symbolic link', async () => {
  const { files, on } = folderWith({ [MINE]: SOLVED });
  const { list } = files;
  files.list = async (folder) => (folder === HOME ? [{ name: 'solutions', isFolder: false }] : list(folder));
  expect((await on()).status).toBe('at par');
});

test('after an edit, no other file is read again', async () => {
  const { on, write, read } = folderWith({ ...CLUB, [MINE]: EMPTY, 'solutions/01-first-wire/other.hexpuzzle': EMPTY });
  await on();
  read.mockClear();
  write(MINE, SOLVED);
  expect([(await on()).status, new Set(read.mock.calls.flat())]).toEqual(['at par', new Set([idOf(MINE)])]);
});

test('a pack made from a folder has its puzzles in natural order, and a chapter for each subfolder', async () => {
  const files = await folderWith(CLUB).collection.inventory.allPuzzleFiles();
  const pack = readPack(packOfFolder(idOf('all.hexpack'), 'All', files));
  expect(pack.problems).toEqual([]);
  expect([pack, ...pack.groups].map(({ title, puzzles }) => [title, ...puzzles.map(({ path }) => path)])).toEqual([
    ['All', PUZZLE, 'puzzles/p9.hexpuzzle', 'puzzles/p10.hexpuzzle'],
    ['Club', 'club/a.hexpuzzle', 'club/b.hexpuzzle', 'club/c.hexpuzzle'],
  ]);
  expect(packOfFolder(idOf('all.hexpack'), 'All', [])).toBeUndefined();
});
