import { counted } from '../../../base';
import type { BoardState } from '../../../protocol';
import { recordOutputs } from '../../../run';
import { isError, planPuzzleEdit } from '../../../text';
import type { BoardDocument } from '../board/board-document';

/** Makes what the board writes in the chosen test that test's expected output. Gives what the author should be told. */
export async function recordAsExpected(board: BoardDocument, { loaded, view }: BoardState): Promise<string | undefined> {
  const { test, seed } = board.session;
  if (test >= view.listedTests) return 'Only a listed test can be filled in. Add a test, or choose one.';
  // An Out tile whose stream no test expects yet is just what this mends.
  if (loaded.problems.some((problem) => isError(problem) && problem.code !== 'unknown-stream'))
    return 'The board cannot run until its errors are mended.';

  const recorded = await recordOutputs(loaded.puzzle, test, seed);
  if ('refusal' in recorded) return recorded.refusal;
  const { outputs, cutTo } = recorded;
  if (outputs.size === 0) return 'The board writes nothing in this test.';
  const refusal = await board.edit((now) => {
    if (now !== loaded) return { refusal: 'The file changed while the test ran. Record again.' };
    return planPuzzleEdit(now.file, { kind: 'set', path: ['tests', test, 'outputs'], value: Object.fromEntries(outputs) });
  });
  return (
    refusal ??
    (cutTo === undefined
      ? undefined
      : `The board never stops writing, so only the first ${counted(cutTo, 'value')} of each stream were recorded.`)
  );
}
