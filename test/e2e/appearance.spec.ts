import { PORT_NAMES } from '../../src/model/board/hex';
import { centreOf } from '../../src/scene/geometry';
import { tilesText } from '../support/load';
import { seriousViolations } from './accessibility';
import { expect, test } from './fixtures';

const TEXT = `title: Looks
hints: [A hint.]
board: { radius: 2 }
par: { tiles: 3 }
tests: [{ inputs: { A: [1, 2] }, outputs: { X: [1, 5] } }]
${tilesText('-1,0: { type: random, out: [E] }', '0,0: { type: plus, in: [W], keep: true }', '1,0: { type: out, stream: X }')}`;

test('in all four themes a playing board follows the colours, and axe finds nothing serious', async ({ vscode }) => {
  const board = await vscode.open('theme.hexpuzzle', TEXT);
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

test('in a 400 px pane at any display scale, the board is sharp, whole, and all six ports can be hit', async ({ vscode }) => {
  const { page } = vscode;
  const board = await vscode.open('narrow.hexpuzzle', TEXT);
  const size = page.viewportSize();
  const width = size.width - (await board.frame.locator('html').evaluate(() => innerWidth)) + 400;
  const devtools = await page.context().newCDPSession(page);

  for (const [round, scale] of [1, 1.25, 2].entries()) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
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
  await devtools.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 1, mobile: false });
});

test('fifty tiny wheel events zoom in proportion about the pointer, and so does a pinch', async ({ vscode }) => {
  const board = await vscode.open('zoom.hexpuzzle', TEXT);
  const cellWidth = async () => (await board.pointOf('1,0')).x - (await board.pointOf('0,0')).x;
  const [anchor, before] = [await board.pointOf('1,0'), await cellWidth()];
  await board.canvas.hover({ position: anchor });
  for (let tick = 0; tick < 50; tick++) await vscode.page.mouse.wheel(0, -2);
  await expect.poll(async () => (await cellWidth()) / before).toBeCloseTo(Math.exp(0.15), 2);
  expect(Math.abs((await board.pointOf('1,0')).x - anchor.x)).toBeLessThan(1);

  await board.button('Fit to View').click();
  expect(await cellWidth()).toBeCloseTo(before);
  const { x, y } = await board.canvas.boundingBox();
  const devtools = await vscode.page.context().newCDPSession(vscode.page);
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

test('from far off, tiles still show, and a move that is refused turns red', async ({ vscode }) => {
  const board = await vscode.open('far.hexpuzzle', tilesText(...['0,0', '1,0', '90,0'].map((cell) => `${cell}: { type: plus }`)));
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
  await board.press('m ArrowRight');
  await expect.poll(() => strongest(board.canvas, { q: 1, r: 0 })).toBe('red');
  await board.press('ArrowRight');
  await expect.poll(() => strongest(board.canvas, { q: 2, r: 0 })).toBe('blue');
  await board.press('Enter');
  await expect.poll(() => strongest(tiles, { q: 0, r: 0 })).toBe('none');
  await board.expectNothingStale();
});
