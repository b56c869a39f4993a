// The work that people really wait for.
import { expect, test } from '@playwright/test';
import { BackgroundCheck } from '../src/run/session/background-check';
import { Library } from '../src/text/format/library';
import { filesOf } from '../test/support/load';
import { runInThread } from '../test/support/scripts';
import { clubOf, inSecondAct, samples, secondActInFormat1, SOLUTIONS, withLongStreams } from './clubs';
import { BUILDS, CLI, editedBoard, elapsed, median, printTable, ROUNDS, scratch, timed } from './measure';

const write = scratch();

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
    'The second act': await clubOf(write, 'second', samples, inSecondAct),
    'The second act in format 1': await clubOf(write, 'listed', await secondActInFormat1(), () => true),
    'The first act': await clubOf(write, 'first', samples, (name) => !inSecondAct(name)),
    'Listed streams of 20,000 values': await clubOf(write, 'long', withLongStreams(), () => true),
  };
  const rows = Object.entries(clubs).map(([name, folder]) => [name, ...secondsToVerify(folder)]);
  printTable(`Seconds to verify ${SOLUTIONS} solutions`, ['Solutions of', 'This build', ...BUILDS.slice(1)], rows);
});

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
