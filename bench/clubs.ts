// Folders of many players' solutions, for `verify`.
import fs from 'node:fs';
import path from 'node:path';
import { atOnce } from '../src/base/job';
import { newTile } from '../src/model/board/tile';
import { Machine } from '../src/run/engine/machine';
import { TestRun } from '../src/run/engine/test-run';
import { boardText } from '../src/text/format/board-text';
import { Library } from '../src/text/format/library';
import { isError } from '../src/text/format/problem';
import { filesOf } from '../test/support/load';
import { sample } from './measure';

export const SOLUTIONS = 600;

const names = fs.readdirSync(sample(), { recursive: true }).map((name) => name.replaceAll(path.sep, '/'));
export const samples = Object.fromEntries(
  names.filter((name) => name.endsWith('.hexpuzzle')).map((name) => [name, fs.readFileSync(sample(name), 'utf8')]),
);
export const inSecondAct = (name) => Number(/\/(\d+)-/.exec(name)?.[1]) >= 50;

/** Gives the means to vary a solution by a spare Constant, where its puzzle allows one. V8 would compile true copies only once. */
async function varying(texts, name) {
  const text = texts[name];
  const library = new Library(filesOf(texts));
  for (let cell = 0; cell < 81; cell++) {
    const tile = (value) => `  ${(cell % 9) - 4},${Math.floor(cell / 9) - 4}: { type: constant, value: ${value} }`;
    const varied = (value) => text.replace(/^tiles:$/m, `tiles:\n${tile(value)}`);
    const { problems } = await library.loadAtOnce(name, varied(1));
    const error = problems.find(isError);
    if (!error) return varied;
    if (error.code !== 'off-board' && error.code !== 'duplicate-cell') break;
  }
  return () => text;
}

/** A folder for each player, so that no two files in a row solve the same puzzle. */
export async function clubOf(write, folder, texts, isWanted) {
  for (const [name, text] of Object.entries(texts)) if (!name.startsWith('solutions/')) write(`${folder}/${name}`, text);
  const own = Object.keys(texts).filter((name) => name.startsWith('solutions/') && isWanted(name));
  const isSolution = (name) => /^puzzle:/m.test(texts[name]);
  const solutions = own.filter(isSolution).toSorted();
  const variants = await Promise.all(solutions.map((name) => varying(texts, name)));
  const stride = solutions.length % 7 === 0 ? 5 : 7;
  for (let index = 0; index < SOLUTIONS; index++) {
    const chosen = (index * stride) % solutions.length;
    const home = `${folder}/solutions/player-${1000 + index}/`;
    const source = `${path.posix.dirname(solutions[chosen])}/`;
    write(`${home}own.hexpuzzle`, variants[chosen](index));
    for (const part of own.filter((name) => name.startsWith(source) && !isSolution(name)))
      write(home + part.slice(source.length), texts[part]);
  }
  return write(`${folder}/solutions`);
}

/** Six puzzles that list 20,000 values in and out, each solved by a wire of 20 tiles. */
export function withLongStreams() {
  const wire = Array.from({ length: 18 }, (_, q) => `  ${q + 1},0: { type: equal, in: [W], out: [E] }\n`).join('');
  const tiles = `tiles:\n  0,0: { type: in, out: [E], stream: A }\n${wire}  19,0: { type: out, in: [W], stream: X }\n`;
  return Object.fromEntries(
    [1, 2, 3, 4, 5, 6].flatMap((number) => {
      const values = Array.from({ length: 20_000 }, (_, index) => (index * number) % 997).join(', ');
      const tests = `tests:\n  - inputs: { A: [${values}] }\n    outputs: { X: [${values}] }\n`;
      return [
        [`puzzles/${number}.hexpuzzle`, `format: 1\nlimits: { cycles: 30000 }\n${tests}`],
        [`solutions/${number}/wire.hexpuzzle`, `format: 1\npuzzle: ../../puzzles/${number}.hexpuzzle\n${tiles}`],
      ];
    }),
  );
}

const PACE = 9;
const PACER = [
  { ...newTile({ q: 0, r: -40 }, 'in', { stream: 'Pace' }), out: [1], speed: PACE },
  { ...newTile({ q: 1, r: -40 }, 'out', { stream: 'Beat' }), in: [4] },
];

/** A board's tiles without what format 2 adds. Its parts are written into `texts`. */
function inFormat1(board, folder, texts) {
  return board.tiles.map((tile) => {
    const { needsAll: _needsAll, onDemand: _onDemand, ...properties } = tile.properties;
    const part = board.partOf(tile);
    if (part) {
      properties.file = `parts/${path.posix.basename(properties.file)}`;
      texts[`${folder}/${properties.file}`] = boardText({}, inFormat1(part, `${folder}/parts`, texts));
    }
    return { ...tile, in: tile.type === 'in' ? [] : tile.in, properties, label: undefined, set: undefined };
  });
}

/**
 * The second act's solutions of 16 to 103 tiles, as 0.1.0 can read them: in format 1, with 96 listed tests. They then compute
 * something else, so a slow wire beside each is what passes. It takes as long as the real test did, from 40 to 1,500 cycles.
 */
export async function secondActInFormat1() {
  const texts = {};
  const solutions = Object.keys(samples).filter((name) => inSecondAct(name) && /^puzzle:/m.test(samples[name]));
  for (const [number, name] of solutions.entries()) {
    const { board, tests, limits } = (await new Library(filesOf(samples)).load(name, samples[name])).puzzle;
    if (board.totals.tiles < 16 || board.totals.tiles > 103) continue;
    const machine = new Machine(board, 0);
    const lines = Array.from({ length: 96 }, (_, index) => {
      const test = tests.at(index % tests.count);
      const { cycles } = atOnce(new TestRun(machine, test, limits.cycles).finishing());
      const beats = Array.from({ length: Math.min(1500, Math.max(40, cycles)) / PACE + 1 }, (_each, beat) => beat);
      const inputs = [...test.inputs, ['Pace', beats]];
      const outputs = [...board.streams.out.map((stream) => [stream, []]), ['Beat', beats]];
      const listed = (streams) => streams.map(([stream, values]) => `${stream}: [${values.join(', ').replaceAll('NaN', 'NA')}]`);
      return `  - inputs: { ${listed(inputs).join(', ')} }\n    outputs: { ${listed(outputs).join(', ')} }\n`;
    });
    const [puzzle, folder] = [`puzzles/${number}.hexpuzzle`, `solutions/${number}`];
    texts[puzzle] = `format: 1\nlimits: { cycles: 2000 }\ntests:\n${lines.join('')}`;
    texts[`${folder}/own.hexpuzzle`] = boardText({ puzzle: `../../${puzzle}` }, [...inFormat1(board, folder, texts), ...PACER]);
  }
  return texts;
}
