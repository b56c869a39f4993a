import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { SuiteRun } from '../src/engine/suite-run';
import { Library } from '../src/format/library';
import { DISK } from '../src/node/disk';

const SAMPLES = path.join(ROOT, 'samples');
const under = (folder) =>
  fs
    .readdirSync(path.join(SAMPLES, folder), { recursive: true })
    .filter((name) => name.endsWith('.hexpuzzle'))
    .map((name) => path.join(folder, name));

async function play(name) {
  const file = path.join(SAMPLES, name);
  const { puzzle, problems } = await new Library(DISK).load(file, fs.readFileSync(file, 'utf8'));
  const suite = new SuiteRun(puzzle, 0);
  while (!suite.finished) suite.advance(Infinity);
  return { problems, status: suite.status, score: suite.score, par: puzzle.par };
}

test.each(under('puzzles'))('%s is clean and unsolved, and has a solution at par', async (name) => {
  const { par, ...unsolved } = await play(name);
  expect(unsolved).toMatchObject({ problems: [], status: 'fail' });
  const solutions = await Promise.all(under(path.join('solutions', path.basename(name, '.hexpuzzle'))).map(play));
  for (const solution of solutions) expect(solution).toMatchObject({ problems: [], status: 'pass' });
  expect(solutions.map(({ score }) => score)).toContainEqual(par);
});

test.each([...under('sandboxes'), ...under('parts')])('%s is clean and runs', async (name) =>
  expect(await play(name)).toMatchObject({ problems: [], status: 'done' }),
);
