import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { ROOT } from '../scripts/run.mjs';
import { CLI, command, fillClub, median, printColumns, printTable, puzzleOf, sample, scratch, SEED, timed } from './measure';

const write = scratch();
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
  printColumns('By the size of the board', ['Command', '1,000 tiles', '10,000 tiles'], columns, shown);
});

test('commands on a repository', () => {
  const columns = [100, 1000].map((count) => {
    const root = fillClub(write(`club-${count}`), count);
    return { '`verify`': command(['verify', root]), '`scores --markdown`': command(['scores', root, '--markdown']) };
  });
  printColumns("The campaign's puzzles, by the number of solutions", ['Command', '100', '1,000'], columns, shown);
});

test('commands that take no board', () => {
  const classic = (game, parameters) => {
    const id = timed(process.execPath, [CLI, 'classic', 'generate', game, `${parameters}#${SEED}`]).stdout.trim();
    return command(['classic', 'solve', game, id]);
  };
  let folders = 0;
  const folder = write('fresh');
  const columns = [0, 1].map((large) => ({
    '`new`, easy and hard': command(['new', `${['easy', 'hard'][large]}#${SEED}`]),
    '`classic solve`, Net 13x11 and 40x36': classic('net', ['13x11', '40x36'][large]),
    '`classic solve`, Fifteen 4x4 and 13x12': classic('fifteen', ['4x4', '13x12'][large]),
    '`classic solve`, Pattern 10x10 and 30x30': classic('pattern', ['10x10', '30x30'][large]),
    '`init`': command(['init', `${folder}-${folders++}`], 1),
  }));
  printColumns('Other commands', ['Command', 'Usual', 'Ten times that'], columns, shown);
});
