import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { removeFolder, temporaryFolder, WITHOUT_GIT_SETTINGS } from './support/system';

let folder;
beforeEach(() => (folder = temporaryFolder('hexpuzzle share ')));
afterEach(() => removeFolder(folder));

const ENVIRONMENT = { ...process.env, ...WITHOUT_GIT_SETTINGS };
const run = (command, ...parameters) => spawnSync(command, parameters, { cwd: folder, encoding: 'utf8', env: ENVIRONMENT });
const cli = (line) => run(process.execPath, path.join(ROOT, 'dist', 'cli.js'), ...line.split(' '));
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

test('verify reports each solution, whatever is wrong with the others', () => {
  write({
    ...GOOD,
    [at('broken')]: 'tiles: {',
    [at('cheat')]: solution('1,0: { type: constant, out: [E], value: 1 }'),
    [at('endless')]: solution('1,0: { type: random }'),
    [at('lax')]: `${solution()}tests: []\n`,
  });
  const { status, stdout } = cli('verify . --json --timeout 0.3 --junit out/report.xml');
  expect(status).toBe(2);
  expect(JSON.parse(stdout).results).toMatchObject([
    { file: at('broken'), status: 'invalid', score: null },
    { status: 'fail', cause: 'generated' },
    { status: 'fail', cause: 'time' },
    { status: 'invalid', message: expect.stringContaining('takes tests from its puzzle') },
    { status: 'pass', score: { cycles: 6, tiles: 2, links: 3 } },
    { status: 'pass' },
  ]);
  expect(read('out/report.xml')).toMatch(
    /tests="6" failures="2" errors="2"[^]*<failure message="Fails only generated tests\. Test &#34;gen/,
  );
  expect(read('out/report.xml').match(/<test(suites?|case) [^>]* time="\d+\.\d{3}"/g)).toHaveLength(8);
  expect(cli(`verify ${at('cheat')} ${at('short')}`)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/1 passed and 1 failed\.\n$/),
  });
});

test('verify and scores name every file that is broken or fails its own tests, and no sound part', () => {
  const own = (tile) => `${PUZZLE}tiles:\n  ${tile}\n`;
  const WRONG = '1,0: { type: constant, out: [E], value: 7 }';
  write({
    ...GOOD,
    'mine.hexpuzzle': own(WRONG),
    'mine-too.hexpuzzle': own(WIRE),
    'parts/lib/sound.hexpuzzle': own(WIRE),
    'parts/lib/wrong.hexpuzzle': own(WRONG),
    'parts/fixed-sound.hexpuzzle': `${PUZZLE}  ${WIRE}\n`,
    'parts/fixed-wrong.hexpuzzle': `${PUZZLE}  ${WRONG}\n`,
    'to-be-solved.hexpuzzle': PUZZLE,
    'puzzles/begun.hexpuzzle': own(WRONG),
    'set.hexpuzzle': own(WRONG),
    'solutions/set.hexpuzzle': `puzzle: ../set.hexpuzzle\ntiles:\n  ${WIRE}\n`,
  });
  const verdicts = (paths) => {
    const { status, stdout } = cli(`verify ${paths} --json`);
    return [status, Object.fromEntries(JSON.parse(stdout).results.map((result) => [result.file, result.status]))];
  };
  expect(verdicts('.')).toEqual([
    1,
    {
      'mine.hexpuzzle': 'fail',
      'mine-too.hexpuzzle': 'pass',
      'parts/fixed-wrong.hexpuzzle': 'fail',
      'parts/lib/wrong.hexpuzzle': 'fail',
      'puzzles/begun.hexpuzzle': 'unsolved',
      'set.hexpuzzle': 'unsolved',
      'solutions/set.hexpuzzle': 'pass',
      [at('long')]: 'pass',
      [at('short')]: 'pass',
    },
  ]);
  expect(verdicts('puzzles solutions')[0]).toBe(0);

  write({
    'puzzles/off.hexpuzzle': `board: { radius: 1 }\n${PUZZLE}`,
    'puzzles/stream.hexpuzzle': PUZZLE.replace('stream: A', 'stream: B'),
  });
  expect(verdicts('puzzles')).toMatchObject([2, { 'puzzles/off.hexpuzzle': 'invalid', 'puzzles/stream.hexpuzzle': 'invalid' }]);
  expect(cli('scores .').stderr).toMatch(/^mine\.hexpuzzle: fail: Test "ones"[^]*^puzzles\/off\.hexpuzzle: invalid: Line 8/m);
});

test('the folders above a repository do not make parts or puzzles of its boards', () => {
  write({ 'parts/puzzles/repository/mine.hexpuzzle': `${PUZZLE}tiles:\n  1,0: { type: min }\n` });
  const cwd = path.join(folder, 'parts', 'puzzles', 'repository');
  expect(spawnSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), 'verify', '.'], { cwd }).status).toBe(1);
});

test('shards cover each solution once, and nothing to verify is an error', () => {
  write(GOOD);
  const shards = [1, 2, 3].map((index) => cli(`verify . --json --shard ${index}/3`));
  expect(shards.map(({ status, stdout }) => [status, JSON.parse(stdout).results.map(({ file }) => file)])).toEqual([
    [0, []],
    [0, [at('long')]],
    [0, [at('short')]],
  ]);
  expect(cli('verify puzzles')).toMatchObject({ status: 2, stderr: expect.stringContaining('no solution to verify in puzzles') });
  expect(cli('verify nowhere')).toMatchObject({ status: 2, stderr: 'hexpuzzle: nowhere does not exist.\n' });
});

test('scores ranks the solutions, and keeps a page and its pictures up to date', () => {
  write(GOOD);
  expect(JSON.parse(cli('scores . --json').stdout).puzzles).toMatchObject([
    { puzzle: 'puzzles/copy.hexpuzzle', best: { cycles: 5, tiles: 1, links: 2 }, front: [at('short')] },
  ]);
  const pictures = () => {
    cli('scores . --pictures -o docs/SCORES.md');
    const [, name] = /<img src="SCORES-boards\/(.*?)"/.exec(read('docs/SCORES.md'));
    expect(fs.readdirSync(path.join(folder, 'docs', 'SCORES-boards'))).toEqual([name]);
    return name;
  };
  const first = pictures();
  expect(read('docs/SCORES.md')).toContain(`| [short](../${at('short')}) |  | **5** | **1** | **2** | ★ |`);
  fs.rmSync(path.join(folder, at('short')));
  expect(pictures()).not.toBe(first);
  cli('scores . -o docs/SCORES.md');
  expect([read('docs/SCORES.md').includes('<img'), fs.readdirSync(path.join(folder, 'docs', 'SCORES-boards'))]).toEqual([
    false,
    [],
  ]);
});

test('every path to a puzzle leads to one table, and a link to another kind of file is not read', () => {
  write({ ...GOOD, secret: 'hush: [', [at('linked')]: solution(WIRE).replace('puzzles', 'elsewhere') });
  fs.symlinkSync('puzzles', path.join(folder, 'elsewhere'), 'dir');
  fs.symlinkSync('../../secret', path.join(folder, at('nosy')));
  const { puzzles, players, leftOut } = JSON.parse(cli('scores . --json').stdout);
  expect(puzzles.map(({ solutions }) => solutions.map(({ puzzle, sameAs }) => [puzzle, sameAs]))).toEqual([
    [undefined, at('linked'), undefined].map((sameAs) => ['puzzles/copy.hexpuzzle', sameAs]),
  ]);
  expect(players.map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 linked', '1 short', '3 long']);
  expect(leftOut).toMatchObject([{ file: at('nosy'), message: expect.stringContaining('not a regular .hexpuzzle file') }]);
});

test('among trusted puzzles, neither a link nor a part is one more to solve, and a lost puzzle line is told of', () => {
  const naming = (name) => solution(WIRE).replace('copy', name);
  write({
    ...GOOD,
    'puzzles/parts/wire.hexpuzzle': PUZZLE,
    [at('aliased')]: naming('alias'),
    [at('part')]: naming('parts/wire'),
    [at('lost')]: `tiles:\n  ${WIRE}\n`,
  });
  fs.symlinkSync('copy.hexpuzzle', path.join(folder, 'puzzles', 'alias.hexpuzzle'));
  const { puzzles, leftOut } = JSON.parse(cli('scores . --puzzles puzzles --json').stdout);
  expect(puzzles.map(({ puzzle, solutions }) => [puzzle, solutions.length])).toEqual([['puzzles/copy.hexpuzzle', 3]]);
  expect(leftOut).toMatchObject([
    { file: at('part'), message: expect.stringContaining('no trusted puzzle') },
    { file: at('lost'), message: expect.stringContaining('names no puzzle') },
  ]);
});

test('a board stays the first when its author mirrors it, or someone links to it', () => {
  const above = solution('1,-1: { type: equal, in: [SW], out: [E] }', '2,-1: { type: equal, in: [W], out: [SE] }');
  const puzzle = PUZZLE.replace('[E, SE]', '[NE, SE]').replace('[W, SW]', '[NW, SW]');
  const commit = (files) => {
    write(files);
    run('git', 'add', '--all');
    run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Change');
  };
  run('git', 'init');
  commit({ 'puzzles/copy.hexpuzzle': puzzle, [at('first')]: solution(...DETOUR) });
  fs.symlinkSync('first.hexpuzzle', path.join(folder, at('link')));
  commit({ [at('copy')]: solution(...DETOUR) });
  commit({ [at('first')]: above });
  const [{ solutions }] = JSON.parse(cli('scores . --json').stdout).puzzles;
  expect(solutions.map(({ file, sameAs }) => [file, sameAs])).toEqual([
    [at('first'), undefined],
    [at('copy'), at('first')],
    [at('link'), at('first')],
  ]);
});

test('a hidden seed that is no number is refused without being repeated', () => {
  write(GOOD);
  const env = { ...ENVIRONMENT, HEXPUZZLE_TEST_SEED: 'hush' };
  const { status, stderr } = spawnSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), 'verify', '.'], {
    cwd: folder,
    env,
  });
  expect([status, String(stderr)]).toEqual([2, 'hexpuzzle: HEXPUZZLE_TEST_SEED must be a whole number of up to 15 digits.\n']);
});

test('diff says what changed, also against a copy from elsewhere, and render draws it', () => {
  write({ ...GOOD, old: solution(...DETOUR) });
  expect(cli(`diff old ${at('short')}`).stdout).toBe(
    'Added Equal on 1,0\nRemoved Equal from 0,1\nRemoved Equal from 1,1\nScore: cycles 6 → 5 (−1), tiles 2 → 1 (−1), links 3 → 2 (−1)\n',
  );
  expect(cli(`render ${at('short')} --cycle 2 -o still.svg`).status).toBe(0);
  expect(read('still.svg')).toMatch(/<title>Copy &#60;&#38;&#62;<\/title>[^]*(>1<\/text>\n<text[^]*){2}>Cycle 2</);
  expect(cli(`render ${at('short')} --animate`).stdout.match(/class="frame"/g)).toHaveLength(4);
  for (const line of ['render -o', 'scores -o', 'verify --junit'])
    expect(cli(`${line} ${at('long')} ${at('short')}`).status).toBe(2);
  expect(read(at('long'))).toBe(solution(...DETOUR));
});
