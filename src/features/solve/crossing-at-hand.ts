import { nameOf, rebasedPath } from '../../base';
import { Library, puzzleFilesUnder, type Files } from '../../text';
import { crossingOf, type PartAtHand } from '../layout/lanes';
import { partView } from '../parts/shelf';

const MOST_PARTS = 200;

/** The smallest Crossing in some folders of parts, for the board with this URI. The earlier folder wins a tie. */
export async function crossingAtHand(files: Files, board: string, folders: readonly string[]): Promise<PartAtHand | undefined> {
  const found = await Promise.all(folders.map((folder) => puzzleFilesUnder(files, folder)));
  let best: PartAtHand | undefined;
  for (const id of [...new Set(found.flat())].filter((other) => other !== board).slice(0, MOST_PARTS)) {
    const content = await files.read(id);
    if (!('text' in content)) continue;
    const loaded = await new Library(files).loadAtOnce(id, content.text);
    const file = rebasedPath(nameOf(id), id, board);
    const part = loaded.puzzle.board;
    const isUsable = part.totals.depth === 0 && crossingOf(file, part) && !partView(file, loaded).fault;
    if (isUsable && part.tiles.length < (best?.tiles.length ?? Infinity)) best = { file, tiles: part.tiles };
  }
  return best;
}
