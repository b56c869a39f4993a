import { tilesText } from '../support/load';
import { expect, test } from './fixtures';

test('what is being typed in a field is saved, undone and asked about', async ({ vscode }) => {
  const text = (fields) => tilesText(`0,0: { type: constant${fields} }`);
  const board = await vscode.open('properties.hexpuzzle', text(''));
  const value = board.field('Value');
  await value.fill('');
  await vscode.page.keyboard.type('-12');
  await board.expectSaved(text(', value: -12'));
  await board.press('5 ControlOrMeta+z');
  await expect(value).not.toHaveValue('-125');
  await expect(vscode.activeTab).not.toHaveClass(/dirty/);

  // Closing the tab asks about what is still being typed, as far as it makes sense.
  await value.fill('42');
  await board.press('e');
  await board.press('ControlOrMeta+w');
  await vscode.page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => board.onDisk()).toBe(text(', value: 42'));
});
