import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixtures';

const PUZZLE = `title: Relay
par: { cycles: 4, tiles: 1 }
tests: [{ name: pair, inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }]
fixed:
  0,0: { type: in, out: [E, SE], stream: A }
  2,0: { type: out, in: [SW, W], stream: X }
`;
const solution = (...tiles) => `puzzle: ../../puzzles/relay.hexpuzzle\ntiles:\n${tiles.map((tile) => `  ${tile}\n`).join('')}`;
const DETOUR = ['0,1: { type: equal, in: [NW], out: [E] }', '1,1: { type: equal, in: [W], out: [NE] }'];

test('a new solution is plotted among the others, and all are in the Test Explorer', async ({ vscode }) => {
  const { page } = vscode;
  const writeInClub = (name, text) => vscode.write(`club/${name}.hexpuzzle`, text.replace('../../', ''));
  writeInClub('long', solution(...DETOUR));
  const stuck = writeInClub('stuck', solution('1,0: { type: constant, out: [E], value: 1 }'));
  await vscode.open('club/puzzles/relay.hexpuzzle', PUZZLE);
  await vscode.command('Hexpuzzle: New Solution…');
  await expect(vscode.quickInput).toHaveValue('tester');
  await vscode.quickInput.press('Enter');
  const board = await vscode.board('club/solutions/relay/tester.hexpuzzle');
  await board.drag('0,0', '1,0', '2,0');
  await board.expectSaved(`format: 1\nauthor: Tester\n${solution('1,0: { type: equal, in: [W], out: [E] }')}`);

  await vscode.command('Hexpuzzle: Show Scores');
  const scores = await vscode.frameWith('main.scores');
  await expect(scores.getByRole('row')).toHaveText([
    /Solution/,
    'tester Tester412yes',
    'long523',
    /^stuckTest "pair".*expected 2, got 1$/,
  ]);
  await scores.locator('.point', { hasText: 'long' }).locator('circle').last().click();
  await expect(vscode.activeTab).toContainText('long.hexpuzzle');

  await vscode.command('Testing: Focus on Test Explorer View');
  const tests = page.locator('.test-explorer');
  const puzzle = tests.getByRole('treeitem', { name: /^Relay/ });
  await puzzle.hover();
  await puzzle.getByRole('button', { name: 'Run Test' }).click();
  await expect(page.locator('.result-summary')).toContainText('2/3');

  await test.step('both follow a conflict, and the scores a renamed folder', async () => {
    fs.rmSync(stuck);
    await expect(puzzle).toHaveAccessibleName(/Passed/);
    writeInClub('long', `${solution()}<<<<<<< ours\n=======\n>>>>>>> theirs\n`);
    await expect(puzzle).toHaveAccessibleName(/Errored/);
    fs.renameSync(path.join(vscode.folder, 'club'), path.join(vscode.folder, 'league'));
    vscode.write('league/last.hexpuzzle', solution(...DETOUR).replace('../../', ''));
    await expect(scores.getByRole('row')).toHaveText([
      /Solution/,
      'tester Tester412yes',
      'last523',
      /^long.*unresolved git conflict/,
    ]);
  });
  await vscode.command('View: Toggle Panel Visibility');
  await vscode.command('View: Show Explorer');
});

test('the standings follow a name in capitals, and read an unreported change when asked again', async ({ vscode }) => {
  const atTop = (...tiles) => solution(...tiles).replace('../../', '');
  const outside = path.join(vscode.home, 'outside.hexpuzzle');
  const linked = path.join(vscode.folder, 'linked.hexpuzzle');
  // Other tests leave files in `puzzles`, and then only that folder counts.
  const written = [vscode.write('puzzles/relay.hexpuzzle', PUZZLE), vscode.write('LOUD.HEXPUZZLE', atTop()), linked];
  fs.writeFileSync(outside, atTop());
  fs.symlinkSync(outside, linked);
  await vscode.command('Hexpuzzle: Show Standings');
  const row = (name) => vscode.webview.getByRole('row', { name });
  await expect(row('LOUD')).toBeVisible();

  vscode.write('LOUD.HEXPUZZLE', `author: Heard\n${atTop(...DETOUR)}`);
  await expect(row('Heard')).toBeVisible();
  fs.writeFileSync(outside, `author: Asked\n${atTop(...DETOUR)}`);
  await vscode.command('Hexpuzzle: Show Standings');
  await expect(row('Asked')).toBeVisible();
  for (const file of written) fs.rmSync(file);
});

test('a repository is set up, and a board is compared with HEAD and with its text', async ({ vscode }) => {
  const { page } = vscode;
  const git = (line) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...line.split(' ')], {
      cwd: vscode.folder,
      stdio: 'pipe',
    });
  await vscode.command('Hexpuzzle: Set Up a Solutions Repository');
  await expect(page.locator('.notification-toast')).toContainText('overwrote nothing');
  expect(String(git('config merge.hexpuzzle.driver'))).toContain('hexpuzzle.cjs');
  await vscode.command('Notifications: Clear All Notifications');

  vscode.write('team/puzzles/relay.hexpuzzle', PUZZLE);
  vscode.write('team/solutions/relay/ours.hexpuzzle', solution(...DETOUR, '3,0: { type: min }', '3,1: { type: max }'));
  git('add team');
  git('commit -m start');
  vscode.write('.git/info/exclude', '*\n');
  // HEAD's board must be scored against HEAD's puzzle.
  vscode.write('team/puzzles/relay.hexpuzzle', PUZZLE.replaceAll('[1, 2]', '[1, 2, 3]'));
  vscode.configure({ 'git.enabled': true });
  const changed = solution('1,0: { type: equal, in: [W], out: [E] }', '2,1: { type: min }', '3,1: { type: max, speed: 2 }');
  const board = await vscode.open('team/solutions/relay/ours.hexpuzzle', changed);

  await vscode.pick('Hexpuzzle: Export as SVG…', 'Animated');
  await expect(vscode.quickInput).toHaveValue(/ours\.svg$/);
  await vscode.quickInput.press('Enter');
  const picture = board.file.replace(/hexpuzzle$/, 'svg');
  await expect.poll(() => fs.existsSync(picture) && fs.readFileSync(picture, 'utf8')).toContain('>Cycle 5<');

  await page.getByRole('tab', { name: /^Source Control/ }).click();
  await page
    .locator('.scm-view')
    .getByRole('treeitem', { name: /^ours\.hexpuzzle/ })
    .click();
  await expect(page.locator('.monaco-diff-editor')).toContainText(/speed:\s2/);
  await page.getByRole('button', { name: 'Compare Board with HEAD' }).click();
  const review = await vscode.frameWith('main.comparison');
  await expect(review.getByRole('heading')).toHaveText('Tiles: 1 added, 2 removed, 1 moved and 1 changed');
  await expect(review.getByRole('status')).toHaveText('Score: cycles 5, tiles 4 → 3 (−1), links 3 → 2 (−1)');
  await review.getByRole('button', { name: 'Moved Min from 3,0 to 2,1' }).click();
  await review.getByRole('button', { name: 'Text Diff' }).click();
  await expect(page.locator('.monaco-diff-editor')).toContainText(/speed:\s2/);

  await test.step('a conflict opens in the merge editor', async () => {
    git('commit -am ours');
    git('checkout -b theirs HEAD~');
    vscode.write('team/solutions/relay/ours.hexpuzzle', solution('9,9: { type: min }'));
    git('commit -am theirs');
    expect(() => git('merge -')).toThrow();
    expect(String(git('status --short'))).toContain('UU team/solutions/relay/ours.hexpuzzle');
    await vscode.command('Git: Refresh');
    const settings = path.join(vscode.home, 'profile', 'User', 'settings.json');
    await expect.poll(() => fs.readFileSync(settings, 'utf8')).toContain('ours.hexpuzzle');
    await page
      .locator('.scm-view')
      .getByRole('treeitem', { name: /^ours\.hexpuzzle/ })
      .click();
    await page.getByText('Resolve in Merge Editor').click();
    await expect(page.locator('.merge-editor')).toBeVisible();
    await vscode.closeEditors();
    git('merge --abort');
    await vscode.command('Git: Refresh');
    await expect.poll(() => fs.readFileSync(settings, 'utf8')).not.toContain('editorAssociations');
  });

  await vscode.command('View: Show Explorer');
  vscode.configure({});
  fs.rmSync(path.join(vscode.folder, '.git'), { recursive: true });
});
