import { URI, Utils } from 'vscode-uri';

/** `Files.resolve` for ids that are URIs. */
export function resolveUri(from: string, path: string): string {
  const uri = URI.parse(from);
  // A git: URI names its file in the query, so a new path alone would read the same file again.
  const base = uri.scheme === 'git' ? uri.with({ scheme: 'file', query: '' }) : uri;
  return Utils.resolvePath(Utils.dirname(base), path).toString();
}

/** Asked of the client with a URI, and answered with a `FileContent`: only the editor can read every file system. */
export const READ_FILE_REQUEST = 'hexpuzzle/readFile';
