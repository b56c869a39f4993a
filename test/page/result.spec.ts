import { expect, test } from './fixtures';

const RELAY = `title: Relay
par: { cycles: 3, tiles: 3 }
tests:
  - { name: one, inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }
tiles:
  0,0: { type: in, out: [E], stream: A }
  1,0: { type: out, in: [W], stream: X }
`;

test('a win shows its medals, is announced, leaves the keys to the board, and exports a GIF of the run', async ({
  page,
  openBoard,
}) => {
  const board = await openBoard(RELAY);
  const card = page.getByRole('region', { name: 'Result' });
  await board.click('0,0');
  await board.press('Shift+Enter');
  await expect(card.getByRole('img', { name: /^Medal/ })).toHaveCount(2);
  await expect(page.locator('#result-announcement')).toContainText('Par beaten! The test passes. 2 of 2 medals.');
  await expect(board.canvas).toBeFocused();
  const canvas = await board.canvas.boundingBox();
  expect((await card.boundingBox()).x).toBeGreaterThan(canvas.x + canvas.width);
  const { y, height } = await card.boundingBox();
  expect((await page.locator('#pane-test').boundingBox()).y).toBeGreaterThan(y + height);
  expect(await card.evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);

  await board.button('Export as GIF').click();
  await expect.poll(() => board.gif).toBeDefined();
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: 'image/gif', data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      const pictures = new Set();
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        // The middle of the board, without the cycle count.
        pictures.add(String(context.getImageData(150, 100, 180, 60).data));
      }
      return pictures.size;
    },
    [...board.gif],
  );
  expect(frames).toBe(4);

  await board.click('1,0');
  await board.press('Delete');
  await expect(card).toBeHidden();
});

test('the card hides no control that has the focus, and takes no focus when the layout moves it', async ({ page, openBoard }) => {
  const board = await openBoard(RELAY);
  const card = page.getByRole('region', { name: 'Result' });
  await board.click('0,0');
  await board.press('Shift+S');
  await expect(card).toBeFocused();
  await board.button('Result').focus();
  await expect(board.button('Result')).toBeInViewport({ ratio: 0.9 });

  await board.canvas.focus();
  await page.setViewportSize({ width: 500, height: 760 });
  await expect(page.locator('main > .result')).toBeVisible();
  await expect(board.canvas).toBeFocused();
  await card.focus();
  await page.setViewportSize({ width: 1050, height: 760 });
  await expect(page.locator('.task > .result')).toBeFocused();
});
