import { URI, Utils } from 'vscode-uri';

/** `Files.resolve` for ids that are URIs. From a git: URI, it gives the linked file at the same revision. */
export function resolveUri(from: string, path: string): string {
  const uri = URI.parse(from);
  // YAML can write half of a surrogate pair, which no URI can hold.
  const target = Utils.resolvePath(Utils.dirname(uri), path.replace(/\p{Surrogate}/gu, '\uFFFD'));
  if (uri.scheme !== 'git') return target.toString();
  // A git: URI names its file in the query, so a new path alone would read the same file again.
  const named = JSON.stringify(URI.parse(inWorkTree(target.toString())).fsPath);
  return target.with({ query: uri.query.replace(/("path":)"(?:[^"\\]|\\.)*"/, (_, key: string) => key + named) }).toString();
}

/** A folder's URI ends in a slash only at the root of a file system. */
export const withoutEndSlash = (folder: string): string => folder.replace(/\/$/, '');

export const inFolder = (folder: string, path: string): string => resolveUri(`${withoutEndSlash(folder)}/file`, path);

/** The file that a git: URI is a version of. Any other is returned as it is. */
export const inWorkTree = (uri: string): string =>
  uri.startsWith('git:') ? URI.parse(uri).with({ scheme: 'file', query: '' }).toString() : uri;

/** A path that was relative to one file, as another file must write it. */
export function rebasedPath(path: string, from: string, to: string): string {
  const target = URI.parse(resolveUri(inWorkTree(from), path));
  const here = URI.parse(resolveUri(to, '.'));
  if (target.scheme !== here.scheme || target.authority !== here.authority) return path;
  const [steps, folders] = [target, here].map((uri) => uri.path.split('/').filter(Boolean)) as [string[], string[]];
  let shared = 0;
  while (shared < folders.length && folders[shared] === steps[shared]) shared++;
  return [...folders.slice(shared).map(() => '..'), ...steps.slice(shared)].join('/');
}

/** Editors differ in which characters they escape. */
export const normalUri = (uri: string): string => URI.parse(uri).toString();

/** A `vscode.Uri`, or its text. */
interface Address {
  toString(): string;
}

/** Never compare the paths of URIs: on Windows one may begin with `/C:` and the other with `/c:`. */
export const isSameUri = (a: Address | undefined, b: Address | undefined): boolean =>
  !!a && !!b && withoutEndSlash(normalUri(a.toString())) === withoutEndSlash(normalUri(b.toString()));

export const nameOf = (uri: string): string => Utils.basename(URI.parse(uri));

/** True of the same file, and of one in that folder. */
export const isWithin = (uri: string, other: string): boolean => uri === other || uri.startsWith(`${withoutEndSlash(other)}/`);

/** `isWithin` for many at once, in a time that does not grow with their number. None may end in a slash. */
export function isWithinAny(uri: string, others: ReadonlySet<string>): boolean {
  for (let end = uri.length; end > 0; end = uri.lastIndexOf('/', end - 1)) if (others.has(uri.slice(0, end))) return true;
  return false;
}

export interface Move {
  readonly from: string;
  readonly to: string;
}

/** Where a file is once these files and folders have moved. */
export function afterMoves(uri: string, moves: readonly Move[]): string {
  const move = moves.find(({ from }) => isWithin(uri, from));
  return move ? move.to + uri.slice(move.from.length) : uri;
}
