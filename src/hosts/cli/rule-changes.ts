import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { COMMAND_FILE, VENDORED, type RuleChange } from '../../features';
import { isInPartsFolder, isPackName } from '../../model';
import { Library } from '../../text';
import { readOwnFile } from '../node/written-files';
import type { Checkout } from './checkout';
import { FILES_BY_URI } from './files';
import { idOf } from './repository';

/** The changed files that are not part of anyone's solution, but of the judging. */
export async function ruleChangesAmong(
  changed: readonly string[],
  base: Checkout,
  proposed: Checkout,
  trusted: readonly string[],
): Promise<RuleChange[]> {
  const library = new Library(FILES_BY_URI);
  const needed = new Set<string>();
  for (const id of trusted) for (const name of await base.neededBy(id, library)) needed.add(name);
  const within = (name: string): string => `${base.pathOf(idOf(path.join(base.folder, name)))}/`;

  function messageFor(name: string): string | undefined {
    if (name === within(VENDORED) + COMMAND_FILE) {
      const text = readOwnFile(path.join(proposed.top, name)) ?? '';
      const digest = createHash('sha256').update(text).digest('hex');
      return `The checker is changed. Merge this only if your own copy of Hexpuzzle writes the same file, whose SHA-256 is ${digest}.`;
    }
    if (name.startsWith(within(VENDORED)) || name.startsWith('.github/'))
      return 'This belongs to the checker or to the workflows.';
    if (/(^|\/)(\.gitattributes|CODEOWNERS)$/.test(name)) return 'This decides what a review shows, or who must approve it.';
    if (isPackName(name)) return 'A pack is changed.';
    const isAmongPuzzles = `${name}/`.startsWith(within('puzzles'));
    if (!isAmongPuzzles || isInPartsFolder(name)) return needed.has(name) ? 'A puzzle uses this file.' : undefined;
    return existsSync(path.join(base.top, name))
      ? 'A puzzle is changed or removed.'
      : 'A puzzle is new. Its solutions count once it is merged.';
  }
  return changed.flatMap((name) => {
    const message = messageFor(name);
    return message ? { path: name, message } : [];
  });
}
