import type { BoardRun } from '../../../text';
import type { BoardDocument } from '../board/board-document';

/** The test and seed that a board has chosen, so that the language server's hovers give the same timing as its marks. */
export function boardRunOf(board: BoardDocument | undefined): BoardRun | null {
  if (!board?.state) return null;
  const { test, seed } = board.session;
  return { testName: board.state.shown.puzzle.tests.nameAt(test), seed };
}
