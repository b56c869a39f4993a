import type { Tile } from '../../board/tile';
import { streamIdentity } from '../read/spelling';
import { fieldsOf, type TileField, type TileSource } from '../read/tiles';
import { isMerge, type Entry, type Mapping } from '../yaml/tree';
import { indentAt, lineBreakOf } from './lines';
import { editMapping, type NewEntry } from './mapping-edits';
import { isDefault, type Notation } from './notation';
import { narrowed, replacement, type TextEdit } from './text-edit';

/** Edits only the fields of a tile that differ, so that the rest keep their spelling, their comments and even their errors. */
export function editFields(text: string, source: TileSource, to: Tile, notation: Notation, rewrite?: TileField): TextEdit[] {
  const {
    tile: from,
    entry: { value: mapping },
  } = source;
  if (!from || mapping.kind !== 'mapping') return [];
  const changes = { removed: new Set<Entry>(), added: [] as NewEntry[], inner: [] as TextEdit[] };
  // A default is written out where `<<` would otherwise supply something else.
  const merges = mapping.entries.some(isMerge);
  let previous: Entry | undefined;

  for (const field of new Set([...fieldsOf(to.type), ...fieldsOf(from.type)])) {
    const own = mapping.entries.find((entry) => entry === source.fields[field]);
    const value = notation.field(to, field);
    if (field === rewrite || !sameField(notation, from, to, field)) {
      if (isDefault(to, field) && !merges) {
        if (own) changes.removed.add(own);
        continue;
      }
      if (own) changes.inner.push(...editValue(text, mapping, own, value));
      else changes.added.push({ after: previous ?? mapping.entries.findLast(isMerge), text: notation.pair(field, value) });
    }
    previous = own ?? previous;
  }
  return editMapping(text, mapping, changes);
}

/** The board spells a stream as its tests do, which is no reason to respell it in the text. */
function sameField(notation: Notation, from: Tile, to: Tile, field: TileField): boolean {
  const [before, after] = [notation.field(from, field), notation.field(to, field)];
  return field === 'file' ? before === after : streamIdentity(before) === streamIdentity(after);
}

/** Comments inside a value that spans lines are kept, below its new text. */
function editValue(text: string, mapping: Mapping, { key, value }: Entry, written: string): TextEdit[] {
  const old = text.slice(key.end, value.end);
  if (value.start < value.end && !/[\r\n]/.test(old)) return narrowed(text, replacement(value, written));
  const newLine = lineBreakOf(text) + indentAt(text, key.start);
  const comments = (old.match(/(?<=\s)#.*/g) ?? []).map((comment) => newLine + comment).join('');
  const gap = comments && mapping.flow ? newLine : text[value.end] === '#' ? ' ' : '';
  return [{ start: key.end, end: value.end, text: `: ${written}${comments}${gap}` }];
}
