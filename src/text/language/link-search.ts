import { inBatches, inTurn, isWithin, nameOf } from '../../base';
import type { Files, Text } from '../format/files';
import { readFile, type PuzzleFile } from '../format/read/file';
import { puzzleOf } from './labels';

/**
 * Gives, by id, the `known` files and all that have to do with some files or folders, the `targets`. Those are the files in them,
 * and the files that may name a target, its puzzle, or a solution of either.
 */
export type LinkSearch = (
  targets: readonly string[],
  known?: ReadonlyMap<string, PuzzleFile>,
) => Promise<Map<string, PuzzleFile>>;

/**
 * Rules out, without parsing them, most texts with no path to or through one of these files or folders.
 * YAML may write a space or an apostrophe otherwise, and after a backslash any character.
 */
export function mayNameAnyOf(ids: readonly string[]): (text: string) => boolean {
  const plainPartOf = (name: string): string => name.split(/[\s']/).sort((a, b) => b.length - a.length)[0]!;
  const words = new Set(['\\', ...ids.map((id) => plainPartOf(nameOf(id)))]);
  const pattern = new RegExp([...words].map((word) => word.replace(/\W/g, '\\$&')).join('|'));
  return (text) => pattern.test(text);
}

export function linkSearch(files: Files, idsToSearch: () => Promise<readonly string[]>): LinkSearch {
  return async (targets, known = new Map()) => {
    const found = new Map(known);
    const ids = (await idsToSearch()).filter((id) => !known.has(id));
    const contents = await inBatches(ids, (id) => files.read(id));

    async function parseWhere(isWanted: (id: string, content: Text) => boolean): Promise<void> {
      for (const [index, id] of ids.entries()) {
        const content = contents[index]!;
        if ('text' in content && !found.has(id) && isWanted(id, content))
          found.set(id, await inTurn(() => readFile(content.text, content.isMalformed)));
      }
    }

    const owners = [...targets, ...targets.map((id) => puzzleOf(known, id))];
    const mayNameOwner = mayNameAnyOf(owners);
    await parseWhere((id, { text }) => mayNameOwner(text) || targets.some((target) => isWithin(id, target)));
    const mayNameSolution = mayNameAnyOf([...found.keys()].filter((id) => owners.includes(puzzleOf(found, id))));
    await parseWhere((_id, { text }) => mayNameSolution(text));
    return found;
  };
}
