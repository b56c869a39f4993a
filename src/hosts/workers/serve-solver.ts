import { atOnce, resolveUri } from '../../base';
import { gameIdIn, makeGame, solve, type Report, type SolverRequest } from '../../features';
import { decide, type Tile } from '../../model';
import { editableOf, Library, listNothing, NOT_FOUND, Scripts, type Files, type Loaded } from '../../text';

/** A hard random puzzle may be beyond the solver. If its text has been edited, the hidden solution may no longer fit. */
function hiddenSolution(loaded: Loaded): readonly Tile[] | undefined {
  const id = gameIdIn(loaded.rules.file.statement.title);
  const tiles = id && makeGame(id).solution;
  const cells = loaded.puzzle.board.tiles;
  return tiles && 'changes' in decide(editableOf(loaded), { kind: 'rebuild', cells, tiles }) ? tiles : undefined;
}

/** All that a worker does. It never pauses, since it is stopped from outside. */
export async function serve(
  { order, id, texts, scriptOutcome }: SolverRequest,
  onReport: (report: Report) => void,
): Promise<void> {
  const files: Files = {
    resolve: resolveUri,
    read: (other) => Promise.resolve(texts.has(other) ? { text: texts.get(other)! } : NOT_FOUND),
    list: listNothing,
    scripts: scriptOutcome && new Scripts(() => Promise.resolve(scriptOutcome)),
  };
  const loaded = await new Library(files).load(id, texts.get(id) ?? '');
  const known = order.task === 'complete' ? hiddenSolution(loaded) : undefined;
  onReport(atOnce(solve(loaded.puzzle, { ...order, known }, onReport)));
}
