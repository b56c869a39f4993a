import { RUNNING_TOTAL } from '../support/boards';
import { expect, test } from './fixtures';

const NESTED = `tiles:
  0,0: { type: constant, out: [E], value: 2 }
  1,0: { type: custom, in: { W: A }, out: { E: X }, file: part.hexpuzzle }
  2,0: { type: out, in: [W], stream: X }
`;

test("a double-click on a running custom tile shows its board, with that placement's values", async ({ openBoard }) => {
  const board = await openBoard(NESTED, { 'part.hexpuzzle': RUNNING_TOTAL });
  await board.click('1,0');
  await board.press('. . . .');
  await expect(board.status).toHaveText('Cycle 4');
  await board.canvas.dblclick({ position: await board.pointOf('1,0') });
  const breadcrumb = board.frame.getByRole('navigation', { name: 'Custom tiles' });
  await expect(breadcrumb).toContainText('part on 1,0');
  await board.click('1,0');
  await expect(board.description).toContainText(/Plus on 1,0.*Value 4/);
  await board.press('Delete');
  await expect(board.frame.getByText('This is the inside of a custom tile.')).toBeVisible();
  await board.press('Shift+P Shift+P');
  await expect(board.status).toContainText('execute');
  await breadcrumb.getByRole('button', { name: 'Board' }).click();
  await expect(board.description).toContainText('Custom on 1,0');
});
