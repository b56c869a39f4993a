import type { Tile } from '../board/tile';
import { makeGame } from '../endless/game';
import { gameIdIn } from '../endless/game-id';
import { atOnce } from '../engine/job';
import { NOT_FOUND, type Files } from '../format/files';
import { Library, type Loaded } from '../format/library';
import { workbenchOf } from '../format/workbench';
import { decide } from '../intent/decide';
import { resolveUri } from '../language/uris';
import type { Report, SolverRequest } from '../solve/report';
import { solve } from '../solve/solve';

/** A hard random puzzle may be beyond the solver. If its text has been edited, the hidden solution may no longer fit. */
function hiddenSolution(loaded: Loaded): readonly Tile[] | undefined {
  const id = gameIdIn(loaded.rules.file.statement.title);
  const tiles = id && makeGame(id).solution;
  const cells = loaded.puzzle.board.tiles;
  return tiles && 'changes' in decide(workbenchOf(loaded), { kind: 'rebuild', cells, tiles }) ? tiles : undefined;
}

/** All that a worker does. It never pauses, since it is stopped from outside. */
export async function serve({ order, id, texts }: SolverRequest, onReport: (report: Report) => void): Promise<void> {
  const files: Files = {
    resolve: resolveUri,
    read: (other) => Promise.resolve(texts.has(other) ? { text: texts.get(other)! } : NOT_FOUND),
  };
  const loaded = await new Library(files).load(id, texts.get(id) ?? '');
  const known = order.task === 'complete' ? hiddenSolution(loaded) : undefined;
  onReport(atOnce(solve(loaded.puzzle, { ...order, known }, onReport)));
}
