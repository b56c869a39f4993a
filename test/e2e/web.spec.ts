import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { serveExtension } from './served-extension';
import { VsCodeWindow } from './window';

const PUZZLE = `format: 2
limits: { tiles: { equal: 1 } }
tests: [{ inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }]
generate: { count: 2, script: 'return { inputs: { A: [test] }, outputs: { X: [test] } }' }
fixed:
  0,0: { type: in, out: [E], stream: A }
  2,0: { type: out, in: [W], stream: X }
`;
const through = (tile) =>
  `tiles:\n  0,0: { type: in, out: [E], stream: A }\n  1,0: { ${tile} }\n  2,0: { type: out, in: [W], stream: X }\n`;
const PART = through('type: equal, in: [W], out: [E]');
const HOLDER = `tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]
${through('type: custom, in: { W: A }, out: { E: X }, file: part.hexpuzzle')}`;

test('as on github.dev, a sample is opened, and a board with a script is played in Restricted Mode and debugged once trusted', async ({
  browser,
}, info) => {
  test.setTimeout(150_000);
  const vscode = await VsCodeWindow.start(browser, {
    asksForTrust: true,
    vsix: null,
    settings: { 'security.workspace.trust.startupPrompt': 'never' },
  });
  const { page } = vscode;
  const extension = await serveExtension(page);
  try {
    await vscode.load(extension.address);
    await expect(page.locator('.statusbar')).toContainText('Restricted Mode');
    await vscode.pick('Hexpuzzle: Open Sample', 'Dice');
    await vscode.board('sandboxes/dice.hexpuzzle');
    expect(extension.served).toEqual(expect.arrayContaining(['/dist/web/extension.js', '/samples/parts/die.hexpuzzle']));
    expect(fs.readdirSync(path.join(vscode.folder, 'parts'))).toContain('die.hexpuzzle');
    await vscode.closeEditors();

    await test.step("a part's first unsaved change reaches the board that holds it", async () => {
      vscode.write('part.hexpuzzle', PART);
      const holder = await vscode.open('holder.hexpuzzle', HOLDER);
      await expect(holder.frame.locator('#pane-puzzle')).toContainText('The test passes');
      const part = await vscode.open('part.hexpuzzle');
      await part.click('1,0');
      await part.press('Delete');
      await expect(vscode.activeTab).toHaveClass(/dirty/);
      await page.locator('.tab', { hasText: 'holder' }).click();
      await expect(holder.frame.locator('#pane-puzzle')).toContainText('got nothing');
      await vscode.closeEditors();
    });

    vscode.write('web puzzle.hexpuzzle', PUZZLE);
    const board = await vscode.open('web.hexpuzzle', 'puzzle: web puzzle.hexpuzzle\ntiles:\n  0,1: { type: plus }\n');
    const errors = page.locator('#status\\.problems');
    await expect(errors).toHaveAttribute('aria-label', /Errors: 1/);
    await board.click('0,1');
    await board.press('Delete');
    await board.drag('0,0', '1,0', '2,0');
    await expect(errors).not.toHaveAttribute('aria-label', /Errors/);
    await board.button('Play').click();
    await expect(board.status).toContainText('Passed all 3 tests');
    expect(
      page
        .workers()
        .map((worker) => worker.url())
        .join(),
    ).toContain('blob:');

    await board.click('1,0');
    await board.press('b F5');
    await page.getByRole('button', { name: /^Trust Folder/ }).click();
    await expect(board.status).toHaveText('Cycle 2 · Equal on 1,0 made 1');
    await vscode.expectVariable(/1,0 Equal\s*=\s*1/);
    await expect(page.locator('.tabs-container .tab')).toHaveCount(1);
  } finally {
    await page.screenshot({ path: info.outputPath('web.png') });
    await vscode.stop();
    extension.stop();
  }
});
