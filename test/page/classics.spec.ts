import { seriousViolations } from '../e2e/accessibility';
import { expect, test } from './fixtures';

/** Each small puzzle is won once with the mouse and once with the keys. */
const WINS = {
  Cube: {
    id: 't0x3:708,4',
    async mouse(game) {
      for (const point of ['-0.5 1.4', '0 1.2', '0.5 1.4', '0.5 2', '1 2.3', '0.5 2'])
        await game.click(...point.split(' ').map(Number));
    },
    keys: 'Up 9 PageDown Down Right 7',
  },
  Sixteen: {
    id: '3x2:4,3,1,2,5,6',
    async mouse(game) {
      await game.click(0.5, 2.3);
      await game.click(-0.3, 0.5, 'right');
    },
    keys: 'Shift+Down Up Shift+Right',
  },
  Netslide: { id: '4x3:21d48d7cb342', mouse: (game) => game.click(0.5, -0.3), keys: 'Down Shift+Left Shift+Up' },
  Rectangles: {
    id: '3x2:2a2_2b',
    async mouse(game) {
      await game.drag([2.5, 0.5], [2.5, 1.5]);
      await expect(game.tally).toHaveText('1 of 3 rectangles');
      await game.click(0.5, 1.05);
      await game.drag([1, 1], [2, 1]);
    },
    keys: 'Enter Right Enter Down Shift+Right',
  },
  Pattern: {
    id: '3x2:2/1//2/1',
    async mouse(game) {
      await game.drag([0.5, 1.5], [2.5, 1.5]);
      await game.drag([0.5, 0.5], [2.5, 1.5], 'middle');
      await expect(game.tally).toHaveText('6 undecided');
      await game.drag([0.5, 0.5], [1.9, 1.2]);
      await game.drag([2.5, 0.5], [2.5, 1.5], 'right');
      await game.click(0.5, 1.5);
    },
    keys: 'Shift+Right Shift+Right Shift+Down Space Left Up Shift+Left Enter Down Enter',
  },
  Solo: {
    id: '2x2:b3_4_3_4_1_2_2_1_4_3_4_3_2_1',
    async mouse(game) {
      await game.click(0.5, 0.5);
      await game.click(0.5, 4.8);
      await game.click(2.5, 0.5, 'right');
      await game.click(1.5, 0.5, 'right');
      await game.click(1.5, 4.8);
      await expect(game.spot).toHaveText('Row 1, column 2: empty, marked 2');
      await game.click(1.5, 0.5);
      await game.click(1.5, 4.8);
    },
    keys: '3 Space 1 Right 2',
  },
};

for (const [title, { id, mouse, keys }] of Object.entries(WINS)) {
  test(`${title} is won with the mouse, and with the keys alone`, async ({ playClassic }) => {
    const game = await playClassic(title.toLowerCase(), id);
    await expect.poll(() => game.lastSent('changed')?.title).toContain(title);
    await mouse(game);
    await expect(game.banner).toContainText('Solved in');
    await game.press('r');
    await expect(game.moves).toHaveText('0 moves');
    await game.press(keys);
    await expect(game.banner).toContainText('Solved in');
    await game.press('q');
    await expect.poll(() => game.lastSent('quit')).toBeDefined();
  });
}

test('Net: turning, locking, undo, hints and custom parameters', async ({ playClassic }) => {
  const game = await playClassic('net', '3x1:8a8');
  await game.click(1.5, 0.5, 'right');
  await game.click(0.5, 0.5);
  await expect(game.tally).toHaveText('2 of 3 lit');
  await game.click(2.5, 0.5, 'middle');
  await game.press('d');
  await expect(game.banner).toContainText('locked');
  await game.press('s d');
  await expect(game.banner).toContainText('Solved in 3 moves');
  await game.press('r');
  await game.frame.getByRole('combobox').click();
  await game.press('Down Escape');
  await expect(game.canvas).toBeFocused();
  await game.press('u');
  await expect(game.banner).toContainText('Solved in 3 moves');
  await game.press('Right u Control+z Control+_ Control+r');
  await expect(game.spot).toHaveText('Row 1, column 3: down, dark, locked');
  await game.press('h');
  await expect(game.spot).toHaveText('Row 1, column 3: down, dark');
  await game.press('!');
  await expect(game.banner).toContainText('Solved with help in 3 moves');
  expect(await seriousViolations(game)).toEqual([]);

  await game.button('Custom…').click();
  const field = (name) => game.frame.getByRole('textbox', { name });
  await field('Barrier probability').fill('2');
  await game.press('Enter');
  await expect(game.frame.getByRole('alert')).toContainText('from 0 to 1');
  await field('Barrier probability').fill('1');
  await field('Height').fill('4');
  await game.button('Start').click();
  await expect(game.tally).toContainText('of 12 lit');
  await game.button('Copy ID').click();
  await expect.poll(() => game.lastSent('copy')?.text).toMatch(/^3x4:.*[vh]/);
});
