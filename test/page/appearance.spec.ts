import { PORT_NAMES } from '../../src/model/board/hex';
import { centreOf } from '../../src/scene/geometry';
import { LOOKS } from '../support/boards';
import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

test('in a 400 px pane at any display scale, the board is sharp, whole, and all six ports can be hit', async ({
  page,
  openBoard,
}) => {
  const board = await openBoard(LOOKS);
  const devtools = await page.context().newCDPSession(page);

  for (const [round, scale] of [1, 1.25, 2].entries()) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 400,
      height: 1000 + 20 * round,
      deviceScaleFactor: scale,
      mobile: false,
    });
    const measure = (canvas) => [
      innerWidth,
      canvas.width === Math.round(canvas.clientWidth * devicePixelRatio),
      devicePixelRatio,
      document.documentElement.scrollWidth <= innerWidth,
    ];
    await expect.poll(() => board.canvas.evaluate(measure)).toEqual([400, true, scale, true]);
    for (const port of PORT_NAMES) await board.click('1,0', port);
    await expect(board.description).toContainText([', in NE E SE SW W NW.', ', out NE E SE SW W NW.', 'Out on 1,0, X.'][round]);
  }
});

test('fifty tiny wheel events zoom in proportion about the pointer, and so does a pinch', async ({ page, openBoard }) => {
  const board = await openBoard(LOOKS);
  const cellWidth = async () => (await board.pointOf('1,0')).x - (await board.pointOf('0,0')).x;
  const [anchor, before] = [await board.pointOf('1,0'), await cellWidth()];
  await board.canvas.hover({ position: anchor });
  for (let tick = 0; tick < 50; tick++) await page.mouse.wheel(0, -2);
  await expect.poll(async () => (await cellWidth()) / before).toBeCloseTo(Math.exp(0.15), 2);
  expect(Math.abs((await board.pointOf('1,0')).x - anchor.x)).toBeLessThan(1);

  await board.button('Fit to View').click();
  expect(await cellWidth()).toBeCloseTo(before);
  const { x, y } = await board.canvas.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const fingers = (type, apart) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: apart ? [0, 1].map((id) => ({ id, x: x + 200 + id * apart, y: y + 60 })) : [],
    });
  await fingers('touchStart', 100);
  await fingers('touchMove', 150);
  await fingers('touchEnd');
  await expect.poll(async () => (await cellWidth()) / before).toBeCloseTo(1.5, 1);
});

test('from far off, tiles still show, and a move that is refused turns red', async ({ openBoard }) => {
  const board = await openBoard(tilesText(...['0,0', '1,0', '90,0'].map((cell) => `${cell}: { type: plus }`)));
  const strongest = (layer, cell) =>
    layer.evaluate((canvas, point) => {
      const context = canvas.getContext('2d');
      const { x, y } = context.getTransform().transformPoint(point);
      const [red, , blue, alpha] = context.getImageData(x, y, 1, 1).data;
      return alpha === 0 ? 'none' : red > blue ? 'red' : 'blue';
    }, centreOf(cell));
  const tiles = board.frame.locator('.board-layer');
  await expect.poll(() => strongest(tiles, { q: 90, r: 0 })).toBe('blue');
  expect(await strongest(tiles, { q: 89, r: 0 })).toBe('none');

  await board.canvas.focus();
  await board.press('Shift+D ArrowRight');
  await expect.poll(() => strongest(board.canvas, { q: 1, r: 0 })).toBe('red');
  await board.press('ArrowRight');
  await expect.poll(() => strongest(board.canvas, { q: 2, r: 0 })).toBe('blue');
  await board.press('Enter');
  await expect.poll(() => strongest(tiles, { q: 0, r: 0 })).toBe('none');
  await board.expectNothingStale();
});
