import { inBatches, inFolder, isWithin, withoutEndSlash } from '../../base';
import { FOLDERS, isPackName, isPuzzleName, isPuzzleOrPack } from '../../model';
import { isSearchedFolder, NOT_FOUND, puzzleFilesAt, readPack, type Files, type PackFile } from '../../text';
import { sharedSummaryOf, type Summary } from '../share/summary';

export interface FoundFile extends Summary {
  readonly text: string;
}

export interface FoundPack {
  readonly id: string;
  readonly pack: PackFile;
}

/** The puzzle files and packs in some folders. It walks them once, and after that reads only what it is told has changed. */
export class Inventory {
  private roots: readonly string[] = [];
  private ids = Promise.resolve(new Set<string>());
  private readonly changed = new Set<string>();
  private readonly puzzleFiles = new Map<string, Promise<FoundFile | undefined>>();
  private readonly packFiles = new Map<string, Promise<FoundPack | undefined>>();

  constructor(private readonly files: Files) {}

  /** Forgets all that it has read. */
  lookIn(roots: readonly string[]): void {
    this.roots = roots;
    this.ids = Promise.resolve(new Set());
    this.changed.clear();
    this.puzzleFiles.clear();
    this.packFiles.clear();
    for (const root of roots) this.changed.add(root);
  }

  /** Of a file or a whole folder, which may have come or gone. False if that can make no difference. */
  noteChange(id: string): boolean {
    const wasRead = [this.puzzleFiles, this.packFiles].map((readings) => forgetWithin(readings, id)).includes(true);
    const isSearched = this.isSearched(id);
    if (isSearched) this.changed.add(id);
    return wasRead || isSearched;
  }

  isSearched(id: string): boolean {
    return this.roots
      .map(withoutEndSlash)
      .some((root) => isWithin(id, root) && id.slice(root.length).split('/').every(isSearchedFolder));
  }

  async allPacks(): Promise<FoundPack[]> {
    const packs = await Promise.all((await this.allIds()).filter(isPackName).map((id) => this.pack(id)));
    return packs.filter((pack) => !!pack);
  }

  async allPuzzleFiles(): Promise<FoundFile[]> {
    const ids = (await this.allIds()).filter(isPuzzleName);
    const found = await inBatches(ids, (id) => this.puzzleFile(id));
    return found.filter((file) => !!file);
  }

  /** It may be outside the folders. */
  puzzleFile(id: string): Promise<FoundFile | undefined> {
    const found =
      this.puzzleFiles.get(id) ??
      this.files.read(id).then(async (content) => {
        if (content === NOT_FOUND) return undefined;
        return { ...(await sharedSummaryOf(this.files, id, content)), text: 'text' in content ? content.text : '' };
      });
    this.puzzleFiles.set(id, found);
    return found;
  }

  private pack(id: string): Promise<FoundPack | undefined> {
    const found =
      this.packFiles.get(id) ??
      this.files.read(id).then((content) => {
        if (content === NOT_FOUND) return undefined;
        return { id, pack: readPack('text' in content ? content.text : '') };
      });
    this.packFiles.set(id, found);
    return found;
  }

  /** A walk follows no symbolic link, but the usual folders at the top may be such links. */
  private async linkedFoldersIn(id: string): Promise<string[]> {
    const entries = this.roots.includes(id) ? await this.files.list(id) : [];
    return entries.filter(({ name, isFolder }) => !isFolder && FOLDERS.includes(name)).map(({ name }) => inFolder(id, name));
  }

  private async allIds(): Promise<string[]> {
    const changed = [...this.changed];
    this.changed.clear();
    this.ids = this.ids.then(async (ids) => {
      for (const id of changed) {
        forgetWithin(ids, id);
        // A file that has gone is left out when it is read.
        for (const found of await puzzleFilesAt([id, ...(await this.linkedFoldersIn(id))], this.files, isPuzzleOrPack))
          ids.add(found);
      }
      return ids;
    });
    return [...(await this.ids)].sort();
  }
}

function forgetWithin(known: Set<string> | Map<string, unknown>, id: string): boolean {
  const within = isPuzzleOrPack(id) ? [id] : [...known.keys()].filter((other) => isWithin(other, id));
  return within.map((other) => known.delete(other)).includes(true);
}
