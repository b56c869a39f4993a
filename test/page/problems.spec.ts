import { expect, test } from './fixtures';

for (const [name, text, cause, line] of [
  ['syntax', 'title: Fine\ntiles:\n\t0,0: { type: plus }\n', 'A tab is used as indentation', 3],
  ['conflict', 'tiles:\n<<<<<<< HEAD\n  0,0: { type: plus }\n=======\n>>>>>>> theirs\n', 'unresolved git conflict', 2],
  ['newer', 'title: Later\nformat: 7\n', 'This file is in format 7', 2],
]) {
  test(`a file with a ${name} error shows the cause, and is never rewritten`, async ({ openBoard }) => {
    const board = await openBoard(text);
    await expect(board.frame.getByRole('alert')).toContainText(cause);
    await board.place('Plus', '0,2');
    await expect(board.frame.getByText('must be mended first')).toBeVisible();
    await board.press('ControlOrMeta+s');
    await board.button('Open as Text').click();
    expect(await board.text()).toBe(text);
    expect(board.host.unanswered).toContainEqual(expect.objectContaining({ kind: 'showText', line: line - 1 }));
  });
}

test("a puzzle's text is shown as text", async ({ openBoard }) => {
  const markup = '<img src=x onerror=alert(1)><a href="command:workbench.action.quit">x</a>=1+1';
  const quoted = JSON.stringify(markup);
  const board = await openBoard(
    `title: ${quoted}\ndescription: ${quoted}\ntests: [{ name: ${quoted}, inputs: { ${quoted}: [1] } }]\n`,
  );
  await expect(board.frame.getByRole('heading', { level: 1 })).toHaveText(markup);
  expect((await board.streamRows())[0]).toEqual(['#', `${markup} input`]);
  await expect(board.frame.locator('main img, main a')).toHaveCount(0);
});
