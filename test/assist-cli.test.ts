import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { removeFolder, temporaryFolder } from './support/system';

const folder = temporaryFolder('hexpuzzle-assist-');
afterAll(() => removeFolder(folder));

const hexpuzzle = (line) =>
  spawnSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });

test('new writes a puzzle, solve writes a solution that run passes, and neither replaces a file unasked', () => {
  expect(JSON.parse(hexpuzzle('new easy#1 -o p.hexpuzzle --json').stdout)).toMatchObject({ id: 'easy#1', file: 'p.hexpuzzle' });
  const { score } = JSON.parse(hexpuzzle('solve p.hexpuzzle --seconds 50 -o deep/s.hexpuzzle --json').stdout);
  expect(JSON.parse(hexpuzzle('run deep/s.hexpuzzle --json').stdout)).toMatchObject({ status: 'pass', score });

  expect(hexpuzzle('new easy#2 -o p.hexpuzzle')).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
  const { status, stderr } = hexpuzzle('solve deep/s.hexpuzzle --force -o p.hexpuzzle');
  expect([status, stderr]).toEqual([2, expect.stringContaining('would replace its puzzle')]);
});

test('solve says when time ran out, and writes nothing', () => {
  fs.writeFileSync(
    path.join(folder, 'hard.hexpuzzle'),
    'generate: { inputs: { A: { min: 0, max: 999 } }, outputs: { X: "A[i] % 7" } }',
  );
  const { status, stdout } = hexpuzzle('solve hard.hexpuzzle --seconds 0.1 -o none.hexpuzzle');
  expect([status, stdout]).toEqual([1, expect.stringContaining('Time ran out after 0.1 seconds')]);
  expect(fs.existsSync(path.join(folder, 'none.hexpuzzle'))).toBe(false);
});
