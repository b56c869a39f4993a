import { cleanLabel } from '../../../model';
import { entriesOf, type Entry, type Node } from '../yaml/tree';
import type { PuzzleFile } from './file';
import { ALLOWANCE_KEYS, FILE_FORM, TILE_KEYS, type Form, type Key, type Keys } from './keys';
import { keyIdentity, streamIdentity, TYPE_WORDS, Words } from './spelling';

/** The keys and list indexes that lead to a place in a file. */
export type Path = readonly (string | number)[];

/** As far as a path leads: the node there, the entry that holds it, and the steps that are left. */
interface PathEnd {
  readonly node: Node | undefined;
  readonly parent?: Node;
  readonly entry?: Entry;
  readonly rest: Path;
}

export const keysOf = (form: Form | undefined): Keys | undefined =>
  form?.kind === 'keys' ? form.keys : form?.kind === 'tile' ? TILE_KEYS : undefined;

/** The key that a word stands for in a mapping of some form, with its clean name. */
export function keyIn(form: Form | undefined, word: string): (Key & { readonly name: string }) | undefined {
  const keys = keysOf(form);
  const name = keys && (keys === ALLOWANCE_KEYS ? TYPE_WORDS : Words.naming(keys)).meaningOf(word);
  const key = name === undefined ? undefined : keys?.[name];
  return key && name ? { ...key, name } : undefined;
}

/** The form of what stands under a key or an index. */
export function formUnder(form: Form | undefined, step: string | number): Form | undefined {
  // One item may stand without brackets.
  if (form?.kind === 'list') return typeof step === 'number' ? form.of : formUnder(form.of, step);
  if (form?.kind === 'ports') return { kind: typeof step === 'number' ? 'port' : 'stream' };
  if (typeof step === 'number') return undefined;
  if (form?.kind === 'streams') return form.of;
  if (form?.kind === 'settings') return { kind: 'number' };
  if (form?.kind === 'notes') return { kind: 'text' };
  return form?.kind === 'tiles' ? { kind: 'tile' } : keyIn(form, step)?.form;
}

export const formAt = (path: Path): Form | undefined => path.reduce(formUnder, FILE_FORM);

/** What makes two keys of a mapping the same. */
export const identityIn =
  (form: Form | undefined) =>
  (word: string): string => {
    if (form?.kind === 'settings') return cleanLabel(word);
    return form?.kind === 'streams' ? streamIdentity(word) : (keyIn(form, word)?.name ?? keyIdentity(word));
  };

/**
 * Follows a path as far as the file has it. Unless `throughAliases` is set, it stops at an alias and ignores what `<<` brings
 * in, since that text stands elsewhere.
 */
export function followPath({ tree }: Pick<PuzzleFile, 'tree'>, path: Path, throughAliases = false): PathEnd {
  let reach: PathEnd = { node: tree.root, rest: path };
  for (const [depth, step] of path.entries()) {
    const { node: parent } = reach;
    const identity = identityIn(formAt(path.slice(0, depth)));
    const wanted = identity(String(step));
    const entries = parent?.kind !== 'mapping' ? [] : throughAliases ? entriesOf(parent, identity) : parent.entries;
    const entry =
      typeof step === 'string' ? entries.find(({ key }) => key.kind === 'scalar' && identity(key.text) === wanted) : undefined;
    const node = parent?.kind === 'list' && typeof step === 'number' ? parent.items[step] : entry?.value;
    if (!node || (parent?.alias && !throughAliases)) break;
    reach = { node, parent, entry, rest: path.slice(depth + 1) };
  }
  return reach;
}
