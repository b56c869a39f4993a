import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { ROOT } from '../scripts/run.mjs';
import { CLI, command, median, printTable, puzzleOf, scratch, timed } from './measure';

const write = scratch();
const sample = (...names) => path.join(ROOT, 'samples', ...names);
const shown = ({ milliseconds, megabytes }) => `${Math.round(milliseconds).toLocaleString('en')} ms, ${Math.round(megabytes)} MB`;

test('start-up', () => {
  const solution = sample('solutions', '17-sort-pairs', 'par.hexpuzzle');
  const pairs = Array.from({ length: 21 }, () =>
    [
      ['-e', '0'],
      [CLI, 'run', solution],
    ].map((words) => timed(process.execPath, words).milliseconds),
  );
  printTable(
    'Start-up',
    ['Measure', 'Value'],
    [
      ['`run` on a sample, beyond `node -e 0`, ms', median(pairs.map(([bare, ours]) => ours - bare))],
      ['VSIX, MB', fs.statSync(path.join(ROOT, 'hexpuzzle.vsix')).size / 1e6],
    ],
  );
});

test('commands on a board', () => {
  const columns = [1000, 10_000].map((tiles) => {
    const text = puzzleOf(tiles);
    const edited = (old, now) => text.replace(new RegExp(old, 'g'), now);
    const [file, theirs] = [write('base.hexpuzzle', text), write('theirs.hexpuzzle', edited('type: max', 'type: min'))];
    const ours = () => write('ours.hexpuzzle', edited('type: minus', 'type: plus'));
    const messy = () => write('messy.hexpuzzle', edited(': ', ':  '));
    return {
      '`run`, 101 tests': command(['run', file]),
      '`check`': command(['check', file]),
      '`trace`, 100 cycles as CSV': command(['trace', file, '--cycles', 100, '--csv']),
      '`fmt`': command(['fmt', messy()], 3, messy),
      '`render`': command(['render', file, '--cycle', 3]),
      '`diff`, with both scores': command(['diff', file, theirs]),
      '`merge`': command(['merge', file, ours(), theirs], 3, ours),
    };
  });
  printTable(
    'By the size of the board',
    ['Command', '1,000 tiles', '10,000 tiles'],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => shown(column[name]))]),
  );
});

test('commands on a repository', () => {
  const puzzles = fs.readdirSync(sample('solutions'));
  const columns = [100, 1000].map((count) => {
    const root = write(`club-${count}`);
    for (const folder of ['puzzles', 'parts', 'solutions'])
      fs.cpSync(sample(folder), path.join(root, folder), { recursive: true });
    const existing = fs
      .readdirSync(sample('solutions'), { recursive: true })
      .filter((name) => /^[^/\\]+[/\\][^/\\]+\.hexpuzzle$/.test(name));
    for (let index = existing.length; index < count; index++) {
      const folder = path.join(root, 'solutions', puzzles[index % puzzles.length]);
      fs.writeFileSync(
        path.join(folder, `player-${index}.hexpuzzle`),
        `${fs.readFileSync(path.join(folder, 'par.hexpuzzle'))}author: player ${index}\n`,
      );
    }
    return { '`verify`': command(['verify', root]), '`scores --markdown`': command(['scores', root, '--markdown']) };
  });
  printTable(
    "The campaign's puzzles, by the number of solutions",
    ['Command', '100', '1,000'],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => shown(column[name]))]),
  );
});
