// The work that people really wait for. BENCH_BESIDE lists other builds of the command, with commas between, to time in turn.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { BackgroundCheck } from '../src/run/session/background-check';
import { Library } from '../src/text/format/library';
import { isError } from '../src/text/format/problem';
import { filesOf } from '../test/support/load';
import { runInThread } from '../test/support/scripts';
import { boardOf, CLI, elapsed, median, printTable, ROUNDS, sample, scratch, timed } from './measure';

const write = scratch();
const BUILDS = [CLI, ...(process.env.BENCH_BESIDE?.split(',') ?? [])];
const SOLUTIONS = 600;

const names = fs.readdirSync(sample(), { recursive: true }).map((name) => name.replaceAll(path.sep, '/'));
const samples = Object.fromEntries(
  names.filter((name) => name.endsWith('.hexpuzzle')).map((name) => [name, fs.readFileSync(sample(name), 'utf8')]),
);
const inSecondAct = (name) => Number(/\/(\d+)-/.exec(name)?.[1]) >= 50;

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
async function clubOf(folder, texts, isWanted) {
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
function withLongStreams() {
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

/** The median seconds that each build takes. One that cannot read the files has none, and all others must print the same. */
function secondsToVerify(folder) {
  const runOf = (build) => timed(process.execPath, [build, 'verify', '--json', folder]);
  function runBeside(build) {
    try {
      return runOf(build);
    } catch {
      return undefined;
    }
  }
  const rounds = Array.from({ length: ROUNDS }, () => [runOf(CLI), ...BUILDS.slice(1).map(runBeside)]);
  const scoresOf = ({ stdout }) => JSON.parse(stdout).results.map(({ score }) => score);
  return rounds[0].map((first, build) => {
    if (!first) return 'cannot read them';
    expect(scoresOf(first)).toEqual(scoresOf(rounds[0][0]));
    return median(rounds.map((round) => round[build].milliseconds)) / 1000;
  });
}

test('verifying real solutions', async () => {
  const clubs = {
    'The second act': await clubOf('second', samples, inSecondAct),
    'The first act': await clubOf('first', samples, (name) => !inSecondAct(name)),
    'Listed streams of 20,000 values': await clubOf('long', withLongStreams(), () => true),
  };
  const rows = Object.entries(clubs).map(([name, folder]) => [name, ...secondsToVerify(folder)]);
  printTable(`Seconds to verify ${SOLUTIONS} solutions`, ['Solutions of', 'This build', ...BUILDS.slice(1)], rows);
});

/** Tiles that never rest, beside a wire that passes 100 tests of 1,000 cycles. */
const editedBoard = (kind, edit) =>
  boardOf(kind, 97, 10_000).replace(
    'tiles:\n',
    `tests: [{ inputs: { A: [1] }, outputs: { P: [1], X: [], Y: [] } }]
generate: { count: 100, length: 999, inputs: { A: { min: 0, max: 99 } }, outputs: { P: "A[i]" } }
tiles:\n  -9,-2: { type: constant, value: ${edit} }\n  0,-2: { type: in, out: [E], stream: A }\n  1,-2: { type: out, in: [W], stream: P }\n`,
  );

test('from an edit to its verdict', async () => {
  const rows = [];
  for (const kind of ['pipeline', 'loops', 'mesh']) {
    const [rules, tiles] = [0, 1].map((half) => (edit) => editedBoard(kind, edit).split(/^(?=tiles:)/m)[half]);
    const library = new Library(filesOf({ 'puzzle.hexpuzzle': rules(0) }));
    const times = [];
    for (let edit = 0; edit < 21; edit++) {
      const text = `format: 1\npuzzle: puzzle.hexpuzzle\n${tiles(edit)}`;
      const time = await elapsed(async () => {
        const { puzzle, runnable } = await library.load('solution.hexpuzzle', text);
        const standing = await new Promise((resolve) => {
          const check = new BackgroundCheck(() => resolve(check.standing));
          check.follow(puzzle, runnable, 0);
        });
        expect(standing.kind).toBe('passed');
      });
      times.push(time);
    }
    rows.push([kind, times[0], median(times.slice(1))]);
  }
  printTable('Milliseconds for 100 tiles and 100 tests of 1,000 cycles', ['Board', 'On opening', 'After an edit'], rows);
});

test("a script's tests", async () => {
  const times = [];
  for (const [name, text] of Object.entries(samples).filter(([each]) => each.startsWith('puzzles/'))) {
    const { file } = await new Library(filesOf(samples)).loadAtOnce(name, text);
    if (file.script) times.push(await elapsed(() => runInThread({ ...file.script.job, count: 100 })));
  }
  const rows = [[times.length, times[0], median(times), Math.max(...times.slice(1))]];
  printTable(
    "Milliseconds for 100 tests of each of the campaign's scripts",
    ['Scripts', 'First', 'Median', 'Slowest other'],
    rows,
  );
});
