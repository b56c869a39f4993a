import { inTurn, resolveUri } from '../../base';
import type { Score } from '../../model';
import { Library, listNothing, NOT_FOUND, readPack, type Files, type PackFile, type PuzzleFile } from '../../text';
import { summaryOf, type Summary } from '../share/summary';

/** Made when the extension is built, since its own folder cannot be listed on every host. */
export interface SampleIndex {
  /** From the root of the samples, with forward slashes. */
  readonly paths: readonly string[];
  /** By puzzle name, the scores of the solutions that none beats in both cycles and tiles. Fewest tiles first. */
  readonly fronts: Readonly<Partial<Record<string, readonly Score[]>>>;
}

export const CAMPAIGN_PATH = 'campaign.hexpack';

const ROOT = 'sample:/';
const pathOf = (id: string): string => id.slice(ROOT.length);

function once<Value>(known: Map<string, Promise<Value>>, path: string, make: () => Promise<Value>): Promise<Value> {
  const value = known.get(path) ?? make();
  known.set(path, value);
  // On the web a read may fail, and work the next time.
  value.catch(() => known.delete(path));
  return value;
}

/** What the extension ships, by path. A player's folder is laid out alike. Nothing here runs a script. */
export class Samples {
  private readonly paths: ReadonlySet<string>;
  private readonly texts = new Map<string, Promise<string>>();
  private readonly summaries = new Map<string, Promise<Summary>>();
  private readonly linked = new Map<string, Promise<ReadonlyMap<string, PuzzleFile>>>();
  private readonly packs = new Map<string, Promise<PackFile>>();
  private readonly files: Files = {
    resolve: resolveUri,
    read: async (id) => (this.paths.has(pathOf(id)) ? { text: await this.text(pathOf(id)) } : NOT_FOUND),
    list: listNothing,
  };

  constructor(
    readonly index: SampleIndex,
    private readonly readText: (path: string) => PromiseLike<string>,
  ) {
    this.paths = new Set(index.paths);
  }

  under(folder: string): string[] {
    return this.index.paths.filter((path) => path.startsWith(`${folder}/`));
  }

  text(path: string): Promise<string> {
    return once(this.texts, path, async () => this.readText(path));
  }

  /** Its `id` and `solves` are paths. */
  summary(path: string): Promise<Summary> {
    const resolve = (from: string, link: string): string => pathOf(resolveUri(ROOT + from, link));
    return once(this.summaries, path, async () => {
      const text = await this.text(path);
      return inTurn(() => summaryOf(path, { text }, resolve));
    });
  }

  campaign(): Promise<PackFile> {
    return once(this.packs, CAMPAIGN_PATH, async () => readPack(await this.text(CAMPAIGN_PATH)));
  }

  /** By path, a sample and the files that it links to. */
  withLinked(path: string): Promise<ReadonlyMap<string, PuzzleFile>> {
    return once(this.linked, path, async () => {
      const { files } = await new Library(this.files).loadAtOnce(ROOT + path, await this.text(path));
      return new Map([...files].map(([id, file]) => [pathOf(id), file]));
    });
  }

  /** Whether a file at this path in a player's folder is an untouched copy of a sample. */
  async isCopy(path: string, text: string): Promise<boolean> {
    return this.paths.has(path) && (await this.text(path)) === text.replaceAll('\r\n', '\n');
  }
}
