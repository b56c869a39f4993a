import path from 'node:path';
import { URI } from 'vscode-uri';
import { resolveUri } from '../../base';
import { NOT_FOUND, Scripts, type Files } from '../../text';
import { listFolder, readLinkedFile } from '../node/disk';

export const SCRIPTS = new Scripts(async (job, signal) => (await import('./sandbox')).runScript(job, signal));

export const DISK: Files = {
  resolve: (from, relative) => path.resolve(path.dirname(from), relative),
  read: readLinkedFile,
  list: (folder) => listFolder(folder).catch(() => []),
  scripts: SCRIPTS,
};

export const FILES_BY_URI: Files = {
  resolve: resolveUri,
  read: async (uri) => (uri.startsWith('file:') ? readLinkedFile(URI.parse(uri).fsPath) : NOT_FOUND),
  list: async (uri) => (uri.startsWith('file:') ? listFolder(URI.parse(uri).fsPath).catch(() => []) : []),
  scripts: SCRIPTS,
};
