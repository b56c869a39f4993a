import { USUAL_SECONDS, type Order, type StartSolver } from '../../../features';
import { cellOf, isInPartsFolder, type Cell } from '../../../model';
import type { ToView } from '../../../protocol';
import type { BoardDocument } from '../board/board-document';
import { runSolver, suppliesFor } from './solver';

const searching = new WeakSet<BoardDocument>();

/** Gives the offer of a tidier layout, or what to tell the player. Not to be awaited in the board's queue. */
export async function tidy(
  start: StartSolver,
  board: BoardDocument,
  cells: readonly Cell[],
): Promise<ToView | string | undefined> {
  if (searching.has(board)) return undefined;
  searching.add(board);
  try {
    const { loaded } = await board.settled();
    const supplies = await suppliesFor(board.files, loaded);
    const order: Order = { task: 'tidy', cells, ...supplies, keepsTiming: isInPartsFolder(loaded.id), seconds: USUAL_SECONDS };
    const { tidying, refusal, ending } = await runSolver(start, loaded, order, 'Tidying');
    if (!tidying) return ending === 'cancelled' ? undefined : (refusal ?? 'No tidier layout was found for these tiles.');
    const now = await board.settled();
    if ([...loaded.files].some(([id, { text }]) => now.loaded.files.get(id)?.text !== text))
      return 'The board changed while it was being tidied. Tidy it again.';
    const { changes, label } = tidying;
    const at = changes.find(({ to }) => to)?.to ?? cells[0]!;
    return { kind: 'offer', offer: { intent: { kind: 'rearrange', changes }, at: cellOf(at), label } };
  } finally {
    searching.delete(board);
  }
}
