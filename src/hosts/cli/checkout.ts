import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { VerifiedFile } from '../../features';
import type { Library } from '../../text';
import { gitOutput } from '../node/git';
import { FILES_BY_URI, realIdOf } from './files';
import { UsageError } from './output';
import { idOf, pathOf, Repository } from './repository';
import { verifyAll } from './verify-pool';

async function ask(folder: string, ...parameters: string[]): Promise<string> {
  const output = await gitOutput(folder, parameters).catch((error: Error) => Promise.reject(new UsageError(error.message)));
  return String(output).replace(/\n$/, '');
}

/** One checkout of the repository. Paths are from its top, as git and GitHub give them. */
export class Checkout {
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

  pathOf(id: string): string {
    return pathOf(id, this.top);
  }

  /** The paths of the files that `head` has changed since it left the history of the base. */
  async changesSince(base: Checkout, head: string): Promise<string[]> {
    const range = `${await ask(base.top, 'rev-parse', 'HEAD')}...${head}`;
    return (await ask(this.top, 'diff', '--name-only', '--no-renames', '-z', range, '--')).split('\0').filter(Boolean);
  }

  /** The paths of a file and of those that it links to, with the targets of any symbolic links. No script is run to find them. */
  async neededBy(id: string, library: Library): Promise<string[]> {
    const content = await FILES_BY_URI.read(id);
    const loaded = 'text' in content ? await library.loadAtOnce(id, content.text) : undefined;
    const ids = [id, ...(loaded?.linked ?? [])];
    return [...ids, ...(await Promise.all(ids.map(realIdOf)))].map((needed) => this.pathOf(needed));
  }

  /** By path. It has nothing for a file that is missing, or is a sound puzzle or part. */
  async verdictsOn(names: readonly string[], trusted: readonly string[], seconds: number): Promise<Map<string, VerifiedFile>> {
    const { repository } = this;
    const present = new Set(repository.ids);
    const ids = names.map((name) => idOf(path.join(this.top, name))).filter((id) => present.has(id));
    const verified = await verifyAll(ids, { trusted, seconds });
    const entries = [...(await repository.worthReporting(verified, trusted)), ...repository.straysAmong(verified)];
    return new Map(entries.map((entry) => [this.pathOf(entry.id), entry]));
  }
}
