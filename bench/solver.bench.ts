import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { ROOT } from '../scripts/run.mjs';
import { realBoard, SCALES, writeBoard } from './inputs';
import { CLI, median, printTable, scratch } from './measure';

// The solver was not tuned on these. Keep it so, or the share that it solves says nothing.
// A letter is this step's value, a digit after it counts steps back, and x is the output.
const FORMULAS = `
  5*a-b; abs(a); abs(a-17); max(min(a,63),8); min(max(a,b),c); a-b+x1; a*a+x1; a-a3; a*a*a-a; (a+b)*(a-b); (a+1)*(b-2);
  2*max(a,b)+1; (a+b+c)/4; a>=b; a!=b; (a>b)-(a<b); a>a1 && i>0; i==0 ? a : max(a,a1); i>0 ? a*a1 : NA; a<0 ? a : NA;
  a>b ? a : NA; a+i; 2*a+x1; a+(b-a)*c; a-min(max(a,-10),10); a>0 && b>0; abs(a-b)<30; a*(a+1)/2; a*b+a1*b1; 3*a*a-2*b;
  min(3*a+b,50); (a>b)+x1; abs(a)+x1; 2*a+3*a1; max(a,b)*min(a,c); max(abs(a),b)`;

const TYPES = 'equal plus minus multiply min max less-than greater-than equal-to constant'.split(' ');
const TILES = `tiles: { ${TYPES.map((type) => `${type}: unlimited`).join(', ')} }`;
const fixed = (streams, [cell, ports], ...ins) => [
  'fixed:',
  `  ${cell}: { type: out, in: [${ports}], stream: X }`,
  ...streams.map((stream, index) => `  ${ins[index][0]}: { type: in, out: [${ins[index][1]}], stream: ${stream} }`),
];

/** The formulas take these in turn. */
const SETTINGS = [
  (streams) => [
    'board: { radius: 4 }',
    `limits: { ${TILES} }`,
    ...fixed(streams, ['4,0', 'W'], ['-4,0', 'E'], ['-4,4', 'NE'], ['0,-4', 'SE']),
  ],
  () => [],
  () => ['board: { width: 7, height: 6 }', 'limits: { ports: { in: 2, out: 2 }, total: 24, cycles: 200 }'],
  (streams) => [
    'board: { radius: 3 }',
    `limits: { speed: 1, ${TILES} }`,
    ...fixed(streams, ['3,-1', 'SW, W, NW'], ['-3,1', 'NE, E, SE'], ['-2,3', 'NE, E'], ['-1,-2', 'E, SE']),
  ],
];

function puzzleText(short, index) {
  const formula = short.replace(/\b([abcx])(\d?)\b/g, (_, name, back) =>
    back ? `(i >= ${back} ? ${name.toUpperCase()}[i - ${back}] : 0)` : `${name.toUpperCase()}[i]`,
  );
  const streams = ['A', 'B', 'C'].filter((name) => formula.includes(`${name}[`));
  const inputs = streams.map((name) => `${name}: { min: -99, max: 99 }`).join(', ');
  return [
    ...SETTINGS[index % SETTINGS.length](streams),
    `generate: { inputs: { ${inputs} }, outputs: { X: "${formula}" } }`,
  ].join('\n');
}

const HARD_SEEDS = Array.from({ length: 20 }, (_, index) => `hard#bench${index}`);

/** Without the title and the description, which give the game ID and the formula away. */
function randomPuzzleText(id) {
  const text = spawnSync(process.execPath, [CLI, 'new', id], { encoding: 'utf8' }).stdout;
  return text.replace(/^(title|description):.*\n/gm, '');
}

function measure(title, puzzles) {
  const results = puzzles.map(([name, file]) => {
    const start = performance.now();
    const { solved } = JSON.parse(spawnSync(process.execPath, [CLI, 'solve', file, '--json']).stdout);
    return { name, solved, seconds: (performance.now() - start) / 1000 };
  });
  const [solved, missed] = [true, false].map((wanted) => results.filter((result) => result.solved === wanted));
  const share = `${solved.length} of ${puzzles.length}`;
  return [title, share, median(solved.map(({ seconds }) => seconds)), missed.map(({ name }) => `\`${name}\``).join(', ')];
}

test('the solver', () => {
  const [campaign, write] = [path.join(ROOT, 'samples', 'puzzles'), scratch()];
  const formulas = FORMULAS.split(';').map((formula) => formula.trim());
  printTable(
    '`hexpuzzle solve`, with 10 s for each puzzle',
    ['Puzzles', 'Solved', 'Median, s', 'Missed'],
    [
      measure(
        'The first act',
        fs
          .readdirSync(campaign)
          .filter((name) => /^([0-4]\d|50)-/.test(name))
          .map((name) => [path.parse(name).name, path.join(campaign, name)]),
      ),
      measure(
        'Small formulas that it was not tuned on',
        formulas.map((formula, index) => [formula, write(`${index}.hexpuzzle`, puzzleText(formula, index))]),
      ),
      measure(
        '`hard` random puzzles that it was not tuned on',
        HARD_SEEDS.map((id, index) => [id, write(`hard-${index}.hexpuzzle`, randomPuzzleText(id))]),
      ),
    ],
  );
});

test('optimising', () => {
  const write = scratch();
  const rows = SCALES.map((scale) => {
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [
      CLI,
      'solve',
      '--improve',
      '--json',
      writeBoard(write, 'primes', realBoard(scale)),
    ]);
    return [
      138 * scale,
      (performance.now() - start) / 1000,
      stdout.length > 0 ? JSON.parse(stdout).message : String(stderr).trim(),
    ];
  });
  printTable('`hexpuzzle solve --improve`, with 10 s', ['Tiles', 'Seconds', 'Result'], rows);
});
