import type { Files } from '../format/files';
import { readFile, type PuzzleFile } from '../format/read/file';

/** Gives, by id, the `known` files and every other one that names a puzzle file. No other file can refer to them. */
export type LinkSearch = (known?: ReadonlyMap<string, PuzzleFile>) => Promise<Map<string, PuzzleFile>>;

const READ_TOGETHER = 32;

export function linkSearch(files: Files, idsToSearch: () => Promise<readonly string[]>): LinkSearch {
  return async (known = new Map()) => {
    const found = new Map(known);
    const ids = (await idsToSearch()).filter((id) => !known.has(id));
    while (ids.length > 0) {
      const contents = ids.splice(0, READ_TOGETHER).map(async (id) => [id, await files.read(id)] as const);
      for (const [id, content] of await Promise.all(contents))
        if ('text' in content && /\.hexpuzzle/i.test(content.text)) found.set(id, readFile(content.text, content.isMalformed));
    }
    return found;
  };
}
