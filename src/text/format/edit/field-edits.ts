import type { Tile } from '../../../model';
import { fieldsOf, type TileField } from '../read/keys';
import { streamIdentity } from '../read/spelling';
import type { TileSource } from '../read/tiles';
import { isMerge, type Entry } from '../yaml/tree';
import { editCollection, editValue, type Addition } from './collection-edits';
import { isDefault, type Notation } from './notation';
import type { TextEdit } from './text-edit';

/** Edits only the fields of a tile that differ, so that the rest keep their spelling, their comments and even their errors. */
export function editFields(text: string, source: TileSource, to: Tile, notation: Notation, rewrite?: TileField): TextEdit[] {
  const {
    tile: from,
    entry: { value: mapping },
  } = source;
  if (!from || mapping.kind !== 'mapping') return [];
  const changes = { removed: new Set<Entry>(), added: [] as Addition[], inner: [] as TextEdit[], leavesComments: () => true };
  // A default is written out where `<<` would otherwise supply something else.
  const merges = mapping.entries.some(isMerge);
  let previous: Entry | undefined;

  for (const field of new Set([...fieldsOf(to.type), ...fieldsOf(from.type)])) {
    const own = mapping.entries.find((entry) => entry === source.fields[field]);
    const value = notation.field(to, field);
    const isForeign = !fieldsOf(to.type).includes(field);
    if (field === rewrite || isForeign || !sameField(notation, from, to, field)) {
      for (const stray of own ? straysAfter(mapping.entries, own) : []) changes.removed.add(stray);
      if (isForeign || (isDefault(to, field) && !merges)) {
        if (own) changes.removed.add(own);
        continue;
      }
      if (own) changes.inner.push(...editValue(text, mapping, own, value));
      else changes.added.push({ after: previous ?? mapping.entries.findLast(isMerge), text: notation.pair(field, value) });
    }
    previous = own ?? previous;
  }
  return editCollection(text, mapping, changes);
}

/** The `5` of `value: 1,5` reads as a key of its own, and goes with the value that it was meant to be part of. */
function straysAfter(entries: readonly Entry[], own: Entry): Entry[] {
  const next = entries[entries.indexOf(own) + 1];
  return next?.bare && next.start === own.end + 1 ? [next, ...straysAfter(entries, next)] : [];
}

/**
 * Stream names that differ only in case count as the same, since the board's spelling comes from the tests and need not be
 * the text's.
 */
function sameField(notation: Notation, from: Tile, to: Tile, field: TileField): boolean {
  const before = notation.field(from, field);
  const after = notation.field(to, field);
  const keepsCase = field === 'file' || field === 'label' || field === 'set';
  return keepsCase ? before === after : streamIdentity(before) === streamIdentity(after);
}
