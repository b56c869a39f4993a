import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import { annotationsOf, blocksMerging, reviewPage, type Reviewed } from '../../features';
import { isPuzzleName } from '../../model';
import { Library } from '../../text';
import { Checkout } from './checkout';
import { FILES_BY_URI } from './files';
import { trustedPuzzlesIn } from './judging';
import { EXIT, printAll, printLine } from './output';
import { ruleChangesAmong } from './rule-changes';

interface ReviewOptions {
  head: string;
  timeout: number;
  summary?: string;
}

/** The files that use one of these parts. Puzzles are not followed, since those of the base judge. */
async function usersOf(parts: ReadonlySet<string>, proposed: Checkout): Promise<string[]> {
  if (parts.size === 0) return [];
  const library = new Library({ ...FILES_BY_URI, findPuzzle: () => ({ code: 'missing-file', reason: 'it is not needed' }) });
  const users: string[] = [];
  for (const id of proposed.repository.ids)
    if ((await proposed.neededBy(id, library)).some((needed) => parts.has(needed))) users.push(proposed.pathOf(id));
  return users;
}

export async function review(
  baseFolder: string,
  proposedFolder: string,
  { head, timeout, summary }: ReviewOptions,
): Promise<number> {
  const base = await Checkout.at(baseFolder);
  const proposed = await Checkout.at(proposedFolder);
  const changed = await proposed.changesSince(base, head);
  const puzzles = path.join(base.folder, 'puzzles');
  const trusted = existsSync(puzzles) ? await trustedPuzzlesIn(puzzles) : [];

  async function reviewed(names: readonly string[], isChanged: boolean): Promise<Reviewed[]> {
    const earlier = await base.verdictsOn(names, trusted, timeout);
    const later = await proposed.verdictsOn(names, trusted, timeout);
    return names.map((name) => {
      const before = earlier.get(name);
      const after = later.get(name);
      const puzzle = (after ?? before)?.solves?.id;
      return { path: name, before, after, puzzle: puzzle && base.pathOf(puzzle), isChanged };
    });
  }
  const changedBoards = new Set(changed.filter(isPuzzleName));
  const own = await reviewed([...changedBoards], true);
  // Whoever has a solution or a puzzle as a part does so at their own risk, or they could keep its author from changing it.
  const parts = new Set(own.filter(({ before, after }) => !(before ?? after)?.solves).map((file) => file.path));
  for (const id of trusted) parts.delete(base.pathOf(id));
  const users = (await usersOf(parts, proposed)).filter((name) => !changedBoards.has(name));
  const files = [...own, ...(await reviewed(users, false))].filter(({ before, after }) => after || before?.solves);

  const result = { files, ruleChanges: await ruleChangesAmong(changed, base, proposed, trusted) };
  if (summary) {
    await appendFile(summary, reviewPage(result));
    for (const line of annotationsOf(result)) printLine(line);
  } else await printAll([reviewPage(result)]);
  return files.some(blocksMerging) ? EXIT.failed : EXIT.ok;
}
