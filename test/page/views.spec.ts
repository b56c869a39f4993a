import { seriousViolations } from '../e2e/accessibility';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const TESTS = 'tests: [{ inputs: { A: [7, 3, 0, 72] }, outputs: { X: [7, 3, 0, 5] } }]\n';

test('each kind of view shows the run and its first difference, and asks why by pointer and keys', async ({ openBoard }) => {
  const text = `format: 2\n${TESTS}views:\n  X: { as: picture, width: 2 }\n${WIRE}`;
  const board = await openBoard(text);
  const view = board.frame.getByRole('group', { name: 'View of output X' });
  const drawing = view.getByRole('slider');
  const why = board.frame.locator('.why-pane');
  const secondPixel = () =>
    view.locator('canvas').evaluate((canvas) => [...canvas.getContext('2d').getImageData(canvas.width - 3, 3, 1, 1).data]);

  await board.button('Play').click();
  await expect(view).toContainText('✗ Row 2, column 2: expected 5 (cyan), got 72 (no colour)');
  expect(await secondPixel()).toEqual([240, 78, 66, 255]);
  await view.locator('.screen').click({ position: { x: 40, y: 10 } });
  await expect(why).toContainText('Item 2 of stream A');
  await board.press('ArrowLeft Enter');
  await expect(why).toContainText('Item 1 of stream A');
  await expect(drawing).toHaveAttribute('aria-valuetext', 'Row 1, column 1: 7 (white)');

  await board.button('Text').click();
  await expect(drawing).toHaveText('␇␃␀H␅');
  await drawing.getByText('␀').click();
  await expect(why).toContainText('Item 3 of stream A');
  await board.button('Number').click();
  await expect(drawing).toHaveText('✗ 72expected 5');
  await board.button('Plot').click();
  await drawing.click({ position: { x: 30, y: 40 } });
  await expect(why).toContainText('Item 1 of stream A');
  expect(await seriousViolations(board)).toEqual([]);

  await board.button('Picture').click();
  await board.button('Reset').click();
  await expect(view).toContainText('0 of 4 pixels');
  expect(await secondPixel()).toEqual([44, 47, 56, 255]);
  await board.button('View input A').click();
  await expect(board.frame.getByRole('slider', { name: 'Plot of A' })).toHaveAccessibleDescription(/^Values from 0 to 72\./);
  expect(await board.text()).toBe(text);
});

test('the view of the stream that fails is scrolled into sight', async ({ page, openBoard }) => {
  await page.setViewportSize({ width: 1050, height: 480 });
  const board = await openBoard(`format: 2\n${TESTS}views: { A: { as: plot }, X: { as: number } }\n${WIRE}`);
  const drawing = board.frame.getByRole('slider', { name: 'Number of X' });
  await expect(drawing).not.toBeInViewport();
  await board.button('Play').click();
  await expect(drawing).toBeInViewport({ ratio: 1 });
  await expect(drawing).toContainText('✗ 72');
});

const RAISED = 'format: 2\nlimits: { forbid: [needsAll, onDemand] }\n';

test("the author's form writes views, in format 2", async ({ openBoard }) => {
  const board = await openBoard(`format: 1\n${TESTS}${WIRE}`);
  await board.button('Edit puzzle').click();
  await board.frame.getByText('Views', { exact: true }).click();
  await board.choose('Show X as', 'Picture');
  await board.frame.getByRole('textbox', { name: 'Width of X' }).fill('2');
  await board.press('Enter');
  await board.choose('Show A as', 'Text');
  await expect
    .poll(() => board.text())
    .toBe(`${RAISED}${TESTS}views: { X: { as: picture, width: 2 }, A: { as: text } }\n${WIRE}`);
  await board.choose('Show X as', 'Table only');
  await expect(board.frame.getByRole('textbox', { name: 'Width of X' })).toBeHidden();
  await board.choose('Show A as', 'Table only');
  await expect.poll(() => board.text()).toBe(`${RAISED}${TESTS}${WIRE}`);
});
