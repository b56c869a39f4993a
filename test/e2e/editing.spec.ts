import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

const BOARD = 'board: { radius: 2 }\n';
const withTiles = (...lines) => BOARD + tilesText(...lines);

test('each gesture is one undo step', async ({ vscode }) => {
  const { keyboard } = vscode.page;
  const board = await vscode.open('undo.hexpuzzle', withTiles());
  const plus = (cell, fields = '') => `${cell}: { type: plus${fields} }`;
  for (const cell of ['0,0', '1,0', '0,1']) await board.place('Plus', cell);
  await board.drag('0,1', '0,-1');
  await board.click('0,0', 'SW');
  await keyboard.press('Delete');
  await board.expectSaved(withTiles(plus('0,-1'), plus('1,0')));

  for (const expected of [
    withTiles(plus('0,-1'), plus('0,0', ', in: [SW]'), plus('1,0')),
    withTiles(plus('0,-1'), plus('0,0'), plus('1,0')),
    withTiles(plus('0,0'), plus('1,0'), plus('0,1')),
    withTiles(plus('0,0'), plus('1,0')),
  ]) {
    await keyboard.press('ControlOrMeta+z');
    await board.expectSaved(expected);
  }
});

test('keys set ports and speed, and one line of a Windows file changes', async ({ vscode }) => {
  const { keyboard } = vscode.page;
  const text = (fields) => `\uFEFF# mine\r\ntiles:\r\n  0,0: { type: plus${fields} } # sum\r\n  1,0: {TYPE: min}`;
  const board = await vscode.open('keys.hexpuzzle', text(''));
  await board.click('0,0');
  for (const port of [1, 2, 2, 3, 3, 3, 6]) await keyboard.press(`Shift+Digit${port}`);
  await keyboard.press('Digit7');
  await board.expectSaved(text(', in: [NE, NW], out: [E], speed: 7'));

  // On AZERTY the key of 1 types "&".
  await board.canvas.dispatchEvent('keydown', { key: '&', code: 'Digit1' });
  await board.expectSaved(text(', in: [NE, NW], out: [E]'));
  await keyboard.press('F1');
  await expect(vscode.quickInput).toBeVisible();
});

test('an empty file becomes a puzzle, by drag from the palette or by keyboard', async ({ vscode }) => {
  const { keyboard } = vscode.page;
  const board = await vscode.open('empty.hexpuzzle', '');
  await board.paletteItem('Max').dragTo(board.canvas, { targetPosition: await board.pointOf('1,0') });
  await board.paletteItem('Min').press('Enter');
  for (const key of ['ArrowLeft', 'Enter', 'Shift+ArrowDown']) await keyboard.press(key);
  await board.expectSaved(`format: 1\n${tilesText('1,0: { type: max }', '0,1: { type: min }')}`);
});

test('what cannot be done says why, and leaves the file alone', async ({ vscode }) => {
  const board = await vscode.open(
    'refusals.hexpuzzle',
    `${BOARD}limits: { tiles: { plus: 1 } }\nfixed:\n  1,0: { type: min }\n${tilesText('0,0: { type: plus }')}`,
  );
  await board.paletteItem('Plus').click();
  await expect(board.frame.getByText('This puzzle allows only 1 Plus tile.')).toBeVisible();
  await board.drag('0,0', '1,0');
  await expect(board.frame.getByText('There is already a tile on 1,0.')).toBeVisible();
  await board.pickUp('0,0', '0,1');
  await vscode.page.keyboard.press('Escape');
  await vscode.page.mouse.up();
  await board.click('1,0');
  await vscode.page.keyboard.press('Delete');
  await expect(board.frame.getByText('This tile is fixed')).toBeVisible();
  await board.button('Step').click();
  await expect(board.status).not.toHaveText('Cycle 0');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
});

test('the property pane edits the selected tile, and only when asked', async ({ vscode }) => {
  const { keyboard } = vscode.page;
  const text = (constant, plus) =>
    withTiles(`0,0: { type: constant${constant} }`, `1,0: { type: plus, in: [W]${plus} }`, '0,1: { type: plus, keep: true }');
  const board = await vscode.open('properties.hexpuzzle', text('', ''));
  for (const cell of ['0,1', '1,0']) await board.click(cell);
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);
  await board.frame.getByRole('checkbox', { name: 'Keep last result' }).click();
  await board.choose('Reset port', 'W');
  await board.choose('Speed', '3: one cycle in 3');
  const plus = ', speed: 3, keep: true, resetPort: W';

  await board.click('0,0');
  const value = board.frame.getByRole('textbox', { name: 'Value' }).last();
  await value.fill('');
  await keyboard.type('1e');
  await board.expectSaved(text('', plus));
  await expect(board.frame.getByText('"1e" is not a number.')).toBeVisible();

  await value.fill('-1');
  await keyboard.type('2');
  await keyboard.press('ControlOrMeta+s');
  await expect.poll(() => board.onDisk()).toBe(text(', value: -12', plus));
  await keyboard.type('5');
  await keyboard.press('ControlOrMeta+z');
  await expect(value).not.toHaveValue('-125');

  // Clicking another tile commits the field to the tile that it was typed for.
  await value.fill('4');
  await board.click('1,0');
  await board.expectSaved(text(', value: 4', plus));
  await expect(board.chosen('Reset port')).toHaveText('W');
  await expect(board.chosen('Speed')).toHaveText('3: one cycle in 3');
});

test('a custom tile is set up in the property pane', async ({ vscode }) => {
  vscode.write(
    'parts/nine.hexpuzzle',
    tilesText(
      '0,0: { type: constant, out: [E], value: 9 }',
      '1,0: { type: out, in: [W], stream: Nine }',
      '0,2: { type: out, stream: Idle }',
    ),
  );
  const out = '1,0: { type: out, in: [W], stream: X }';
  const board = await vscode.open('custom.hexpuzzle', withTiles(out));
  await board.place('Custom', '0,0');
  await board.frame.getByRole('textbox', { name: 'File' }).last().fill('parts/nine.hexpuzzle');
  await vscode.page.keyboard.press('Enter');
  await expect(board.status).toHaveText('Cycle 0');
  await board.button('Port E: closed').click();
  await board.button('Port E: in').click();
  await board.choose('E stream', 'Idle');
  await board.expectSaved(withTiles('0,0: { type: custom, out: { E: Idle }, file: parts/nine.hexpuzzle }', out));
});

test('the board and the text beside it follow each other', async ({ vscode }) => {
  const { keyboard } = vscode.page;
  const board = await vscode.open('beside.hexpuzzle', withTiles('0,0: { type: plus }'));
  await vscode.command('Hexpuzzle: Open as Text');
  await vscode.textEditor.click();
  await keyboard.press('ControlOrMeta+End');
  await keyboard.insertText('title: Typed');
  await expect(board.frame.getByRole('heading', { name: 'Typed' })).toBeVisible();
  await board.click('0,0', 'E');
  await expect(vscode.textEditor).toContainText('in: [E]');
  await board.expectSaved(`${withTiles('0,0: { type: plus, in: [E] }')}title: Typed`);
});

test('the wheel zooms in proportion, about the pointer', async ({ vscode }) => {
  const board = await vscode.open('zoom.hexpuzzle', BOARD);
  const [anchor, other] = [await board.pointOf('1,0'), await board.pointOf('0,0')];
  await board.canvas.hover({ position: anchor });
  for (let tick = 0; tick < 20; tick++) await vscode.page.mouse.wheel(0, -10);
  await expect
    .poll(async () => ((await board.pointOf('1,0')).x - (await board.pointOf('0,0')).x) / (anchor.x - other.x))
    .toBeCloseTo(Math.exp(0.3), 2);
  expect(Math.abs((await board.pointOf('1,0')).x - anchor.x)).toBeLessThan(1);
});
