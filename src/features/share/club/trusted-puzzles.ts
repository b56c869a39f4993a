import { URI } from 'vscode-uri';
import { groupedBy, isWithin, nameOf } from '../../../base';
import { shelfIn } from '../../../model';
import type { FindPuzzle, Unreadable } from '../../../text';

const NOT_TRUSTED: Unreadable = { code: 'missing-file', reason: 'no trusted puzzle has that name' };
const AMBIGUOUS: Unreadable = {
  code: 'missing-file',
  reason: 'several trusted puzzles have that name, and its folders do not tell them apart',
};

/** The files that a folder of puzzles sets. A part there may have tests, but solving those earns nothing. */
export const puzzlesSetIn = (folder: string, ids: readonly string[]): string[] =>
  ids.filter((id) => isWithin(id, folder) && (shelfIn(id.slice(folder.length)) ?? 'puzzles') === 'puzzles');

/** The file's name first, and then the folders around it. */
const namesIn = (path: string): string[] => path.normalize().split(/[\\/]/).reverse();

function namesShared(a: readonly string[], b: readonly string[]): number {
  const difference = a.findIndex((name, index) => name !== b[index]);
  return difference < 0 ? a.length : difference;
}

/**
 * Finds a solution's puzzle among these files by its name alone, wherever the path leads. Of namesakes, it takes the one whose
 * folders end as those of the path do. `follow` then has the last word, since that file may be a link to another.
 */
export function amongTrusted(ids: readonly string[], follow: FindPuzzle): FindPuzzle {
  const puzzles = ids.map((id) => ({ id, names: namesIn(URI.parse(id).path) }));
  const byName = groupedBy(puzzles, ({ names }) => names[0]);
  return (_solution, path) => {
    const wanted = namesIn(path);
    const [best, second] = (byName.get(wanted[0]) ?? [])
      .map(({ id, names }) => ({ id, shared: namesShared(wanted, names) }))
      .sort((a, b) => b.shared - a.shared);
    if (!best) return NOT_TRUSTED;
    return best.shared === second?.shared ? AMBIGUOUS : follow(best.id, nameOf(best.id));
  };
}
