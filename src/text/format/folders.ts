import { URI, Utils } from 'vscode-uri';
import { isPuzzleName } from '../../model';
import type { Files, FolderEntry } from './files';

export const isSearchedFolder = (name: string): boolean => !name.startsWith('.') && name !== 'node_modules';

/** Whether this is a puzzle file, or a folder that is searched for them. */
export const leadsToPuzzles = ({ name, isFolder }: FolderEntry): boolean =>
  isFolder ? isSearchedFolder(name) : isPuzzleName(name);

/** The URIs of the wanted files in a folder, at any depth and in order of name. */
async function filesUnder(files: Pick<Files, 'list'>, folder: string, isWanted: (name: string) => boolean): Promise<string[]> {
  const entries = (await files.list(folder))
    .filter(({ name, isFolder }) => (isFolder ? isSearchedFolder(name) : isWanted(name)))
    .sort((a, b) => a.name.localeCompare(b.name));
  const found = entries.map(async ({ name, isFolder }) => {
    const uri = Utils.joinPath(URI.parse(folder), name).toString();
    return isFolder ? filesUnder(files, uri, isWanted) : [uri];
  });
  return (await Promise.all(found)).flat();
}

export const puzzleFilesUnder = (files: Pick<Files, 'list'>, folder: string): Promise<string[]> =>
  filesUnder(files, folder, isPuzzleName);

/** Those of the URIs that are puzzle files, and the puzzle files in those that are folders. */
export async function puzzleFilesAt(ids: readonly string[], files: Files, isWanted = isPuzzleName): Promise<string[]> {
  const found = await Promise.all(ids.map(async (id) => (isWanted(id) ? [id] : filesUnder(files, id, isWanted))));
  return found.flat();
}
