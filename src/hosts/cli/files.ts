import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { URI } from 'vscode-uri';
import { resolveUri } from '../../base';
import { differsInCase, NOT_FOUND, Scripts, type Files, type FindPuzzle } from '../../text';
import { listFolder, readLinkedFile } from '../node/disk';

export const SCRIPTS = new Scripts(async (job, signal) => (await import('./sandbox')).runScript(job, signal));

export const DISK: Files = {
  resolve: (from, relative) => path.resolve(path.dirname(from), relative),
  read: readLinkedFile,
  list: (folder) => listFolder(folder).catch(() => []),
  scripts: SCRIPTS,
};

export const FILES_BY_URI = {
  resolve: resolveUri,
  read: async (uri) => (uri.startsWith('file:') ? readLinkedFile(URI.parse(uri).fsPath) : NOT_FOUND),
  list: async (uri) => (uri.startsWith('file:') ? listFolder(URI.parse(uri).fsPath).catch(() => []) : []),
  scripts: SCRIPTS,
} satisfies Files;

/** The same id for every path to one file: through links, or in another letter case. */
export const realIdOf = (id: string): Promise<string> =>
  realpath(URI.parse(id).fsPath).then(
    (file) => URI.file(file).toString(),
    () => id,
  );

/** For judging, where one file must be one puzzle however it is reached. Each path is followed only once. */
export function realPuzzleFinder(): FindPuzzle {
  const realIds = new Map<string, Promise<string>>();
  return async (solution, written) => {
    const id = resolveUri(solution, written);
    if (!realIds.has(id)) realIds.set(id, realIdOf(id));
    const real = await realIds.get(id)!;
    // A path in the wrong letter case is left as it is, for loading to refuse.
    return differsInCase(written, URI.parse(real).path) ? id : real;
  };
}
