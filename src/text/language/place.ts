import type { PuzzleFile } from '../format/read/file';
import { FILE_FORM, type Form } from '../format/read/keys';
import { formUnder, keyIn, type Path } from '../format/read/paths';
import type { TileSource } from '../format/read/tiles';
import { isMerge, touches, type Entry, type Mapping, type Node } from '../format/yaml/tree';

/** The innermost node at an offset, and what it means there. */
export interface Place {
  readonly node: Node;
  readonly isKey: boolean;
  /** What may stand in the node's place. For a key, the form of its mapping. */
  readonly form: Form | undefined;
  /** In clean spelling. For a key, the path of its mapping. */
  readonly path: Path;
  /** The nearest entry around the node, and the mapping that has it. */
  readonly entry?: Entry;
  readonly mapping?: Mapping;
  /** The tile whose text this is. */
  readonly source?: TileSource;
}

export function placeAt(file: PuzzleFile, offset: number): Place | undefined {
  const { root } = file.tree;
  let place: Place | undefined = root && { node: root, isKey: false, form: FILE_FORM, path: [] };
  for (let inner = place; inner; inner = inner.isKey ? undefined : within(file, inner, offset)) place = inner;
  return place && touches(place.node, offset) ? place : undefined;
}

function within(file: PuzzleFile, place: Place, offset: number): Place | undefined {
  const { node, form, path } = place;
  // One item may stand without brackets.
  if (form?.kind === 'list' && node.kind !== 'list') return { ...place, form: form.of, path: [...path, 0] };
  if (node.alias || node.kind === 'scalar') return undefined;
  if (node.kind === 'list') {
    const index = node.items.findLastIndex(({ start }) => start <= offset);
    const item = node.items[index];
    return item && touches(item, offset)
      ? { ...place, node: item, form: formUnder(form, index), path: [...path, index] }
      : undefined;
  }

  const entry = node.entries.findLast(({ start }) => start <= offset);
  if (!entry) return undefined;
  const tiles = form?.kind !== 'tiles' ? undefined : path[0] === 'fixed' ? file.fixed : file.tiles;
  const inEntry = { ...place, entry, mapping: node, source: tiles ? tiles.find((tile) => tile.entry === entry) : place.source };
  if (touches(entry.key, offset)) return { ...inEntry, node: entry.key, isKey: true };
  if (!touches(entry.value, offset)) return undefined;
  if (isMerge(entry)) return { ...inEntry, node: entry.value };
  const word = wordOf(entry.key);
  return { ...inEntry, node: entry.value, form: formUnder(form, word), path: [...path, keyIn(form, word)?.name ?? word] };
}

export const wordOf = (node: Node | undefined): string => (node?.kind === 'scalar' ? node.text.trim() : '');
