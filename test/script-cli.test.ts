import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { removeFolder, temporaryFolder } from './support/system';

const folder = temporaryFolder('hexpuzzle-');
afterAll(() => removeFolder(folder));
fs.copyFileSync(path.join(ROOT, 'dist', 'cli.js'), path.join(folder, 'alone.cjs'));

const write = (name, text) => fs.writeFileSync(path.join(folder, `${name}.hexpuzzle`), text);
// With only two cores, a short job gets no second thread.
fs.writeFileSync(path.join(folder, 'cores.cjs'), "require('node:os').availableParallelism = () => 3;");
const command = (...words) =>
  spawnSync(process.execPath, ['-r', './cores.cjs', 'alone.cjs', ...words], { cwd: folder, encoding: 'utf8' });
const puzzleWith = (script) =>
  `format: 2\ntests: { inputs: { A: 1 }, outputs: { X: 1 } }\ngenerate:\n  script: |\n    ${script}\n`;
const WIRE = 'tiles:\n  0,0: { type: in, out: [E], stream: A }\n  1,0: { type: out, in: [W], stream: X }\n';

write('copy', puzzleWith('const A = list(test, (i) => i); return { inputs: { A }, outputs: { X: A } };'));
write('broken', puzzleWith('return test < 50 ? {} : process.env;'));

test('a copy of the command, on its own, verifies solutions in all its threads', () => {
  const puzzles = Array.from({ length: 12 }, (_, index) => (index % 2 ? 'broken' : 'copy'));
  puzzles.forEach((puzzle, index) => write(`s${10 + index}`, `puzzle: ${puzzle}.hexpuzzle\n${WIRE}`));
  const { results } = JSON.parse(command('verify', '.', '--json').stdout);
  expect(results.filter(({ file }) => file.startsWith('s')).map(({ status, score }) => [status, score?.cycles])).toEqual(
    puzzles.map((puzzle) => (puzzle === 'copy' ? ['pass', 101] : ['invalid', undefined])),
  );
});

test('check tells where a script fails', () =>
  expect(command('check', 'broken.hexpuzzle')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining(
      "broken.hexpuzzle:5:29: error: In test 50, the script threw ReferenceError: 'process' is not defined. [script]",
    ),
  }));
