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

test("an author adds a script, and sees its tests and its errors before they are the file's", async ({ openBoard }) => {
  const board = await openBoard(SUMS);
  await board.button('Edit puzzle').click();
  await board.frame.getByText('Generated tests', { exact: true }).click();
  await board.button('Add a script').click();
  const preview = board.frame.getByRole('group', { name: 'What the script gives' });
  await expect(preview.getByRole('row')).toHaveCount(6);
  const added = board.host.text;
  expect(added).toMatch(/^format: 2\n[^]*\ngenerate:\n {2}script: \|\n {4}const digits/);

  const field = board.frame.getByRole('textbox', { name: 'Script', exact: true });
  await field.fill('const A = [test, 5];\nreturn B;');
  await expect(preview).toHaveText("Line 2: In test 1, the script threw ReferenceError: 'B' is not defined.");
  await field.fill('return { inputs: { A: [test, 5] }, outputs: { X: [test, test + 5] } };');
  await expect(preview.getByRole('row').last()).toHaveText('X38');
  expect(board.host.text).toBe(added);
  await field.blur();
  await expect(board.score).toContainText('All 101 tests pass');
});
