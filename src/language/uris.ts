import { URI, Utils } from 'vscode-uri';

/** `Files.resolve` for ids that are URIs. */
export function resolveUri(from: string, path: string): string {
  const uri = URI.parse(from);
  // A git: URI names its file in the query, so a new path alone would read the same file again.
  const base = uri.scheme === 'git' ? uri.with({ scheme: 'file', query: '' }) : uri;
  return Utils.resolvePath(Utils.dirname(base), path).toString();
}

/** A path that was relative to one file, as another file must write it. */
export function rebasedPath(path: string, from: string, to: string): string {
  const [target, here] = [URI.parse(resolveUri(from, path)), URI.parse(resolveUri(to, '.'))];
  if (target.scheme !== here.scheme || target.authority !== here.authority) return path;
  const [steps, folders] = [target, here].map((uri) => uri.path.split('/').filter(Boolean)) as [string[], string[]];
  let shared = 0;
  while (shared < folders.length && folders[shared] === steps[shared]) shared++;
  return [...folders.slice(shared).map(() => '..'), ...steps.slice(shared)].join('/');
}

/** Editors differ in which characters they escape. */
export const normalUri = (uri: string): string => URI.parse(uri).toString();

export const nameOf = (uri: string): string => Utils.basename(URI.parse(uri));

/** True of the same file, and of one in that folder. */
export const isWithin = (uri: string, other: string): boolean => uri === other || uri.startsWith(`${other}/`);
