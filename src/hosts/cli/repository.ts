import { stat } from 'node:fs/promises';
import path from 'node:path';
import { URI } from 'vscode-uri';
import { isWithin } from '../../base';
import { invalid, type VerifiedFile } from '../../features';
import { shelfIn } from '../../model';
import { puzzleFilesUnder, readFile, type FolderEntry } from '../../text';
import { listFolder, unreadable } from '../node/disk';
import { FILES_BY_URI, realIdOf } from './files';
import { UsageError } from './output';

const NAMES_NO_PUZZLE = 'It has tests of its own, and only the trusted puzzles count. Name one with a puzzle line.';
const STRAY = 'It names no puzzle, so it does not count as a solution.';

export const idOf = (file: string): string => URI.file(path.resolve(file)).toString();

/** From a folder, with forward slashes on every system. */
export const pathOf = (id: string, from = ''): string => path.relative(from, URI.parse(id).fsPath).replaceAll(path.sep, '/');

/** A folder that cannot be read is an error. Skipping it would let its solutions go unchecked. */
const list = (id: string): Promise<FolderEntry[]> =>
  listFolder(URI.parse(id).fsPath).catch((error: unknown) => {
    throw new UsageError(`Cannot read the folder ${pathOf(id) || '.'}: ${unreadable(error).reason}.`);
  });

/** The files under the paths that a user gave, and what each is there for. */
export class Repository {
  /** Sorted, so that every machine cuts the same shards. */
  readonly ids: readonly string[];
  private solved: Set<string> | undefined;

  /** For each file, its path from the working folder, or else from above the folder in which it was found. */
  private constructor(private readonly places: ReadonlyMap<string, string>) {
    this.ids = [...places.keys()].sort();
  }

  static async under(paths: readonly string[]): Promise<Repository> {
    const places = new Map<string, string>();
    const here = idOf('.');
    for (const name of paths) {
      const stats = await stat(name).catch(() => undefined);
      if (!stats) throw new UsageError(`${name} does not exist.`);
      const ids = stats.isDirectory() ? await puzzleFilesUnder({ list }, idOf(name)) : [idOf(name)];
      const above = path.resolve(name, stats.isDirectory() ? '..' : '../..');
      for (const id of ids) places.set(id, pathOf(id, isWithin(id, here) ? '' : above));
    }
    return new Repository(places);
  }

  /** The nearest of `puzzles`, `solutions` and `parts` among the folders around a file. */
  shelfOf(id: string): string | undefined {
    return shelfIn(this.places.get(id) ?? '');
  }

  /** The ids that the solution files name. It reads them all, since a shard verifies only some. */
  async puzzlesSolved(): Promise<ReadonlySet<string>> {
    if (this.solved) return this.solved;
    const solved = new Set<string>();
    for (const id of this.ids) {
      const content = await FILES_BY_URI.read(id);
      const puzzlePath = 'text' in content ? readFile(content.text).puzzlePath : undefined;
      if (puzzlePath !== undefined) solved.add(FILES_BY_URI.resolve(id, puzzlePath));
    }
    this.solved = solved;
    return solved;
  }

  /** The files among the solutions that have no puzzle. Each may be a part, or a solution that has lost its `puzzle` line. */
  straysAmong(entries: readonly VerifiedFile[]): VerifiedFile[] {
    return entries
      .filter(({ id, status, cause }) => status === 'unsolved' && !cause && this.shelfOf(id) === 'solutions')
      .map((entry) => ({ ...entry, message: STRAY }));
  }

  /**
   * Leaves out empty puzzles and sound parts. A board that fails its own tests is a failure, unless it is set for others to solve.
   * Where only some puzzles are `trusted`, a board cannot bring tests of its own.
   */
  async worthReporting<Entry extends VerifiedFile>(entries: readonly Entry[], trusted?: readonly string[]): Promise<Entry[]> {
    const results: Entry[] = [];
    for (const entry of entries) {
      const { id, status, cause, solves } = entry;
      const shelf = this.shelfOf(id);
      const hasOwnTests = !solves && (status === 'pass' || !!cause);
      const isUntrusted =
        hasOwnTests && trusted && shelf !== 'parts' && shelf !== 'puzzles' && !trusted.includes(await realIdOf(id));
      if (status === 'pass' && !solves && shelf === 'parts') continue;
      // A folder named `parts` above the paths does not make a part of a puzzle.
      if (hasOwnTests && entry.isEmpty && shelf !== 'parts') continue;
      if (isUntrusted) results.push({ ...entry, ...invalid(NAMES_NO_PUZZLE), cause: undefined });
      else if (status !== 'unsolved') results.push(entry);
      else if (cause) {
        const isForOthers = shelf === 'puzzles' || (await this.puzzlesSolved()).has(id);
        results.push(isForOthers ? entry : { ...entry, status: 'fail' });
      }
    }
    return results;
  }
}
