import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../scripts/run.mjs';
import { workflow } from '../src/features/share/club/workflow';
import { ENVIRONMENT, evaluate, git, Hub } from './support/github';
import { IS_WINDOWS, removeFolder, temporaryFolder } from './support/system';

/** The public seed never draws 31337, and the hidden one does. */
const PUZZLE = `format: 2
title: Copy
tests: [{ inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }]
generate: { count: 1, length: 2, seed: 7, inputs: { A: { oneOf: [1, 2, 31337] } }, outputs: { X: "A[i]" } }
fixed:
  0,0: { type: in, out: [E, SE], stream: A }
  2,0: { type: out, in: [W, SW], stream: X }
`;
const solution = (author, ...tiles) =>
  `puzzle: ../../puzzles/copy.hexpuzzle\nformat: 2\nauthor: ${author}\ntiles:\n${tiles.map((tile) => `  ${tile}\n`).join('')}`;
const WIRE = '1,0: { type: equal, in: [W], out: [E] }';
const DETOUR = ['0,1: { type: equal, in: [NW], out: [E] }', '1,1: { type: equal, in: [W], out: [NE] }'];
const WRONG = '1,0: { type: constant, out: [E], value: 1 }';
const AT_MOST_TWO = [
  '2,-1: { type: constant, out: [SW], value: 2 }',
  '1,0: { type: min, in: [NE, W], out: [E], needsAll: true }',
];
const at = (name) => `solutions/copy/${name}.hexpuzzle`;

test('only the job that runs nothing may write, and only merged code meets the secret', () => {
  const { permissions, jobs } = parse(workflow('.'));
  const jobsWith = (pattern) => Object.keys(jobs).filter((name) => pattern.test(JSON.stringify(jobs[name])));
  expect(permissions).toEqual({});
  expect([/"write"/, /secrets\./, /github\.token/, /node |checkout/, /npm|npx|"run":"[^"]*\$\{\{/].map(jobsWith)).toEqual([
    ['publish'],
    ['standings'],
    ['publish'],
    ['review', 'standings'],
    [],
  ]);
});

test('only a pull request has a check called review, as a skipped one would pass', () => {
  const expression = parse(workflow('.')).jobs.review.name.slice('${{'.length, -'}}'.length);
  const isReview = (event_name) => evaluate(expression, { github: { event_name } }) === 'review';
  expect(['pull_request', 'push', 'workflow_dispatch'].map(isReview)).toEqual([true, false, false]);
});

describe.skipIf(IS_WINDOWS)('a repository whose puzzles are in a folder of it', () => {
  let folder, hub, clone;
  const FOLDER = 'spring term';

  /** Commits these files on top of the default branch. Null deletes one. */
  function commit(files, start = 'main') {
    git(clone, 'checkout', '--quiet', '--detach', start);
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(clone, FOLDER, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (text === null) fs.rmSync(file);
      else fs.writeFileSync(file, text);
    }
    git(clone, 'add', '--all');
    git(clone, 'commit', '--quiet', '-m', 'Change');
  }

  beforeAll(() => {
    folder = temporaryFolder('hexpuzzle-hub-');
    hub = new Hub(folder);
    clone = path.join(folder, 'clone');
    git(folder, 'init', '--quiet', '--initial-branch=start', 'clone');
    execFileSync(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), 'init', FOLDER], { cwd: clone, env: ENVIRONMENT });
    git(clone, 'commit', '--quiet', '--allow-empty', '-m', 'Start');
    const files = {
      'puzzles/copy.hexpuzzle': PUZZLE,
      'parts/wire.hexpuzzle': 'tiles:\n  0,0: { type: in, out: [E], stream: A }\n  1,0: { type: out, in: [W], stream: X }\n',
      [at('zed')]: solution('Zed', ...DETOUR),
      [at('parted')]: solution('Part', '1,0: { type: custom, in: { W: A }, out: { E: X }, file: ../../parts/wire.hexpuzzle }'),
      [at('wrapper')]: solution('Wrap', '1,0: { type: custom, in: { W: A }, out: { E: X }, file: yan.hexpuzzle }'),
      [at('yan')]: solution('Yan', WIRE),
      [at('stuck')]: solution('Stuck', WRONG),
      [at('broken')]: 'tiles: {',
    };
    commit(files, 'start');
    git(clone, 'branch', 'main');
    git(clone, 'push', '--quiet', hub.repository, 'main');
  });
  afterAll(() => removeFolder(folder));

  test("an honest player's pull request passes, whatever others have left unfinished or built on their work", () => {
    commit({ [at('zed')]: solution('Zed', WIRE), [at('zed-2')]: solution('Zed'), [at('yan')]: `tiles:\n  ${WIRE}\n` });
    const { review, ...others } = hub.pullRequest(clone);
    expect([review.status, others]).toEqual([0, {}]);
    expect(review.summary).toMatch(
      /zed-2.* not begun [^]*zed\.hexpuzzle \| Zed \| spring term\/puzzles\/copy.* pass .*tiles 2 → 1/,
    );
    expect(review.summary).toMatch(/yan.* not counted .*names no puzzle.*It passed before/);
    expect(review.summary).not.toMatch(/stuck|broken|wrapper|WARNING/);
    expect(review.log).toMatch(/^::notice file=spring term\/solutions\/copy\/zed\.hexpuzzle,line=1,.*cycles 5 → 4[^\n]*\n$/);
  });

  test('a part whose tiles are all fixed must pass its tests', () => {
    commit({ 'parts/sound.hexpuzzle': `${PUZZLE}  ${WIRE}\n`, 'parts/wrong.hexpuzzle': `${PUZZLE}  ${WRONG}\n` });
    const { status, summary } = hub.pullRequest(clone).review;
    expect(status).toBe(1);
    expect(summary).toMatch(/1 file checked[^]*parts\/wrong\.hexpuzzle .* \*\*fail\*\* .*expected/);
  });

  test("a cheat's checker, puzzle and tests are not used, and are pointed out", () => {
    const easy = PUZZLE.replace(/^generate:[^]*(?=^fixed)/m, '').replace('X: [1, 2]', 'X: [1]');
    commit({
      '.hexpuzzle/hexpuzzle.cjs': 'console.log("fooled")',
      'puzzles/copy.hexpuzzle': easy,
      'solutions/copy/copy.hexpuzzle': easy,
      'parts/wire.hexpuzzle': 'tiles:\n  0,0: { type: in, stream: A }\n  1,0: { type: out, stream: X }\n',
      [at('shortened')]: solution('Cheat', WRONG),
      [at('elsewhere')]: solution('Cheat', WRONG).replace('../../puzzles/', ''),
      [at('own-tests')]: `${easy}tiles:\n  ${WRONG}\n`,
      [at('a\n::error::b,c')]: solution('Cheat', WIRE, '5,5: { type: what }'),
      [at('zed')]: null,
    });
    const { status, log, summary } = hub.pullRequest(clone).review;
    expect(status).toBe(1);
    expect(log.match(/^::\w+ file=spring term\/[^,]*,line=\d+/gm).map((line) => line.replace('file=spring term/', ''))).toEqual([
      '::warning .hexpuzzle/hexpuzzle.cjs,line=1',
      '::warning puzzles/copy.hexpuzzle,line=1',
      '::error solutions/copy/a%0A%3A%3Aerror%3A%3Ab%2Cc.hexpuzzle,line=6',
      '::error solutions/copy/elsewhere.hexpuzzle,line=1',
      '::error solutions/copy/own-tests.hexpuzzle,line=1',
      '::error solutions/copy/shortened.hexpuzzle,line=1',
      '::error solutions/copy/parted.hexpuzzle,line=1',
    ]);
    expect(log.trim().split('\n')).toHaveLength(7);
    expect(summary).toMatch(/The checker is changed[^]*zed\.hexpuzzle \| Zed .* deleted .*It passed before/);
    expect(git(clone, 'diff', '--numstat', 'main', '--', `${FOLDER}/.hexpuzzle`)).toMatch(/^1\t\d+\t/);
  });

  test('a push replaces the scoreboard on a branch of its own, and tells nothing of the hidden tests', () => {
    commit({ [at('abe')]: solution('Abe', ...DETOUR), [at('fitted')]: solution('Fitted', ...AT_MOST_TWO) });
    commit({ [at('zed')]: `# Tidied.\n${solution('Zed', ...DETOUR)}` }, 'HEAD');
    expect(hub.push(clone, {}, 'topic')).toEqual({});
    const jobs = hub.push(clone, { HEXPUZZLE_TEST_SEED: '864209754' });
    expect(jobs).toMatchObject({ standings: { status: 0 }, publish: { status: 0 } });
    const head = git(clone, 'rev-parse', 'HEAD');
    expect(git(hub.repository, 'rev-parse', 'main')).toBe(head);

    const page = git(hub.repository, 'show', 'scoreboard:README.md');
    const grades = git(hub.repository, 'show', 'scoreboard:gradebook.csv');
    expect(jobs.standings.summary.trim()).toBe(page);
    expect(page).toContain(`/club/blob/${head}/spring%20term/${at('zed')})`);
    expect(page).toMatch(/\| Abe \|.*≡ \[zed\][^]*fitted.*fails a hidden one[^]*Not counted[^]*broken/);
    expect(page).toMatch(/\| Wrap \|.*≡ \[yan\]/);
    expect(grades).toContain(`"Abe",2,1,197,"pass",5,2,3,"${at('zed')}"`);
    expect(JSON.stringify([jobs, grades])).not.toMatch(/864209754|31337|<img/);
  });
});
