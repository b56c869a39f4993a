import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';

let folder;
beforeEach(() => (folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'hexpuzzle share ')))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const ENVIRONMENT = { ...process.env, GIT_CONFIG_GLOBAL: os.devNull, GIT_CONFIG_NOSYSTEM: '1' };
const run = (command, ...parameters) => spawnSync(command, parameters, { cwd: folder, encoding: 'utf8', env: ENVIRONMENT });
const cli = (line) => run(process.execPath, path.join(ROOT, 'dist', 'cli.js'), ...line.split(' '));
const git = (line) => run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...line.split(' '));
const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

const PUZZLE = `title: Copy <&>
limits: { cycles: 1000000000 }
tests: [{ name: ones, inputs: { A: [1, 1] }, outputs: { X: [1, 1] } }]
generate: { count: 5, length: 3, inputs: { A: { min: 2, max: 9 } }, outputs: { X: "A[i]" } }
fixed:
  0,0: { type: in, out: [E, SE], stream: A }
  2,0: { type: out, in: [W, SW], stream: X }
`;
const solution = (...tiles) => `puzzle: ../../puzzles/copy.hexpuzzle\ntiles:\n${tiles.map((tile) => `  ${tile}\n`).join('')}`;
const WIRE = '1,0: { type: equal, in: [W], out: [E] }';
const DETOUR = ['0,1: { type: equal, in: [NW], out: [E] }', '1,1: { type: equal, in: [W], out: [NE] }'];
const at = (name) => `solutions/copy/${name}.hexpuzzle`;
const GOOD = { 'puzzles/copy.hexpuzzle': PUZZLE, [at('long')]: solution(...DETOUR), [at('short')]: solution(WIRE) };

test('after init, git merges by cell with a driver that no checkout can replace', () => {
  write({ ...GOOD, '.gitattributes': '*.png binary', [at('both')]: solution(WIRE, ...DETOUR) });
  expect(cli('init').status).toBe(0);
  expect(read('.gitattributes')).toBe('*.png binary\n*.hexpuzzle merge=hexpuzzle\n');
  expect(read('.github/workflows/hexpuzzle.yml')).not.toMatch(/npm|npx/);
  expect(run(process.execPath, '.hexpuzzle/hexpuzzle.cjs', 'verify', at('short')).status).toBe(0);
  write({ '.hexpuzzle/hexpuzzle.cjs': 'process.exit(99)' });
  expect(JSON.parse(cli('init --json').stdout).written).toEqual([]);
  expect(read('.hexpuzzle/hexpuzzle.cjs')).toBe('process.exit(99)');

  git('add --all');
  git('commit -m start');
  const mergeOf = (ours, theirs) => {
    const start = read(at('both'));
    const commit = ([old, now]) => {
      write({ [at('both')]: start.replace(old, now) });
      git('commit -am change');
    };
    git('checkout -B theirs');
    commit(theirs);
    git('checkout -B ours HEAD~');
    commit(ours);
    return git('merge --no-edit theirs').status;
  };
  const slowed = (tile) => [tile, `${tile.replace(' }', ', speed: 2 }')} # slow`];
  expect(mergeOf(slowed(WIRE), slowed(DETOUR[0]))).toBe(0);
  expect(read(at('both'))).toBe(solution(slowed(WIRE)[1], slowed(DETOUR[0])[1], DETOUR[1]));
  // One side cannot be read, so the lines are merged.
  expect(mergeOf(['puzzle: ', 'title: [\npuzzle: '], ['[NE]', '[E]'])).toBe(0);
  expect(read(at('both'))).toMatch(/^title: \[[^]*out: \[E\] }\n$/);
  write({ [at('both')]: solution(WIRE, DETOUR[0]) });
  git('commit -am mend');
  expect(mergeOf(['equal', 'min'], ['equal', 'max'])).toBe(1);
  expect(read(at('both'))).toMatch(/tiles:\n<{7} ours\n.*min.*\n={7}\n.*max.*\n>{7} theirs\n {2}0,1/);
});
