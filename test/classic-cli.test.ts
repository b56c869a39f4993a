import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { readLinkPath } from '../src/classics/link';
import { readOptions } from '../src/classics/puzzle15/options';
import { removeFolder, temporaryFolder } from './support/system';

// The only `code` on the PATH is one that prints its arguments.
const folder = temporaryFolder('hexpuzzle-classic-');
fs.writeFileSync(path.join(folder, 'code'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
fs.writeFileSync(path.join(folder, 'code.cmd'), '@echo %*');
afterAll(() => removeFolder(folder));

const hexpuzzle = (line, PATH = folder) =>
  spawnSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), ...line.split(' ')], {
    encoding: 'utf8',
    env: { ...process.env, PATH },
  });

const opened = (line) => readLinkPath(/^--open-url vscode:\/\/hexpuzzle\.hexpuzzle(\S+)/.exec(hexpuzzle(line).stdout)[1]);

test('generate prints different puzzles, of which the first is that of the seed', () => {
  const ids = hexpuzzle('classic generate solo 2x3r4db#a --count 3').stdout.trim().split('\n');
  expect(new Set(ids.filter((id) => /^2x3:\w+$/.test(id))).size).toBe(3);
  const { id, solved, grid } = JSON.parse(hexpuzzle('classic solve solo 2x3r4db#a --json').stdout);
  expect([id, solved, grid.map((row) => row.toSorted().join(''))]).toEqual([ids[0], true, Array(6).fill('123456')]);
});

test('solve gives the moves, the tiles moved and the grid', () => {
  const fifteen = JSON.parse(hexpuzzle('classic solve fifteen 3x2:1,2,3,0,4,5 --json').stdout);
  expect(fifteen).toMatchObject({ solved: true, moves: ['slide 5'], moveCount: 2 });
  expect(hexpuzzle('classic solve pattern 2x2:2/0/1/1').stdout).toMatch(/\n\n1 0\n1 0\n\nSolved in 1 move.\n$/);
  expect(hexpuzzle('classic solve net https://example.org/net.html#2x1%3A18').stdout).toBe('clockwise 1,0\nSolved in 1 move.\n');
});

test('play and puzzle15 hand VS Code a link to the game', () => {
  expect(opened('classic play rect 7x7#a&b')).toEqual({ game: 'rectangles', id: '7x7#a&b' });
  const { id, puzzle15 } = opened("puzzle15 faces -;'%& 3x2");
  expect([id, readOptions(puzzle15).faces]).toEqual(['3x2', [..."-;'%&"]]);
});

test.each([
  ['classic solve fifteen 2x2:2,1,3,0', /^hexpuzzle: This puzzle has no solution: .*\n$/],
  ['puzzle15 facekeys movetile', /does not go with[^]*alphanumberfaces/],
  ['classic play net', /open this link:\nvscode:/, ROOT],
])('%s says what is wrong', (line, message, PATH = folder) =>
  expect(hexpuzzle(line, PATH)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) }),
);
