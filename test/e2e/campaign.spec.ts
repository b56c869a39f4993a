import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { expect, test } from './fixtures';

/** Each puzzle with the wires that solve it, and the tile that must be placed first. */
const FIRST_FIVE = [
  ['01-first-wire', ['-1,0 0,0 1,0']],
  ['02-detour', ['-2,0 -1,0 -1,1 0,1 1,0 2,0']],
  ['03-fork', ['-2,0 -2,1 -2,2 -1,2 0,2 1,1 2,0 2,-1 1,-1', '1,1 0,1']],
  ['04-add-up', ['0,0 1,0 1,1 1,2', '-2,4 -1,3 0,3 1,2', '1,2 2,2 3,2'], ['Plus', '1,2']],
  ['05-difference', ['0,-2 0,-1 0,0', '-2,2 -1,1 0,0', '0,0 1,0 2,0'], ['Minus', '0,0']],
];

const signedPar = (name) =>
  fs
    .readFileSync(path.join(ROOT, 'samples/solutions', name, 'par.hexpuzzle'), 'utf8')
    .replace('puzzle:', 'author: Tester\npuzzle:');

test('a player solves five puzzles, then makes, saves, renames and commits one of their own', async ({ vscode }) => {
  test.slow();
  const { page, folder } = vscode;
  const removeAll = () =>
    fs
      .readdirSync(folder)
      .filter((name) => name !== '.vscode')
      .forEach((name) => fs.rmSync(path.join(folder, name), { recursive: true }));
  const row = (name) => page.getByRole('treeitem', { name });
  const run = (program, ...args) => String(execFileSync(program, args, { cwd: folder }));
  removeAll();

  await page.getByRole('tab', { name: 'Hexpuzzle', exact: true }).click();
  // A refresh gives a row's element to another row, so the click waits until the campaign is the only list and has no progress.
  await expect(row(/^Campaign, 0 of /)).toHaveAttribute('aria-setsize', '3');
  await row(/^Next: First wire/).click();
  for (const [name, wires, tile] of FIRST_FIVE) {
    await expect.poll(() => fs.existsSync(path.join(folder, 'solutions', name, 'tester.hexpuzzle'))).toBe(true);
    if (name !== '01-first-wire') await expect(vscode.activeTab).toContainText(name);
    const board = await vscode.board(`solutions/${name}/tester.hexpuzzle`);
    if (tile) await board.place(...tile);
    for (const wire of wires) {
      await board.press('Escape');
      await board.drag(...wire.split(' '));
    }
    await board.button('Result').click();
    await expect(board.frame.getByRole('img', { name: 'Medal, at par' })).toHaveCount(3);
    await board.frame.getByRole('button', { name: /^Next: / }).click();
    await expect.poll(() => board.onDisk()).toBe(signedPar(name));
  }
  await expect(vscode.activeTab).toContainText('06-');
  await expect(row(/^Fallback, /)).toHaveAttribute('aria-selected', 'true');
  await expect(row(/^Campaign, 5 of /)).toBeVisible();
  await vscode.command('Hexpuzzle: Get Started');
  await expect(page.locator('.codicon.complete[data-done-step-id$="#wire"]')).toBeVisible();
  await vscode.closeEditors();

  await vscode.command('Hexpuzzle: New Puzzle');
  await expect(vscode.quickInput).toHaveValue(path.join(folder, 'puzzles/new-puzzle.hexpuzzle'));
  await vscode.quickInput.press('Enter');
  const own = await vscode.board('puzzles/new-puzzle.hexpuzzle');
  await own.place('In', '-1,0');
  await own.place('Out', '1,0');
  await own.drag('-1,0', '0,0', '1,0');
  await own.press('ControlOrMeta+s');
  await expect.poll(() => own.onDisk()).toContain('0,0: { type: equal, in: [W], out: [E] }');
  await vscode.renameActiveFile('relay.hexpuzzle');
  await vscode.board('puzzles/relay.hexpuzzle');

  run('git', 'init', '--quiet');
  run('git', 'add', 'puzzles', 'solutions');
  run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Play');
  const solved = FIRST_FIVE.map(([name]) => `solutions/${name}/tester.hexpuzzle`);
  const { results } = JSON.parse(
    run(process.execPath, path.join(ROOT, 'dist/cli.js'), 'verify', '--json', 'puzzles/relay.hexpuzzle', ...solved),
  );
  expect(results.map(({ status }) => status)).toEqual(Array(6).fill('pass'));
  expect(run('git', 'ls-files', 'puzzles/r*', 'puzzles/n*')).toBe('puzzles/relay.hexpuzzle\n');

  await vscode.closeEditors();
  await page.getByRole('tab', { name: 'Hexpuzzle', exact: true }).click();
  removeAll();
  await expect(row(/^Campaign, 0 of /)).toBeVisible();

  // Files from outside count at once, in folders that came whole or were renamed, but not behind a symbolic link.
  const [first, second, third] = FIRST_FIVE.map(([name]) => signedPar(name));
  vscode.write('../elsewhere/inner/third.hexpuzzle', third);
  fs.symlinkSync(path.join(vscode.home, 'elsewhere'), path.join(folder, 'link'));
  const incoming = path.join(vscode.home, 'incoming');
  fs.mkdirSync(path.join(incoming, 'inner'), { recursive: true });
  fs.writeFileSync(path.join(incoming, 'inner/first.hexpuzzle'), first);
  fs.renameSync(incoming, path.join(folder, 'new'));
  await expect(row(/^Campaign, 1 of /)).toBeVisible();
  vscode.write('new/inner/second.hexpuzzle', second);
  await expect(row(/^Campaign, 2 of /)).toBeVisible();
  fs.renameSync(path.join(folder, 'new'), path.join(folder, 'renamed'));
  vscode.write('renamed/inner/third.hexpuzzle', third);
  await expect(row(/^Campaign, 3 of /)).toBeVisible();
  removeAll();
  await expect(row(/^Campaign, 0 of /)).toBeVisible();
  await page.getByRole('tab', { name: /^Explorer/ }).click();
});
