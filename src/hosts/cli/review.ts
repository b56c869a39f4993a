import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import {
  annotationsOf,
  blocksMerging,
  COMMAND_FILE,
  reviewPage,
  VENDORED,
  type Reviewed,
  type RuleChange,
  type VerifiedFile,
} from '../../features';
import { isPackName, isPuzzleName } from '../../model';
import { Library } from '../../text';
import { gitOutput } from '../node/git';
import { readOwnFile } from '../node/written-files';
import { FILES_BY_URI } from './files';
import { trustedPuzzlesIn } from './judging';
import { EXIT, printAll, printLine, UsageError } from './output';
import { idOf, pathOf, Repository } from './repository';
import { verifyAll } from './verify-pool';

interface ReviewOptions {
  head: string;
  timeout: number;
  summary?: string;
}

/** One checkout of the repository. Paths are from its top, as git and GitHub give them. */
class Checkout {
  private constructor(
    readonly top: string,
    readonly folder: string,
    readonly repository: Repository,
  ) {}

  static async at(folder: string): Promise<Checkout> {
    const repository = await Repository.under([await realpath(folder).catch(() => folder)]);
    const top = await realpath(await ask(folder, 'rev-parse', '--show-toplevel'));
    return new Checkout(top, await realpath(folder), repository);
  }

  idAt(name: string): string {
    return idOf(path.join(this.top, name));
  }

  pathOf(id: string): string {
    return pathOf(id, this.top);
  }

  /** The paths of the files that one links to. No script is run to find them. */
  async linkedBy(id: string, library: Library): Promise<string[]> {
    const content = await FILES_BY_URI.read(id);
    const loaded = 'text' in content ? await library.loadAtOnce(id, content.text) : undefined;
    return [...(loaded?.linked ?? [])].map((linked) => this.pathOf(linked));
  }

  /** By path. It has nothing for a file that is missing, or is a sound puzzle or part. */
  async verdictsOn(names: readonly string[], trusted: readonly string[], seconds: number): Promise<Map<string, VerifiedFile>> {
    const present = new Set(this.repository.ids);
    const ids = names.map((name) => this.idAt(name)).filter((id) => present.has(id));
    const entries = await this.repository.worthReporting(await verifyAll(ids, { trusted, seconds }), trusted);
    return new Map(entries.map((entry) => [this.pathOf(entry.id), entry]));
  }
}

async function ask(folder: string, ...parameters: string[]): Promise<string> {
  const output = await gitOutput(folder, parameters).catch((error: Error) => Promise.reject(new UsageError(error.message)));
  return String(output).replace(/\n$/, '');
}

/** The changed files that are not part of anyone's solution, but of the judging. */
async function ruleChangesAmong(
  changed: readonly string[],
  base: Checkout,
  proposed: Checkout,
  trusted: readonly string[],
): Promise<RuleChange[]> {
  const library = new Library(FILES_BY_URI);
  const puzzleParts = new Set<string>();
  for (const id of trusted) for (const name of await base.linkedBy(id, library)) puzzleParts.add(name);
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
    if (puzzleParts.has(name)) return 'A puzzle uses this part.';
    if (isPackName(name)) return 'A pack is changed.';
    if (!`${name}/`.startsWith(within('puzzles'))) return undefined;
    return existsSync(path.join(base.top, name))
      ? 'A puzzle is changed or removed.'
      : 'A puzzle is new. Its solutions count once it is merged.';
  }
  return changed.flatMap((name) => {
    const message = messageFor(name);
    return message ? { path: name, message } : [];
  });
}

/** The unchanged files that use a changed part. A changed puzzle does not count, since that of the base judges. */
async function usersOf(changed: ReadonlySet<string>, proposed: Checkout): Promise<string[]> {
  const library = new Library({ ...FILES_BY_URI, findPuzzle: () => ({ code: 'missing-file', reason: 'it is not needed' }) });
  const users: string[] = [];
  for (const id of proposed.repository.ids) {
    const name = proposed.pathOf(id);
    if (!changed.has(name) && (await proposed.linkedBy(id, library)).some((linked) => changed.has(linked))) users.push(name);
  }
  return users;
}

export async function review(
  baseFolder: string,
  proposedFolder: string,
  { head, timeout, summary }: ReviewOptions,
): Promise<number> {
  const base = await Checkout.at(baseFolder);
  const proposed = await Checkout.at(proposedFolder);
  const range = `${await ask(base.top, 'rev-parse', 'HEAD')}...${head}`;
  const changed = (await ask(proposed.top, 'diff', '--name-only', '--no-renames', '-z', range, '--')).split('\0').filter(Boolean);
  const puzzles = path.join(base.folder, 'puzzles');
  const trusted = existsSync(puzzles) ? await trustedPuzzlesIn(puzzles) : [];

  const changedBoards = new Set(changed.filter(isPuzzleName));
  const names = [...changedBoards, ...(await usersOf(changedBoards, proposed))];
  const earlier = await base.verdictsOn(names, trusted, timeout);
  const later = await proposed.verdictsOn(names, trusted, timeout);
  const files = names.flatMap((name): Reviewed[] => {
    const before = earlier.get(name);
    const after = later.get(name);
    if (!after && !before?.solves) return [];
    const puzzle = (after ?? before)?.solves?.id;
    return [{ path: name, before, after, puzzle: puzzle && base.pathOf(puzzle), isChanged: changedBoards.has(name) }];
  });

  const result = { files, ruleChanges: await ruleChangesAmong(changed, base, proposed, trusted) };
  if (summary) {
    await appendFile(summary, reviewPage(result));
    for (const line of annotationsOf(result)) printLine(line);
  } else await printAll([reviewPage(result)]);
  return files.some(blocksMerging) ? EXIT.failed : EXIT.ok;
}
