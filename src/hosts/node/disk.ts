import { readFileSync, realpathSync, statSync, watch, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isPackName, isPuzzleName, SIZE_LIMITS } from '../../model';
import { decodeUtf8, NOT_A_FILE, NOT_FOUND, TOO_LARGE, type FileContent, type FolderEntry, type Unreadable } from '../../text';

interface Access {
  stat(file: string): Stats | Promise<Stats>;
  readFile(file: string): Uint8Array | Promise<Uint8Array>;
  realpath(file: string): string | Promise<string>;
}

const WAITING: Access = { stat, readFile, realpath };
/** Several times as quick for small files, where nothing else needs the thread. */
export const BLOCKING: Access = { stat: statSync, readFile: readFileSync, realpath: realpathSync.native };

export function unreadable(error: unknown): Unreadable {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return NOT_FOUND;
  return {
    code: 'missing-file',
    reason: code === 'EACCES' || code === 'EPERM' ? 'permission is denied' : `the system reports ${code ?? 'an error'}`,
  };
}

/** Reads a file that the user named, whatever it is called. */
export async function readNamedFile(file: string, access = WAITING): Promise<FileContent> {
  try {
    const stats = await access.stat(file);
    if (!stats.isFile()) return NOT_A_FILE;
    return stats.size > SIZE_LIMITS.fileBytes ? TOO_LARGE : decodeUtf8(await access.readFile(file));
  } catch (error) {
    return unreadable(error);
  }
}

/** Reads a puzzle or a pack. A symbolic link must lead to the same kind of file, so that no error can quote another kind. */
export async function readLinkedFile(file: string, access = WAITING): Promise<FileContent> {
  try {
    const real = await access.realpath(file);
    const isOfSameKind = isPackName(file) ? isPackName(real) : isPuzzleName(real);
    const content = isOfSameKind ? await readNamedFile(real, access) : NOT_A_FILE;
    return 'text' in content && real !== file ? { ...content, realPath: real } : content;
  } catch (error) {
    return unreadable(error);
  }
}

export async function listFolder(folder: string): Promise<FolderEntry[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
}

/** Gives the function that stops the watching. A folder that has gone, or is one too many for the system, reports nothing. */
export function watchFolder(folder: string, onEntry: (name: string) => void): () => void {
  try {
    const watcher = watch(folder, (_, name) => name && onEntry(name)).on('error', console.error);
    return () => watcher.close();
  } catch {
    return () => undefined;
  }
}
