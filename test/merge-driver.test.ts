import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { IS_WINDOWS, removeFolder, temporaryFolder, WITHOUT_GIT_SETTINGS } from './support/system';

/** Windows allows none in a name. */
const QUOTE = IS_WINDOWS ? '' : '"';

let folder;
beforeEach(() => (folder = temporaryFolder(`hexpuzzle it's $a ${QUOTE}merge${QUOTE} `)));
afterEach(() => removeFolder(folder));

const ENVIRONMENT = { ...process.env, ...WITHOUT_GIT_SETTINGS };
const COMMAND = path.join(ROOT, 'dist', 'cli.js');
const run = (command, parameters, env) =>
  spawnSync(command, parameters, { cwd: folder, encoding: 'utf8', env: { ...ENVIRONMENT, ...env } });
const cli = (line) => run(process.execPath, [COMMAND, ...line.split(' ')]);
const git = (line, env) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...line.split(' ')], env);
const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);

const BOARD = `it's a ${QUOTE}board${QUOTE}.hexpuzzle`;
const SCRIPT = '.git/hexpuzzle/hexpuzzle.cjs';
const VENDORED = '.hexpuzzle/hexpuzzle.cjs';
const board = (...types) => `tiles:\n${types.map((type, q) => `  ${q},0: { type: ${type} }\n`).join('')}`;

/** Leaves `ours` checked out, ready to merge `theirs`. */
function branches(base, ours, theirs) {
  const commit = (text) => {
    write(BOARD, text);
    git('add --all');
    git('commit -m change');
  };
  commit(base);
  git('checkout -B theirs');
  commit(theirs);
  git('checkout -B ours HEAD~');
  commit(ours);
}

/** Merges, and takes the merge back. */
function merged(options = '', env) {
  const { status } = git(`${options}merge --no-commit theirs`, env);
  const result = { status, text: read(BOARD), strays: git('ls-files --others').stdout };
  git('merge --abort');
  return result;
}

test('after init, git merges by cell with a driver that no checkout can replace', () => {
  write('.gitattributes', '*.png binary');
  expect(cli('init').status).toBe(0);
  expect(read('.gitattributes')).toBe('*.png binary\n*.hexpuzzle merge=hexpuzzle\n');
  expect(read('.github/workflows/hexpuzzle.yml')).not.toMatch(/npm|npx/);
  expect(run(process.execPath, [VENDORED, '--version']).status).toBe(0);
  expect(JSON.parse(cli('init --json').stdout)).toMatchObject({ written: [], updated: [] });
  write(VENDORED, 'process.exit(99)');

  branches(board('plus', 'plus'), board('min', 'plus'), board('plus', 'max'));
  expect(merged()).toEqual({ status: 0, text: board('min', 'max'), strays: '' });
  // One side cannot be read, so the lines are merged.
  branches(board('plus', 'plus'), `title: [\n${board('plus', 'plus')}`, board('plus', 'max'));
  expect(merged()).toEqual({ status: 0, text: `title: [\n${board('plus', 'max')}`, strays: '' });
});

test("conflicts follow git's marker size and conflict style, by cell and by line", () => {
  cli('init');
  write('.git/info/attributes', '*.hexpuzzle conflict-marker-size=10\n');
  for (const start of ['', 'title: [\n']) {
    branches(...[board('plus'), board('min'), board('max')].map((text) => start + text));
    expect(merged()).toEqual({
      status: 1,
      text: expect.stringMatching(/tiles:\n<{10} ours\n.*min.*\n={10}\n.*max.*\n>{10} theirs\n$/),
      strays: '',
    });
    const { text } = merged('-c merge.conflictStyle=diff3 ');
    expect(text).toMatch(/min.*\n\|{10} base\n.*plus.*\n={10}\n/);
    write('.git/marked.hexpuzzle', text);
    expect(cli('check .git/marked.hexpuzzle').stdout).toContain('unresolved git conflict');
  }
});

// On Windows, git's shell and its tools cannot be moved to a PATH of their own.
test.skipIf(IS_WINDOWS)('however the script fails, git merges by lines', () => {
  cli('init');
  const spoil = "require('fs').writeFileSync(process.argv.at(-2), 'til');";
  const tools = path.join(folder, '.git', 'tools');
  fs.mkdirSync(tools);
  for (const tool of ['git', 'cp', 'mv', 'rm'])
    fs.symlinkSync(run('sh', ['-c', `command -v ${tool}`]).stdout.trim(), path.join(tools, tool));
  const failures = {
    'no node': () => ({ PATH: tools }),
    crashes: () => write(SCRIPT, '[].noSuchMethod()'),
    'is empty': () => write(SCRIPT, ''),
    'is killed half way': () => write(SCRIPT, `${spoil} process.kill(process.pid, 'SIGKILL')`),
    'is missing': () => fs.rmSync(path.join(folder, SCRIPT)),
  };
  branches(board('plus', 'in', 'in', 'plus'), board('min', 'in', 'in', 'plus'), board('max', 'in', 'in', 'max'));
  for (const [name, fail] of Object.entries(failures)) {
    expect(merged('-c merge.conflictStyle=zdiff3 ', fail()), name).toEqual({
      status: 1,
      text: expect.stringMatching(
        /^tiles:\n<{7} ours\n.*min.*\n\|{7} base\n.*plus.*\n={7}\n.*max.*\n>{7} theirs\n[^]*3,0: { type: max }\n$/,
      ),
      strays: '',
    });
  }
  branches(board('plus', 'in', 'plus'), board('min', 'in', 'plus'), board('plus', 'in', 'max'));
  expect(merged()).toEqual({ status: 0, text: board('min', 'in', 'max'), strays: '' });
});

test('init leaves the workflow to the folder that it checks, and follows that folder when it moves', () => {
  const init = (name) => JSON.parse(cli(`init ${name} --json`).stdout);
  git('init');
  init('spring');
  expect(init('autumn')).toMatchObject({ updated: [], advice: [expect.stringContaining('checks the folder "spring"')] });
  fs.renameSync(path.join(folder, 'spring'), path.join(folder, 'autumn', 'spring'));
  expect(init('autumn/spring').advice).toEqual([]);
  expect(read('.github/workflows/hexpuzzle.yml')).toContain('FOLDER: "autumn/spring"');
});

test('init again updates what it wrote, and keeps what has been edited', () => {
  const WORKFLOW = '.github/workflows/hexpuzzle.yml';
  const setDriver = (driver) => run('git', ['config', 'merge.hexpuzzle.driver', driver]);
  const driver = () => git('config merge.hexpuzzle.driver').stdout;
  const init = () => JSON.parse(cli('init --json').stdout);
  cli('init');
  const current = driver();
  setDriver('if command -v node; then node "$(git rev-parse --git-common-dir)/hexpuzzle/hexpuzzle.cjs" merge %O %A %B; fi');
  for (const file of [SCRIPT, VENDORED]) write(file, 'earlier');
  write(WORKFLOW, 'edited');
  write('.hexpuzzle/.gitattributes', '* -text -diff linguist-generated\r\n');
  expect(init()).toMatchObject({
    updated: [VENDORED, '.hexpuzzle/.gitattributes', SCRIPT, 'git config merge.hexpuzzle.driver'],
    advice: [expect.stringContaining(`${WORKFLOW} has been edited`)],
  });
  expect([SCRIPT, VENDORED].every((file) => read(file) === fs.readFileSync(COMMAND, 'utf8'))).toBe(true);
  expect([driver(), read(WORKFLOW)]).toEqual([current, 'edited']);

  const record = (version) =>
    JSON.stringify({ version, sha256: { [WORKFLOW]: createHash('sha256').update('edited').digest('hex') } });
  write(VENDORED, 'edited too');
  write('.hexpuzzle/written.json', record('10.0.0'));
  expect(init()).toMatchObject({ updated: [], advice: [expect.stringContaining('A newer Hexpuzzle')] });
  write('.hexpuzzle/written.json', record('0.1.1'));
  expect([init().updated, read(VENDORED)]).toEqual([[WORKFLOW, '.hexpuzzle/written.json'], 'edited too']);

  setDriver('my-driver %O %A %B');
  write('notes', 'mine');
  fs.rmSync(path.join(folder, VENDORED));
  fs.symlinkSync('../notes', path.join(folder, VENDORED));
  expect(JSON.parse(cli('init --json').stdout).updated).toEqual([]);
  expect([driver(), read('notes')]).toEqual(['my-driver %O %A %B\n', 'mine']);
});
