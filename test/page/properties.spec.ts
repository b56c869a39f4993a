import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const withTiles = (...lines) => `board: { radius: 2 }\n${tilesText(...lines)}`;

test('the property pane edits the selected tile, and only when asked', async ({ page, openBoard }) => {
  const { keyboard } = page;
  const text = (constant, plus) =>
    withTiles(`0,0: { type: constant${constant} }`, `1,0: { type: plus, in: [W]${plus} }`, '0,1: { type: plus, keep: true }');
  const board = await openBoard(text('', ''));
  for (const cell of ['0,1', '1,0']) await board.click(cell);
  expect(await board.text()).toBe(text('', ''));
  await board.frame.getByRole('checkbox', { name: 'Keep last result' }).click();
  await board.choose('Reset port', 'W');
  await board.choose('Speed', '3: one cycle in 3');
  const plus = ', speed: 3, keep: true, resetPort: W';

  await board.click('0,0');
  const value = board.field('Value');
  for (const unfinished of ['', '-', '!', '1e']) {
    await value.fill('');
    await keyboard.type(unfinished);
    await board.press('ControlOrMeta+s');
    expect(await board.text()).toBe(text('', plus));
  }
  await expect(board.frame.getByText('"1e" is not a number.')).toBeVisible();

  // Clicking another tile commits the field to the tile that it was typed for.
  await value.fill('4');
  await board.click('1,0');
  expect(await board.text()).toBe(text(', value: 4', plus));
  await expect(board.chosen('Reset port')).toHaveText('W');
  await expect(board.chosen('Speed')).toHaveText('3: one cycle in 3');

  await board.click('0,0');
  await value.fill('5');
  await board.press('Escape');
  await expect(board.canvas).toBeFocused();
});

test('a custom tile is set up in the property pane', async ({ openBoard }) => {
  const nine = tilesText(
    '0,0: { type: constant, out: [E], value: 9 }',
    '1,0: { type: out, in: [W], stream: Nine }',
    '0,2: { type: out, stream: Idle }',
  );
  const board = await openBoard(withTiles('0,0: { type: min }', '1,0: { type: out, stream: X }'), {
    'parts/nine.hexpuzzle': nine,
  });
  await board.choose('Type', 'Custom');
  await board.fill('File', 'parts/nine.hexpuzzle');
  await expect(board.status).toHaveText('Cycle 0');
  await board.drag('0,0', '1,0');
  await board.click('0,0');
  await board.choose('E stream', 'Idle');
  expect(await board.text()).toBe(
    withTiles('0,0: { type: custom, out: { E: Idle }, file: parts/nine.hexpuzzle }', '1,0: { type: out, in: [W], stream: X }'),
  );
});

test('an author makes a whole puzzle without touching the text', async ({ page, openBoard }) => {
  const board = await openBoard('');
  await board.button('Edit puzzle').click();
  await board.fill('Title', 'Copy: A');
  await board.fill('Description', 'Copy A.\nNothing more.');
  await board.choose('Shape', 'Hexagon');
  await board.fill('Radius', '2');
  await board.button('Make or fill holes').click();
  await board.click('0,1');
  await board.press('Escape');

  await board.button('Add a test').click();
  await page.evaluate(() => navigator.clipboard.writeText('A\r\n4\r\n\r\n6\r\n'));
  await board.field('A input').press('ControlOrMeta+v');
  await expect(board.field('A input')).toHaveValue('4, NA, 6');
  await board.place('In', '-1,0');
  await board.place('Out', '1,0');
  await board.drag('-1,0', '1,0');
  await board.button('Record outputs as expected').click();
  await expect(board.field('X expected')).toHaveValue('4, 6');

  await board.click('-1,0');
  await board.click('1,0', undefined, { modifiers: ['Shift'] });
  await board.frame.getByRole('checkbox', { name: 'Fixed' }).click();
  await expect(board.score).toContainText('Tiles1');
  await board.frame.getByText('Limits', { exact: true }).click();
  await board.frame.getByRole('checkbox', { name: 'Limit each type' }).click();
  await board.fill('Equal', '2');
  await board.frame.getByText('Par', { exact: true }).click();
  await board.button("Use this board's score").click();
  expect(await board.text()).toBe(`format: 1
title: "Copy: A"
description: |-
  Copy A.
  Nothing more.
board: { radius: 2, holes: ["0,1"] }
limits: { tiles: { equal: 2 } }
par: { cycles: 5, tiles: 1, links: 2 }
tests:
  - { name: "test 1", inputs: { A: [4, NA, 6] }, outputs: { X: [4, 6] } }
fixed:
  -1,0: { type: in, out: [E], stream: A }
  1,0: { type: out, in: [W], stream: X }
tiles:
  0,0: { type: equal, in: [W], out: [E] }
`);
});

test('labels, set values and notes are typed in the pane', async ({ openBoard }) => {
  const part = `format: 2\n${tilesText('0,0: { type: constant, value: 2, label: gain }')}`;
  const board = await openBoard(tilesText('0,0: { type: custom, file: p.hexpuzzle }'), { 'p.hexpuzzle': part });
  await board.click('0,0');
  await board.fill('Set gain (default 2)', '1.5');
  await board.press('Escape F2');
  await expect(board.field('Label')).toBeFocused();
  await board.press('a m p Enter Shift+N');
  await expect(board.field('Note')).toBeFocused();
  await board.press('a Shift+Enter b Enter');
  const tiles = tilesText('0,0: { type: custom, file: p.hexpuzzle, set: { gain: 1.5 }, label: amp }');
  await expect.poll(() => board.text()).toBe(`format: 2\nnotes:\n  0,0: "a\\nb"\n${tiles}`);
  await expect(board.canvas).toBeFocused();
  await board.button('Remove Note').click();
  await expect.poll(() => board.text()).toBe(`format: 2\n${tiles}`);
});

test.describe('on a Mac', () => {
  test.use({ userAgent: 'Macintosh' });

  test('Cmd+A, Cmd+Z and Cmd+Shift+Z work on the text of a field', async ({ page, openBoard }) => {
    const board = await openBoard(withTiles('0,0: { type: constant, value: 12 }'));
    await board.click('0,0');
    const value = board.field('Value');
    await value.press('Meta+a');
    await page.keyboard.type('7');
    await expect(value).toHaveValue('7');
    await board.press('Meta+z');
    await expect(value).toHaveValue('12');
    await board.press('Meta+Shift+z Meta+s');
    expect(await board.text()).toBe(withTiles('0,0: { type: constant, value: 7 }'));
  });
});
