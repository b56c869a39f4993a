import type { BoardRun } from '../../../text';
import type { BoardDocument } from '../board/board-document';

/** For the language server, whose hovers give the timing of the same run as the board's marks. */
export function boardRunOf(board: BoardDocument | undefined): BoardRun | null {
  if (!board?.state) return null;
  const { test, seed } = board.session;
  return { testName: board.state.shown.puzzle.tests.nameAt(test), seed };
}
