import { ClassicPage } from '../test/e2e/classic-page';
import { median, printColumns } from './measure';
import { notesOf, test } from './probed-window';

const CLASSICS = [
  ['Net', '13x11', '40x36', 'a'],
  ['Fifteen', '5x5', '16x16', 'ArrowRight ArrowLeft'],
  ['Sixteen', '5x5', '16x16', 'Shift+ArrowRight'],
  ['Netslide', '5x5', '16x16', 'Shift+ArrowRight'],
  ['Rectangles', '13x13', '40x40', 'Shift+ArrowRight Shift+ArrowLeft'],
  ['Pattern', '10x10', '30x30', 'Enter'],
  ['Solo', '2x3', '4x4', 'ArrowRight 1'],
  ['Cube', 'c5x5', 'c16x16', 'ArrowRight ArrowLeft'],
];

test('moves in the classic puzzles', async ({ vscode }) => {
  const columns = [{}, {}];
  for (const [title, usual, large, keys] of CLASSICS) {
    const game = await ClassicPage.play(vscode, title);
    const notes = notesOf(game.canvas);
    for (const [column, parameters] of [usual, large].entries()) {
      await game.enter(`${parameters}#1`);
      await notes.clear();
      for (let round = 0; round < 8; round++) {
        for (const key of keys.split(' ')) await vscode.page.keyboard.press(key, { delay: 60 });
      }
      const { frames, keys: presses } = await notes.whenStill(400);
      columns[column][`${title}, ${usual} and ${large}`] = median(frames) + median(presses.map(({ script }) => script));
    }
    await vscode.closeEditors();
  }
  printColumns('Key to first paint, script ms', ['Game', 'Usual', 'Ten times the cells'], columns);
});
