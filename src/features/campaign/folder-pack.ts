import { groupedBy, nameOf, rebasedPath } from '../../base';
import { packText } from '../../text';
import type { Summary } from '../share/summary';
import { byName, isPuzzleToPlay } from './lists';

export const titleFrom = (name: string): string =>
  name
    .replace(/[-_]+/g, ' ')
    .trim()
    .replace(/^./u, (letter) => letter.toUpperCase());

/** The text of a pack of the puzzles among these files, with a chapter for each subfolder. Nothing if there are none. */
export function packOfFolder(packId: string, title: string, files: readonly Summary[]): string | undefined {
  const paths = files.filter(isPuzzleToPlay).map(({ id }) => rebasedPath(nameOf(id), id, packId));
  if (paths.length === 0) return undefined;
  const byChapter = groupedBy(paths.sort(byName), (path) => {
    const folders = path.split('/').slice(0, -1);
    return folders.flatMap((name) => (name === 'puzzles' ? [] : titleFrom(name) || name)).join(': ');
  });
  const chapters = [...byChapter].flatMap(([name, own]) => (name ? { title: name, paths: own } : []));
  return packText(title, byChapter.get('') ?? [], chapters);
}
