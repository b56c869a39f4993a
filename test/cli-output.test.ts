import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { IS_WINDOWS, removeFolder, temporaryFolder } from './support/system';

const CLI = path.join(ROOT, 'dist', 'cli.js');
const folder = temporaryFolder('hexpuzzle-output-');
afterAll(() => removeFolder(folder));

const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const cli = (line, stdio) => spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd: folder, encoding: 'utf8', stdio });

const MESSY = 'tiles: { "0,0": { type: "+" } }\n';
const FILES = {
  puzzle: `tests: [{ inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }]
fixed:
  0,0: { type: in, out: [E], stream: A }
  2,0: { type: out, in: [W], stream: X }`,
  right: 'puzzle: puzzle.hexpuzzle\ntiles:\n  1,0: { type: equal, in: [W], out: [E] }',
  wrong: 'puzzle: puzzle.hexpuzzle',
  broken: 'tils:',
  messy: MESSY,
};
for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(at(`${name}.hexpuzzle`), text);

test.each([
  ['verify wrong.hexpuzzle', 1],
  ['verify right.hexpuzzle', 0],
  ['run wrong.hexpuzzle', 1],
  ['run wrong.hexpuzzle --json', 1],
  ['check broken.hexpuzzle', 2],
  ['fmt --check messy.hexpuzzle', 1],
  ['render broken.hexpuzzle', 2],
  ['trace right.hexpuzzle --csv --cycles 1000000000', 0],
  ['classic generate fifteen --count 1000000', 0],
])('%s exits with %i when no one reads its output', async (line, status) => {
  const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd: folder });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([status, null]);
});

describe.skipIf(IS_WINDOWS)('an output file', () => {
  test.each([
    ['render right.hexpuzzle -o', /^<svg[^]*<\/svg>\n?$/],
    ['verify right.hexpuzzle --junit', /^<\?xml[^]*<\/testsuites>\n$/],
    ['scores right.hexpuzzle --pictures -o', /^# Scores[^]*\(right\.hexpuzzle\)[^]*src="data:image/],
    ['solve puzzle.hexpuzzle -o', /^format: 1\nauthor: .*\npuzzle: puzzle\.hexpuzzle\n[^]*}\n$/],
    ['new easy#1 -o', /^format: 1\n(?![^]*is written to)/],
  ])('of %s may be standard output or a FIFO', async (line, content) => {
    expect(cli(`${line} /dev/stdout`)).toMatchObject({ status: 0, stdout: expect.stringMatching(content) });

    const fifo = at(`${line.split(' ')[0]}.fifo`);
    spawnSync('mkfifo', [fifo]);
    const child = spawn(process.execPath, [CLI, ...line.split(' '), fifo], { cwd: folder, stdio: 'ignore' });
    const [text, ending] = await Promise.all([fs.promises.readFile(fifo, 'utf8'), once(child, 'exit')]);
    expect([text, ending, fs.statSync(fifo).isFIFO()]).toEqual([expect.stringMatching(content), [0, null], true]);
  });

  test('is added to a log that is standard output', () => {
    fs.writeFileSync(at('log'), 'earlier\n');
    const log = fs.openSync(at('log'), 'a');
    cli('render right.hexpuzzle -o /dev/stdout', ['ignore', log, 'ignore']);
    fs.closeSync(log);
    expect(read('log')).toMatch(/^earlier\n<svg/);
  });

  test('is left alone if it is read-only', () => {
    fs.writeFileSync(at('locked'), MESSY, { mode: 0o444 });
    for (const line of ['render right.hexpuzzle -o', 'scores right.hexpuzzle -o', 'new easy#1 --force -o', 'fmt']) {
      const { status, stdout, stderr } = cli(`${line} locked`);
      expect([status, stdout + stderr, read('locked')]).toEqual([2, expect.stringContaining('it is read-only'), MESSY]);
    }
    expect(fs.existsSync(at('locked-boards'))).toBe(false);
  });

  test('is written through its links, unless they lead to a puzzle', () => {
    fs.symlinkSync('target.svg', at('link.svg'));
    cli('render right.hexpuzzle -o link.svg');
    fs.linkSync(at('target.svg'), at('twin.svg'));
    cli('render right.hexpuzzle --cycle 2 -o link.svg');
    expect([fs.lstatSync(at('link.svg')).isSymbolicLink(), read('twin.svg')]).toEqual([true, expect.stringContaining('Cycle 2')]);

    fs.symlinkSync('right.hexpuzzle', at('trap.svg'));
    expect([cli('render right.hexpuzzle -o trap.svg').status, read('right.hexpuzzle')]).toEqual([2, FILES.right]);
  });
});
