import { expect, test } from './fixtures';
import { END_OF_TEXT } from './keys';

const notification = (vscode, text) => vscode.page.locator('.notification-toast').filter({ hasText: text });
const proposalOn = (board) => board.frame.getByRole('group', { name: 'Proposal' });

const SUM = `board: { radius: 2 }
limits: { tiles: { plus: 1, equal: 6 } }
tests: [{ inputs: { A: [1, 20, 7], B: [300, 4000, 50] }, outputs: { X: [301, 4020, 57] } }]
fixed:
  1,-1: { type: in, out: [NE, SE, NW], stream: B }
  -2,0: { type: in, out: [E], stream: A }
  2,0: { type: out, in: [W], stream: X }
tiles:
  1,0: { type: plus, in: [NW], out: [E] }
`;

test('a wire is routed, balanced on the board and by the quick fix, and optimised until cancelled', async ({ vscode }) => {
  const board = await vscode.open('sum.hexpuzzle', SUM);
  const proposal = proposalOn(board);
  await board.click('-2,0');
  await board.press('Shift+E');
  await board.click('1,0');
  await expect(proposal).toContainText('Shortest: 3 cycles · 2 Equal tiles');
  await board.press('2');
  await expect(proposal).toContainText('The shortest way takes 3 cycles.');
  await board.fill('Cycles', '1000');
  await expect(proposal).toContainText('at most 999 cycles');
  await expect(board.button('Lay Wire')).toBeDisabled();
  await board.fill('Cycles', '4');
  await expect(proposal).toContainText('Exactly 4 cycles');
  await board.button('Lay Wire').click();
  await expect(board.paletteItem('Equal')).toHaveAccessibleName(/3/);

  await board.press('Shift+T');
  await expect(proposal).toContainText('Delay NW by 3 cycles');

  await board.press('Enter');
  await expect(board.score).toContainText(/Cycles\s*8\s*Tiles\s*7/);
  await board.press('ControlOrMeta+z');
  await expect(board.score).toContainText(/Tiles\s*4/);

  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.getByText('radius').click();
  await board.press(`${END_OF_TEXT} ArrowLeft${' ArrowLeft'.repeat(15)}`);
  await expect(async () => {
    // With the list open already, Ctrl+. would choose from it.
    await vscode.page.keyboard.press('Escape');
    await vscode.page.keyboard.press('ControlOrMeta+.');
    await expect(vscode.page.locator('.action-widget').first()).toContainText('Balance timing', { timeout: 2000 });
  }).toPass({ timeout: 10_000 });
  await vscode.page.keyboard.press('Enter');
  await expect(board.score).toContainText(/Cycles\s*8\s*Tiles\s*7/);

  await vscode.pick('Hexpuzzle: Optimise…', 'Fewer tiles');
  await notification(vscode, 'Best so far: 7 cycles, 5 tiles').getByRole('button', { name: 'Cancel' }).click();
  await expect(notification(vscode, 'not a proven best')).toBeVisible();
  await expect(vscode.activeTab).toContainText('sum.hexpuzzle ↔ tester-solver-tiles.hexpuzzle');
  await vscode.command('Notifications: Clear All Notifications');
});

test('a game ID opens its puzzle, which hints solve, Restart clears and Solve solves in a new file', async ({ vscode }) => {
  async function openGame() {
    await vscode.command('Hexpuzzle: Specific Random Puzzle…');
    await vscode.quickInput.fill('O1i2r2 # 5');
    await vscode.quickInput.press('Enter');
  }
  await openGame();
  const board = await vscode.board('random/o1i2r2h25m0-5.hexpuzzle');
  const fresh = board.onDisk();
  await vscode.command('Hexpuzzle: Copy Game ID');
  await expect.poll(() => vscode.page.evaluate(() => navigator.clipboard.readText())).toBe('o1i2r2h25m0#5');

  for (let advice = ''; !advice.includes('completes'); await board.press('Enter')) {
    await board.button('Hint: Reveal a Tile').click();
    advice = await proposalOn(board).textContent();
  }
  await expect(board.score).toContainText(/Cycles\s*23/);
  await vscode.command('Hexpuzzle: Restart Puzzle');
  await expect(board.score).not.toContainText(/Cycles\s*23/);
  await board.expectSaved(fresh);

  await vscode.command('Hexpuzzle: Solve');
  await expect(notification(vscode, 'Solved in')).toBeVisible();
  await vscode.board('solutions/o1i2r2h25m0-5/tester-solver.hexpuzzle');
  await vscode.command('View: Close All Editors');
  await openGame();
  await expect(notification(vscode, 'has a solution in tester-solver.hexpuzzle')).toBeVisible();
  await expect(vscode.activeTab).toContainText('solver.hexpuzzle');
  await vscode.command('Notifications: Clear All Notifications');
});
