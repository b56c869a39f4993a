import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

test("the page passes the browser's pointer and keys to the editor, and shows its previews and refusals", async ({
  openBoard,
}) => {
  const head = 'board: { radius: 2 }\n';
  const board = await openBoard(head + tilesText('-1,0: { type: min }'));
  await board.paletteItem('Max').dragTo(board.canvas, { targetPosition: await board.pointOf('1,0') });
  await board.hold('-1,0', '1,0');
  await expect(board.frame.locator('.preview')).toHaveText('Delay 2 cycles · 1 Equal tile');
  await board.page.mouse.up();
  await board.expectNothingStale();

  await board.click('0,0');
  await board.canvas.dispatchEvent('keydown', { key: 'ArrowLeft', code: 'Numpad4', modifierNumLock: true });
  await board.press('Digit2');
  await board.click('1,0', undefined, { modifiers: ['Shift'] });
  await expect(board.frame.getByRole('heading', { name: '2 tiles' })).toBeVisible();
  await expect(board.chosen('Speed')).toHaveText('Mixed');
  await board.choose('Speed', '3: one cycle in 3');
  await board.drag('0,0', '0,2');
  await expect(board.frame.getByText('1,2 is not on the board.')).toBeVisible();
  await board.expectNothingStale();
  expect(await board.text()).toBe(
    head +
      tilesText(
        '-1,0: { type: min, out: [E] }',
        '0,0: { type: equal, in: [SW, W], out: [E], speed: 3 }',
        '1,0: { type: max, in: [W], speed: 3 }',
      ),
  );

  await board.press('?');
  await expect(board.frame.getByRole('dialog', { name: 'Keys' })).toContainText('Rotate Clockwise');
  await board.press('Escape');
  await expect(board.canvas).toBeFocused();
});
