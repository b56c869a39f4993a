import { LOOKS } from '../support/boards';
import { expect, test } from './fixtures';

test('the canvas has half of a small editor and stays put, and panes fold, resize and are remembered', async ({
  page,
  bare,
  openBoard,
}) => {
  await page.setViewportSize({ width: 800, height: 750 });
  const board = await openBoard(LOOKS);
  const box = () => board.canvas.boundingBox();
  const atFirst = await box();
  expect(atFirst.width * atFirst.height).toBeGreaterThan((800 * 750) / 2);
  await board.click('1,0');
  await board.press('Shift+Enter');
  await expect(board.status).not.toContainText('Cycle 0');
  expect(await box()).toEqual(atFirst);
  // A run would go on sending to the page while that reloads.
  await board.press(',');
  await expect(board.status).toContainText('Cycle 0');

  const sash = page.getByRole('separator', { name: 'Resize the puzzle and test' });
  await page.mouse.move(atFirst.width, 400);
  await page.mouse.down();
  await page.mouse.move(atFirst.width - 60, 400);
  await page.mouse.up();
  await sash.press('ArrowRight');
  await board.button('Properties pane').press('Enter');
  await bare.delivered();
  await page.reload();
  await expect(board.button('Properties pane')).toHaveAttribute('aria-expanded', 'false');
  expect((await box()).width).toBe(atFirst.width - 40);

  await board.click('1,0');
  await board.press(']');
  await expect(board.score).toBeHidden();
  await board.press('F2');
  await expect(board.field('Label')).toBeFocused();

  await page.setViewportSize({ width: 400, height: 750 });
  await board.button('Test pane').click();
  await expect(page.getByRole('region', { name: 'Test' })).toBeInViewport({ ratio: 0.9 });
  await expect(board.canvas).toBeInViewport({ ratio: 1 });
});

test('where the streams do not all fit, a run brings the actual values into view', async ({ page, openBoard }) => {
  await page.setViewportSize({ width: 800, height: 750 });
  const inputs = '{ Left: [1], Right: [2], Top: [3], Bottom: [4], Depth: [5] }';
  const board = await openBoard(`tests: [{ inputs: ${inputs}, outputs: { X: [1] } }]\n`);
  const actual = page.getByRole('columnheader').last();
  await expect(actual).not.toBeInViewport();
  await board.button('Step').click();
  await expect(actual).toBeInViewport({ ratio: 0.9 });
});

test('the board is painted before any control is made, and keeps its size when they come', async ({ page, openBoard }) => {
  await page.addInitScript(() => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...values) {
      const { width, height } = this.canvas.getBoundingClientRect();
      window.firstPaint ??= { width, height, hasToolkit: !!customElements.get('vscode-button') };
      fill.apply(this, values);
    };
  });
  const board = await openBoard(LOOKS);
  for (const width of [1050, 800, 400]) {
    await page.setViewportSize({ width, height: 750 });
    await page.reload();
    await board.loaded();
    const { width: across, height } = await board.canvas.boundingBox();
    expect(await page.evaluate(() => window.firstPaint)).toEqual({ width: across, height, hasToolkit: false });
  }
});
