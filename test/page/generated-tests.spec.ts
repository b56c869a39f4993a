import { SUMS } from '../support/boards';
import { expect, test } from './fixtures';

test('an author adds generated tests, and is told of a wrong formula and of a listed test that disagrees', async ({
  openBoard,
}) => {
  const board = await openBoard(SUMS);
  await board.button('Edit puzzle').click();
  await board.frame.getByText('Generated tests', { exact: true }).click();
  await board.button('Add generated tests').click();
  const warnings = board.frame.getByRole('group', { name: 'Disagreements' });
  await expect(warnings.last()).toHaveText('Test "sums" expects 3 at position 2 of X, but the formula gives 2.');

  await board.fill('X formula', 'Q[i]');
  await expect(board.frame.locator('.field-error')).toContainText('Q');
  await board.fill('X formula', 'A[i] + (i > 0 ? X[i - 1] : 0)');
  await expect(warnings).toHaveCount(0);
  await board.fill('A from', '3');
  await expect(board.frame.getByRole('group', { name: 'Sample draws' }).getByRole('row').nth(1)).toContainText('X369121518');
  await expect(board.score).toContainText('All 101 tests pass');
});
