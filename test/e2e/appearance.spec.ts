import { LOOKS } from '../support/boards';
import { seriousViolations } from './accessibility';
import { expect, test } from './fixtures';

test('in all four themes a playing board follows the colours, and axe finds nothing serious', async ({ vscode }) => {
  const board = await vscode.open('theme.hexpuzzle', LOOKS);
  await board.button('Play').click();
  const background = () => board.frame.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
  for (const theme of ['Light Modern', 'Dark High Contrast', 'Light High Contrast', 'Dark Modern']) {
    const before = await background();
    await vscode.setTheme(theme);
    await expect.poll(background).not.toBe(before);
    // On the upright side of the tile's outline.
    await expect.poll(() => board.inkAt('0,0', -32, 12, ['math'])).toBe('math');
    await expect.poll(() => seriousViolations(board)).toEqual([]);
  }
  await expect(board.button('Pause')).toBeEnabled();
  await board.button('Edit puzzle').click();
  expect(await seriousViolations(board)).toEqual([]);
  await board.button('List the Keys').click();
  expect(await seriousViolations(board)).toEqual([]);
  await board.button('Close').click();
});
