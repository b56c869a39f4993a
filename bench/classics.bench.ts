import path from 'node:path';
import { test } from '@playwright/test';
import which from 'which';
import { GAMES } from '../src/classics/games';
import { CLI, printTable, SEED, timed } from './measure';

const CASES = [
  ['net', '5x5', 40_000],
  ['net', '13x11', 3400],
  ['net', '25x25w', 540],
  ['rectangles', '7x7', 8800],
  ['rectangles', '19x19', 240],
  ['pattern', '15x15', 14_000],
  ['pattern', '30x30', 350],
  ['solo', '3x3db', 2000],
  ['solo', '3x3du', 14],
  ['solo', '4x4db', 130],
];

const nativeFor = (game) =>
  which.sync(`sgt-${game.replace('rectangles', 'rect')}`, {
    nothrow: true,
    path: [process.env.PATH, '/usr/games'].join(path.delimiter),
  });
const generate = (game, id, count) =>
  timed(process.execPath, [CLI, 'classic', 'generate', game, id, '--count', count]).milliseconds;

test('generating against the native programs', () => {
  test.skip(!nativeFor('net'), 'sgt-puzzles is not installed.');
  const rows = CASES.map(([game, parameters, count]) => {
    const id = `${parameters}#${SEED}`;
    const [ours, native] = [generate(game, id, count), timed(nativeFor(game), ['--generate', count, id]).milliseconds];
    return [`${game} \`${parameters}\``, count, ours, native, native / ours];
  });
  const mean = Math.exp(rows.reduce((sum, row) => sum + Math.log(row.at(-1)), 0) / rows.length);
  printTable(
    'Generating, start-up included',
    ['Puzzle', 'Count', 'Hexpuzzle, ms', 'Native, ms', 'Ratio'],
    [...rows, ['Geometric mean', '', '', '', mean]],
  );
});

test('the slowest preset of each game', () => {
  const rows = GAMES.map((game) => {
    const times = game.presets.map(([parameters]) => {
      return [parameters, Math.max(...[1, 2, 3].map((round) => generate(game.name, `${parameters}#${SEED}-${round}`, 1)))];
    });
    const [parameters, worst] = times.sort((a, b) => b[1] - a[1])[0];
    return [`${game.name} \`${parameters}\``, worst];
  });
  printTable('One puzzle, start-up included: the worst of three seeds', ['Preset', 'ms'], rows);
});
