import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
/** Beside the digits of a tile's value, on its pill. */
const PILL = [5.5, 19.5];

test('Step shows values on the board and in the streams, and Reset clears them', async ({ openBoard }) => {
  const text = `tests: [{ inputs: { A: [4, NA, 6] }, outputs: { X: [4, 7] } }]\n${WIRE}`;
  const board = await openBoard(text);
  await expect(board.status).toHaveText('Cycle 0');
  await expect(board.chosen('Play speed')).toHaveText('4 cycles/s');
  await board.button('Step').click();
  await expect(board.status).toHaveText('Cycle 1');
  await expect.poll(() => board.inkAt('0,0', ...PILL, ['live'])).toBe('live');
  expect(await board.inkAt('1,0', ...PILL, ['live'])).toBeUndefined();

  for (let cycle = 2; cycle <= 4; cycle++) await board.button('Step').click();
  await expect(board.status).toHaveText('Failed test "test 1" at cycle 4: stream X, position 2: expected 7, got 6');
  expect(await board.streamRows()).toEqual([
    ['#', 'A input', 'X expected', 'X actual'],
    ['1', '4', '4', '4'],
    ['2', 'NA', '7', '✗ 6'],
    ['3', '6', '', ''],
  ]);

  await board.button('Reset').click();
  await expect(board.status).toHaveText('Cycle 0');
  expect((await board.streamRows())[1]).toEqual(['1', '4', '4', '']);
  expect(await board.text()).toBe(text);
});

test('a failure in another test is named, and can be watched', async ({ openBoard }) => {
  const board = await openBoard(
    `tests:\n  - { name: easy, inputs: { A: [1] }, outputs: { X: [1] } }\n  - { name: hard, inputs: { A: [8] }, outputs: { X: [8, 9] } }\n${WIRE}`,
  );
  await board.button('Play').click();
  const failure = /^Failed test "hard": stream X, position 2: expected 9, got nothing; the board stalled at cycle 4$/;
  await expect(board.status).toHaveText(failure);
  await board.button('Watch it fail').click();
  await expect.poll(async () => (await board.streamRows())[1]).toEqual(['1', '8', '8', '8']);
  await expect(board.status).toHaveText(failure);
  await expect(board.chosen('Test')).toHaveText('hard');

  await board.choose('Test', 'easy');
  await expect(board.status).toHaveText('Cycle 0');
  expect((await board.streamRows())[1]).toEqual(['1', '1', '1', '']);
});

test('values glide along tracks, unless reduced motion is set', async ({ page, openBoard }) => {
  const board = await openBoard(
    tilesText(
      '0,0: { type: constant, out: [E], value: 1 }',
      '1,0: { type: equal, in: [W], out: [E] }',
      '2,0: { type: plus, in: [W], keep: true }',
    ),
  );
  board.bare.send({ kind: 'settings', instantKeys: true, reduceMotion: false });
  await board.canvas.evaluate((canvas) => {
    const context = canvas.getContext('2d');
    const fillText = context.fillText.bind(context);
    window.drawnAt = new Set();
    context.fillText = (text, x, ...rest) => (
      text === '1' && rest[0] < 1 && rest[0] > 0 && window.drawnAt.add(x),
      fillText(text, x, ...rest)
    );
  });
  const placesBetweenTiles = () => board.canvas.evaluate(() => [...window.drawnAt].filter((x) => x > 0 && x < 83).length);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await board.click('0,1');
  await board.press('. . .');
  await expect(board.status).toHaveText('Cycle 3');
  await board.pointOf('0,0');
  expect(await placesBetweenTiles()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await board.press('Shift+Enter');
  await expect.poll(placesBetweenTiles).toBeGreaterThan(3);
});
