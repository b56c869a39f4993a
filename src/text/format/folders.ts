import { URI, Utils } from 'vscode-uri';
import { isPuzzleName } from '../../model';
import type { Files, FolderEntry } from './files';

/** Whether this is a puzzle file, or a folder that is searched for them. */
export const leadsToPuzzles = ({ name, isFolder }: FolderEntry): boolean =>
  isFolder ? !name.startsWith('.') && name !== 'node_modules' : isPuzzleName(name);

/** The URIs of the puzzle files in a folder, at any depth and in order of name. */
export async function puzzleFilesUnder(files: Pick<Files, 'list'>, folder: string): Promise<string[]> {
  const entries = (await files.list(folder)).filter(leadsToPuzzles).sort((a, b) => a.name.localeCompare(b.name));
  const found = entries.map(async ({ name, isFolder }) => {
    const uri = Utils.joinPath(URI.parse(folder), name).toString();
    return isFolder ? puzzleFilesUnder(files, uri) : [uri];
  });
  return (await Promise.all(found)).flat();
}

/** Those of the URIs that are puzzle files, and the puzzle files in those that are folders. */
export async function puzzleFilesAt(ids: readonly string[], files: Files): Promise<string[]> {
  const found = await Promise.all(ids.map(async (id) => (isPuzzleName(id) ? [id] : puzzleFilesUnder(files, id))));
  return found.flat();
}
