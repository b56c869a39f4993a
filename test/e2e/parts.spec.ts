import fs from 'node:fs';
import path from 'node:path';
import { SUMS } from '../support/boards';
import { expect, test } from './fixtures';

test('a selection becomes a part, which the palette offers and a double-click opens', async ({ vscode }) => {
  const board = await vscode.open('whole.hexpuzzle', SUMS);
  await board.click('0,0');
  await board.press('ControlOrMeta+a');
  await board.button('Extract to custom tile').click();
  await expect(vscode.page.locator('.quick-input-message')).toContainText('The delay grows by 2 cycles.');
  await vscode.quickInput.fill('Total <b>');
  await vscode.quickInput.press('Enter');
  await expect(board.score).toContainText('Cycles6');

  await board.place('Total <b>', '0,1');
  await board.click('0,1', 'W');
  await expect(board.chosen('W stream')).toHaveText('A');
  await board.canvas.dblclick({ position: await board.pointOf('0,0') });
  expect((await vscode.board('parts/total-b.hexpuzzle')).onDisk()).toContain('keep: true');
  fs.rmSync(path.join(vscode.folder, 'parts'), { recursive: true });
});

test('a route across a wire brings the Crossing part into the workspace', async ({ vscode }) => {
  const text = `board: { radius: 1 }
tests: [{ inputs: { A: [1], B: [2] }, outputs: { X: [1], Y: [2] } }]
tiles:
  0,-1: { type: in, out: [SE], stream: B }
  -1,0: { type: in, stream: A }
  0,0: { type: equal, in: [NW], out: [SE] }
  1,0: { type: out, stream: X }
  0,1: { type: out, in: [NW], stream: Y }
`;
  const board = await vscode.open('across.hexpuzzle', text);
  // The page learns of the part a moment after it has the board.
  await expect(async () => {
    await board.press('Escape');
    await board.click('-1,0');
    await board.press('Shift+E');
    await board.click('1,0');
    await expect(board.frame.getByRole('group', { name: 'Proposal' })).toContainText('1 crossing of 5 tiles', { timeout: 1000 });
  }).toPass();
  await board.press('Enter');
  await expect(board.score).toContainText(/Cycles\s*4\s*Tiles\s*9/);
  await expect(board.paletteItem('Crossing')).toBeVisible();
  await board.press('ControlOrMeta+z');
  await expect(board.score).toContainText(/Tiles\s*5/);
  expect(fs.readdirSync(path.join(vscode.folder, 'parts'))).toEqual(['crossing.hexpuzzle']);
  fs.rmSync(path.join(vscode.folder, 'parts'), { recursive: true });
});

test("a Constant's new label follows into the set of a file that is not open, and saves no other changes", async ({ vscode }) => {
  const userOf = (label) => `format: 2\ntiles:\n  0,0: { type: custom, file: dial.hexpuzzle, set: { ${label}: 3 } }\n`;
  const user = vscode.write('dial-user.hexpuzzle', userOf('gain'));
  const board = await vscode.open('dial.hexpuzzle', 'format: 2\ntiles:\n  0,0: { type: constant, label: gain }\n');
  await board.click('0,0');
  await board.fill('Label', 'volume');
  await expect.poll(() => fs.readFileSync(user, 'utf8')).toBe(userOf('volume'));
  await expect.poll(() => board.onDisk()).toContain('label: volume');

  await board.place('Plus', '1,0');
  await board.press('Escape');
  await board.click('0,0');
  await board.fill('Label', 'level');
  await expect(vscode.page.locator('.tab.dirty')).toHaveCount(2);
  await board.expectSaved('format: 2\ntiles:\n  0,0: { type: constant, label: level }\n  1,0: { type: plus }\n');
  expect(fs.readFileSync(user, 'utf8')).toBe(userOf('volume'));
});
