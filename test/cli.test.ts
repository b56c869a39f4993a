import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { IS_WINDOWS, removeFolder, temporaryFolder } from './support/system';

const folder = temporaryFolder('hexpuzzle-cli-');
afterAll(() => removeFolder(folder));

const TILES = `tiles:
  1,-1: { type: in, out: [SW], stream: A }
  0,0: { type: minus, in: [NE, SW], out: [E] }
  1,0: { type: out, in: [W], stream: X }
  -1,1: { type: in, out: [NE], stream: B }
`;
const SMALL = 'tests:\n  - { name: small, inputs: { A: [6, 9], B: [4, 1] }, outputs: { X: [2, 8] } }\n';
const FILES = {
  good: SMALL + TILES,
  windows: `\uFEFF${(SMALL + TILES).replaceAll('\n', '\r\n')}`,
  wrong: `${SMALL}  - { name: "\\e[2Jother", inputs: { A: [1], B: [1] }, outputs: { X: [5] } }\n${TILES}`,
  broken: 'tiles:\n  0,0: { type: pluss }\n',
  warned:
    'limits: { cycles: 5 }\ntiles:\n  0,0: { type: random, out: [E], useSeed: false, max: 1000000 }\n  1,0: { type: out, in: [W], stream: X }\n',
  excessive: 'limits: { total: 1 }\ntiles:\n  0,0: { type: constant, out: [E] }\n  2,0: { type: constant }\n',
  outer:
    'tiles:\n  -1,0: { type: constant, out: [E], value: 3 }\n  0,0: { type: custom, in: { W: A }, out: { E: X }, file: good.hexpuzzle }\n',
  sneaky: 'tiles:\n  0,0: { type: custom, file: link.hexpuzzle }\n  1,0: { type: custom, file: folder.hexpuzzle }\n',
};
for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(folder, `${name}.hexpuzzle`), text);

function hexpuzzle(line) {
  const args = line.split(' ').map((word) => (word in FILES ? `${word}.hexpuzzle` : word));
  const { status, stdout, stderr } = spawnSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: line.includes('--json') && stdout ? JSON.parse(stdout) : undefined };
}

describe('run', () => {
  test('prints the warnings along with the errors', () =>
    expect(hexpuzzle('run excessive --json').json.diagnostics).toMatchObject([
      { line: 3, severity: 'warning' },
      { line: 4, severity: 'error', code: 'tile-limit' },
    ]));

  test.each(['good', 'windows'])('prints the verdicts and the score of %s', (name) => {
    const tests = [{ name: 'small', status: 'pass', cycles: 4, outputs: { X: [2, 8] }, streams: { X: { count: 2, last: 8 } } }];
    expect(hexpuzzle(`run ${name} --json`)).toMatchObject({
      status: 0,
      json: { status: 'pass', score: { cycles: 4, tiles: 4, links: 3 }, tests },
    });
  });

  test('exits 1 on a failure, says where it is, and keeps control characters off the terminal', () => {
    const { status, stdout } = hexpuzzle('run wrong');
    expect([status, stdout.includes('\u001b')]).toEqual([1, false]);
    expect(stdout).toMatch(/other +mismatch +3 +stream X, position 1: expected 5, got 0\n\nFailed 1 of 2 tests/);
  });

  test('gives no score for some of the tests', () =>
    expect(hexpuzzle('run wrong --test small --json')).toMatchObject({
      status: 0,
      json: { status: 'pass', score: null, tests: [{ name: 'small' }] },
    }));

  test('reports a fresh seed, which replays the run', () => {
    const [first, second] = [hexpuzzle('run warned --json').json, hexpuzzle('run warned --json').json];
    expect(second.tests).not.toEqual(first.tests);
    expect(hexpuzzle(`run warned --json --seed ${first.seed}`).json).toEqual(first);
  });

  test('prints an invalid file as check does', () =>
    expect(hexpuzzle('run broken --json')).toEqual(hexpuzzle('check broken --json')));
});

describe('trace', () => {
  test('runs past the verdict', () =>
    expect(hexpuzzle('trace good --cycles 5 --json').json.tiles).toEqual({
      '1,-1': [6, 9, null, null, null],
      '0,0': [null, 2, 8, null, null],
      '1,0': [null, null, 2, 8, null],
      '-1,1': [4, 1, null, null, null],
    }));
  test('looks inside a custom tile', () =>
    expect(hexpuzzle('trace outer --cycles 3 --inside 0,0 --json').json.tiles['0,0']).toEqual([null, null, 3]));
  test('prints a table', () =>
    expect(hexpuzzle('trace good --cycles 1').stdout).toBe(
      'Cycle  1,-1  0,0  1,0  -1,1\n         IN    −  OUT    IN\n    1     6   NA   NA     4\n',
    ));
  test('prints CSV', () =>
    expect(hexpuzzle('trace good --cycles 2 --csv').stdout).toBe(
      'cycle,"in 1,-1","minus 0,0","out 1,0","in -1,1"\n1,6,,,4\n2,9,2,,1\n',
    ));
  test('prints only changes in VCD', () =>
    expect(hexpuzzle('trace outer --cycles 2 --vcd').stdout).toMatch(
      /\$var real 64 0 constant_qm1_r0 \$end[^]*#1\nr3 0\n#2\n#3\n$/,
    ));
});

describe('check', () => {
  test('counts lines and columns from 1, and goes on after a bad file', () => {
    const { status, json } = hexpuzzle('check gone.hexpuzzle broken good --json');
    expect(status).toBe(2);
    expect(json.diagnostics).toMatchObject([
      { file: 'gone.hexpuzzle', code: 'missing-file' },
      { file: 'broken.hexpuzzle', line: 2, column: 16, severity: 'error', code: 'unknown-type' },
    ]);
  });
  test('exits 0 on a warning', () =>
    expect(hexpuzzle('check warned')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^warned\.hexpuzzle:3:\d+: warning: /),
    }));

  test.skipIf(IS_WINDOWS)('reads only regular puzzle files for a linked path', () => {
    fs.writeFileSync(path.join(folder, 'private.txt'), 'password: hunter2\n');
    fs.symlinkSync('private.txt', path.join(folder, 'link.hexpuzzle'));
    fs.mkdirSync(path.join(folder, 'folder.hexpuzzle'));
    const { stdout } = hexpuzzle('check sneaky');
    expect(stdout.match(/not a regular \.hexpuzzle file/g)).toHaveLength(2);
    expect(stdout).not.toMatch(/password|hunter2/);
  });
});

test.each([
  ['run good --test nope', /no test named "nope"\. The file has "small"/],
  ['run good --seed x', /not a number/],
  ['trace good', /--cycles/],
  ['trace good --cycles 1 --inside 0,0', /no custom tile at 0,0/],
  ['trace good --cycles 1 --csv --vcd', /cannot be used with/],
  ['trace good --cycles 1000000000 --json', /use --csv/],
  ['juggle', /unknown command/],
])('%s exits 2 with a message and no stack trace', (line, message) => {
  const { status, stderr } = hexpuzzle(line);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
