import type { Entry, Mapping } from '../yaml/tree';
import { indentAt, lineBreakOf, lineEnd, previousLineEnd } from './lines';
import { applyEdits, insertion, narrowed, replacement, type TextEdit } from './text-edit';

export interface NewEntry {
  /** The entry that it follows, which stays. Without one it goes first. */
  readonly after: Entry | undefined;
  /** `key: value`. In block style a comment may follow. */
  readonly text: string;
}

export interface MappingChanges {
  readonly removed: ReadonlySet<Entry>;
  readonly added: readonly NewEntry[];
  /** Edits within entries that stay. */
  readonly inner: readonly TextEdit[];
}

/** Adds and removes entries in the mapping's own style, and leaves every other character as it is. */
export function editMapping(text: string, mapping: Mapping, changes: MappingChanges): TextEdit[] {
  if (changes.removed.size === 0 && changes.added.length === 0) return [...changes.inner];
  return mapping.flow ? editFlow(text, mapping, changes) : editBlock(text, mapping, changes);
}

/** A line is taken to own the break before it, so that a last line without a newline needs no care. */
function editBlock(text: string, mapping: Mapping, { removed, added, inner }: MappingChanges): TextEdit[] {
  const newLine = lineBreakOf(text) + indentAt(text, mapping.start);
  const removals = [...removed].map((entry) => ({
    start: previousLineEnd(text, entry.start),
    end: lineEnd(text, entry.end),
    text: '',
  }));
  const additions = added.map(({ after, text: entry }) =>
    insertion(after ? lineEnd(text, after.end) : previousLineEnd(text, mapping.start), newLine + entry),
  );
  return [...inner, ...additions, ...removals];
}

const UP_TO_COMMA = /^(?:\s|#.*(?!.))*,/;

/** Splits the text between the braces at its commas, changes the list of pieces, and joins them again. */
function editFlow(text: string, mapping: Mapping, { removed, added, inner }: MappingChanges): TextEdit[] {
  const { entries } = mapping;
  let offset = mapping.start + 1;
  let trailingComma = false;
  const pieces = entries.map((entry, index) => {
    const lead = text.slice(offset, entry.start);
    const comma = UP_TO_COMMA.exec(text.slice(entry.end, entries[index + 1]?.start ?? mapping.end))?.[0] ?? '';
    offset = entry.end + comma.length;
    trailingComma = comma !== '';
    return { entry, lead, trail: comma.slice(0, -1) };
  });
  const closing = text.slice(offset, mapping.end - 1);

  const ownLine = pieces.findLast(({ lead }) => /[\r\n]/.test(lead));
  const newLine = ownLine && lineBreakOf(text) + indentAt(text, ownLine.entry.start);
  const between = newLine ?? (pieces.length > 1 && pieces.at(-1)?.lead === '' ? '' : ' ');
  const opening = pieces[0]?.lead.includes('#') ? between : (pieces[0]?.lead ?? ' ');

  const items: string[] = [];
  let comments = '';
  /** The space before an item: its own, unless it has become or ceased to be the first, with the comments of removed ones. */
  const spaced = (own: string | undefined, isFirst: boolean): string => {
    const lead =
      own !== undefined && (own.includes('#') || isFirst === (items.length === 0)) ? own : items.length === 0 ? opening : between;
    const result = withComments(comments, lead);
    comments = '';
    return result;
  };
  const addAfter = (entry: Entry | undefined): void => {
    for (const addition of added) if (addition.after === entry) items.push(spaced(undefined, false) + addition.text);
  };

  addAfter(undefined);
  pieces.forEach(({ entry, lead, trail }, index) => {
    if (removed.has(entry)) {
      for (const gap of [lead, trail]) if (gap.includes('#')) comments = withComments(comments, gap);
      return;
    }
    const edits = inner.filter((edit) => edit.start >= entry.start && edit.end <= entry.end);
    items.push(spaced(lead, index === 0) + applyEdits(text, edits, entry) + trail);
    addAfter(entry);
  });

  const end = withComments(comments, entries.length === 0 && !closing.trim() ? ' ' : closing);
  const body = items.length === 0 && !end.trim() ? '' : items.join(',') + (trailingComma && items.length > 0 ? ',' : '') + end;
  return narrowed(text, replacement(mapping, `{${body}}`));
}

/** `comments` ends with a line break and an indent, which the gap's own replace if it begins with a break. */
function withComments(comments: string, gap: string): string {
  if (!comments) return gap;
  return /^[ \t]*[\r\n]/.test(gap) ? comments.trimEnd() + gap : comments + gap.trimStart();
}
