import { URI, Utils } from 'vscode-uri';
import { isPuzzleName } from '../../model';
import type { FileContent } from '../format/files';
import { readFile, type PuzzleFile } from '../format/read/file';

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** A file system, by URI. */
export interface Storage {
  read(uri: string): Promise<FileContent>;
  /** Nothing for a folder that cannot be read. A symbolic link is no folder, so that a walk ends. */
  list(uri: string): Promise<readonly FolderEntry[]>;
}

export interface Workspace extends Storage {
  /** Every puzzle file that is open or in a workspace folder. */
  puzzleFiles(): Promise<readonly string[]>;
}

export const isOfInterest = ({ name, isFolder }: FolderEntry): boolean =>
  isFolder ? !name.startsWith('.') && name !== 'node_modules' : isPuzzleName(name);

/** At any depth, and in order of name. */
export async function puzzleFilesUnder(storage: Pick<Storage, 'list'>, folder: string): Promise<string[]> {
  const entries = (await storage.list(folder)).filter(isOfInterest).sort((a, b) => a.name.localeCompare(b.name));
  const found = entries.map(async ({ name, isFolder }) => {
    const uri = Utils.joinPath(URI.parse(folder), name).toString();
    return isFolder ? puzzleFilesUnder(storage, uri) : [uri];
  });
  return (await Promise.all(found)).flat();
}

const READ_TOGETHER = 32;

/** The known files, and all others that name another file. The rest can have nothing to do with them. */
export async function withLinkingFiles(
  workspace: Workspace,
  known: ReadonlyMap<string, PuzzleFile> = new Map(),
): Promise<Map<string, PuzzleFile>> {
  const files = new Map(known);
  const ids = (await workspace.puzzleFiles()).filter((id) => !known.has(id));
  while (ids.length > 0) {
    const contents = ids.splice(0, READ_TOGETHER).map(async (id) => [id, await workspace.read(id)] as const);
    for (const [id, content] of await Promise.all(contents))
      if ('text' in content && /\.hexpuzzle/i.test(content.text)) files.set(id, readFile(content.text, content.isMalformed));
  }
  return files;
}
