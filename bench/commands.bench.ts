import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { fillClub, fillPack, git, realBoard, SCALES, writeBoard } from './inputs';
import { CLI, command, median, printColumns, printTable, ROUNDS, sample, scratch, SEED, timed } from './measure';

const write = scratch();
const rounded = (value) => Math.round(value).toLocaleString('en');
const shown = ({ milliseconds, processor, megabytes }) =>
  `${rounded(milliseconds)} (${rounded(processor)}), ${rounded(megabytes)} MB`;

/** `rowsAt` gives, for a scale and by the name of the row, the words of a command or a function that times one. */
function timeCommands(title, sizes, rowsAt) {
  test(title, () => {
    const figureOf = ([name, row]) => [name, Array.isArray(row) ? command(row, ROUNDS) : row()];
    const columns = SCALES.map((scale) => Object.fromEntries(Object.entries(rowsAt(scale)).map(figureOf)));
    printColumns(`${title}: ms (of the processor), and memory`, ['Command', ...sizes], columns, shown);
  });
}

test('start-up', () => {
  const small = sample('solutions', '17-sort-pairs', 'par.hexpuzzle');
  const scripted = sample('solutions', '72-looking-glass', 'quick.hexpuzzle');
  const millisecondsOf = (...words) => timed(process.execPath, words).milliseconds;
  const beyondNode = (...words) =>
    median(Array.from({ length: 11 }, () => millisecondsOf(CLI, ...words) - millisecondsOf('-e', '0')));
  printTable(
    'Start-up: ms beyond `node -e 0`',
    ['Command', 'ms'],
    [
      ['`--version`', beyondNode('--version')],
      ['`check` of a small solution', beyondNode('check', small)],
      ['`run` of it', beyondNode('run', small)],
      ['`check` where there is a script', beyondNode('check', scripted)],
    ],
  );
});

timeCommands('A board', ['138 tiles', '1,380 tiles'], (scale) => {
  const text = realBoard(scale);
  const edited = (name, old, now) => writeBoard(write, name, text.replaceAll(old, now));
  const file = writeBoard(write, 'base', text);
  const theirs = edited('theirs', 'needsAll: true, label', 'label');
  const ours = () => edited('ours', 'repeat: 6', 'repeat: 7');
  const shifted = () =>
    writeBoard(
      write,
      'shifted',
      text.replace(/^ {2}(-?\d+),/gm, (_, q) => `  ${Number(q) + 1},`),
    );
  const retitled = edited('retitled', 'title: ', 'title: More ');
  const messy = () => edited('messy', 'type: ', 'type:  ');
  return {
    '`check`': ['check', file],
    '`fmt`': () => command(['fmt', messy()], ROUNDS, messy),
    '`render`': ['render', file, '--cycle', 30],
    '`render --animate`': ['render', file, '--animate', '--test', 'short'],
    '`trace --csv`, 1,000 cycles': ['trace', file, '--cycles', 1000, '--csv'],
    '`trace --vcd`, 1,000 cycles': ['trace', file, '--cycles', 1000, '--vcd'],
    '`trace`, 1,000 cycles': ['trace', file, '--cycles', 1000],
    '`diff`, with both scores': ['diff', file, theirs],
    '`diff`, all tiles moved': ['diff', file, shifted()],
    '`merge`': () => command(['merge', file, ours(), theirs], ROUNDS, ours),
    '`merge`, all tiles moved': () => command(['merge', file, shifted(), retitled], ROUNDS, shifted),
  };
});

timeCommands('A club', ['30 players', '300 players'], (scale) => {
  const base = fillClub(write(`club-${scale}`), 30 * scale);
  function proposing(name, changed) {
    const clone = write(`${name}-${scale}`);
    git(base, 'clone', '.', clone);
    fs.appendFileSync(path.join(clone, changed), '# Changed\n');
    git(clone, 'commit', '-am', 'Change a file');
    return clone;
  }
  const scores = ['scores', base, '--puzzles', path.join(base, 'puzzles')];
  const solutions = fs.readdirSync(base, { recursive: true }).filter((name) => /player-\d+\.hexpuzzle$/.test(name));
  const files = solutions.map((name) => path.join(base, name)).filter((_, index) => index % 2 === 0);
  return {
    '`scores`, the page and the gradebook': () =>
      command([...scores, '--pictures', '-o', write('page/README.md'), '--gradebook', write('page/gradebook.csv')], 1),
    '`review` of a solution': ['review', base, proposing('solution', solutions[0])],
    '`review` of a part that many use': () => command(['review', base, proposing('part', 'parts/crossing.hexpuzzle')], 1),
    '`check` of half the solutions': () => command(['check', ...files], 1),
    '`init`': () => command(['init', base], 1),
  };
});

timeCommands('A pack', ['100 puzzles', '1,000 puzzles'], (scale) => ({
  '`check`': ['check', fillPack(write(`pack-${scale}`), 100 * scale)],
}));

timeCommands('Games', ['Usual', 'Ten times that'], (scale) => {
  const sized = (usual, large) => (scale === 1 ? usual : large);
  const classic = (game, parameters) => {
    const id = timed(process.execPath, [CLI, 'classic', 'generate', game, `${parameters}#${SEED}`]).stdout.trim();
    return ['classic', 'solve', game, id];
  };
  return {
    '`new`, easy and hard': ['new', `${sized('easy', 'hard')}#${SEED}`],
    '`classic solve`, Net 13x11 and 40x36': classic('net', sized('13x11', '40x36')),
    '`classic solve`, Fifteen 4x4 and 13x12': classic('fifteen', sized('4x4', '13x12')),
    '`classic solve`, Pattern 10x10 and 30x30': classic('pattern', sized('10x10', '30x30')),
  };
});
