import type { Span } from '../problem';
import type { List, Mapping } from '../yaml/tree';
import { indentAt, lineBreakOf, lineEnd, lineStart, previousLineEnd } from './lines';
import { applyEdits, insertion, inTextOrder, narrowed, replacement, type TextEdit } from './text-edit';

export interface Addition {
  /** The entry or item that it follows, which stays. Without one it goes first. */
  readonly after: Span | undefined;
  /** `key: value`, or an item. In block style a comment may follow. */
  readonly text: string;
}

export interface Changes {
  readonly removed: ReadonlySet<Span>;
  readonly added: readonly Addition[];
  /** Edits within entries that stay. */
  readonly inner: readonly TextEdit[];
  /** Whether the comments on a removed entry's lines stay behind. */
  readonly leavesComments: (removed: Span) => boolean;
}

export const inBrackets = (text: string, collection: Mapping | List): boolean =>
  collection.kind === 'mapping' ? collection.flow : text[collection.start] === '[';

/** Adds and removes entries or items in the collection's own style, and leaves every other character as it is. */
export function editCollection(text: string, collection: Mapping | List, wanted: Partial<Changes>): TextEdit[] {
  const changes = { removed: new Set<Span>(), added: [], inner: [], leavesComments: () => false, ...wanted };
  if (changes.removed.size === 0 && changes.added.length === 0) return [...changes.inner];
  const children = collection.kind === 'mapping' ? collection.entries : collection.items;
  if (inBrackets(text, collection)) return editFlow(text, collection, children, changes);
  return editBlock(text, collection, children, changes);
}

/** A string begins where a value may, and does not end inside a word. So the quote in `it's` neither opens nor closes one. */
const STRING_OR_COMMENT =
  /(?=["'])(?<=(?:^|[:,[{?-])\s*(?:[&!]\S*\s+)?)(?:"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\r\n]|'')*')(?![\p{L}\p{N}])|(?<=\s)(#.*)/gmu;

export const commentsIn = (written: string, separator: string): string =>
  [...written.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) => (comment ? separator + comment : [])).join('');

/**
 * Edits a collection in block style. A line is added or removed with the break before it, so a last line without a newline is
 * no special case.
 */
function editBlock(
  text: string,
  collection: Mapping | List,
  children: readonly Span[],
  { removed, added, inner, leavesComments }: Changes,
): TextEdit[] {
  const dash = collection.kind === 'list' ? '- ' : '';
  const startOf = (child: Span): number => (dash ? text.lastIndexOf('-', child.start - 1) : child.start);
  const lineOfFirst = text.slice(lineStart(text, collection.start), collection.start);
  // The first line of the file has no break before it, and the first entry of a list's item shares its line with the dash.
  const sharesLine = /^\s*-\s+$/.test(lineOfFirst);
  const firstOwnsNoBreak = sharesLine || previousLineEnd(text, collection.start) <= 0;
  const newLine = lineBreakOf(text) + (sharesLine ? ' '.repeat(lineOfFirst.length) : indentAt(text, collection.start));

  const removals = [...removed].map((child) => {
    const end = lineEnd(text, child.end);
    const kept = leavesComments(child) ? commentsIn(text.slice(child.start, end), newLine) : '';
    if (child !== children[0] || !firstOwnsNoBreak) return { start: previousLineEnd(text, startOf(child)), end, text: kept };
    return {
      start: collection.start,
      end: end + (/^\s*/.exec(text.slice(end, children[1]?.start ?? end))?.[0].length ?? 0),
      text: kept && kept.slice(newLine.length) + newLine,
    };
  });
  const additions = added.map(({ after, text: child }) => {
    if (after) return insertion(lineEnd(text, after.end), newLine + dash + child);
    if (firstOwnsNoBreak) return insertion(collection.start, dash + child + newLine);
    return insertion(previousLineEnd(text, collection.start), newLine + dash + child);
  });
  return [...inner, ...additions, ...removals];
}

/** Comments inside a value that spans lines are kept, below its new text. */
export function editValue(
  text: string,
  mapping: Mapping,
  { key, value }: Mapping['entries'][number],
  written: string,
): TextEdit[] {
  const old = text.slice(key.end, value.end);
  const isBlock = /[\r\n]/.test(written);
  if (value.start < value.end && !isBlock && !/[\r\n]/.test(old)) return narrowed(text, replacement(value, written));
  const newLine = lineBreakOf(text) + ' '.repeat(key.start - lineStart(text, key.start));
  // After a block of text, a comment on the same line would become part of it.
  const end = isBlock ? lineEnd(text, value.end) : value.end;
  const outside = value.kind === 'scalar' ? text.slice(key.end, value.start) + text.slice(value.end, end) : old;
  const comments = commentsIn(outside, newLine);
  const gap = comments && mapping.flow ? newLine : text[end] === '#' ? ' ' : '';
  return [{ start: key.end, end, text: `:${/^[\r\n]/.test(written) ? '' : ' '}${written}${comments}${gap}` }];
}

const UP_TO_COMMA = /^(?:\s|#.*(?!.))*,/;

/** Splits the text between the brackets at its commas, changes the list of pieces, and joins them again. */
function editFlow(
  text: string,
  collection: Span,
  entries: readonly Span[],
  { removed, added, inner, leavesComments }: Changes,
): TextEdit[] {
  let offset = collection.start + 1;
  let trailingComma = false;
  const pieces = entries.map((entry, index) => {
    const lead = text.slice(offset, entry.start);
    const comma = UP_TO_COMMA.exec(text.slice(entry.end, entries[index + 1]?.start ?? collection.end))?.[0] ?? '';
    offset = entry.end + comma.length;
    trailingComma = comma !== '';
    return { entry, lead, trail: comma.slice(0, -1) };
  });
  const closing = { lead: text.slice(offset, collection.end - 1) };

  const ownLine = pieces.findLast(({ lead }) => /[\r\n]/.test(lead));
  const newLine = ownLine && lineBreakOf(text) + indentAt(text, ownLine.entry.start);
  const between = newLine ?? (pieces.length > 1 && pieces.at(-1)?.lead === '' ? '' : ' ');
  const opening = pieces[0]?.lead.includes('#') ? between : (pieces[0]?.lead ?? (text[collection.start] === '{' ? ' ' : ''));

  const additions = new Map<Span | undefined, string[]>();
  for (const { after, text: entry } of added) if (!additions.get(after)?.push(entry)) additions.set(after, [entry]);
  const unmade = inTextOrder(inner).reverse();
  const items: string[] = [];
  let comments = '';
  /**
   * The text before an item, with the comments of any removed items before it. An item keeps its `own` spacing unless it has
   * become, or stopped being, the first.
   */
  const spaced = (own: string | undefined, isFirst: boolean): string => {
    const lead =
      own !== undefined && (own.includes('#') || isFirst === (items.length === 0)) ? own : items.length === 0 ? opening : between;
    const result = withComments(comments, lead);
    comments = '';
    return result;
  };
  /**
   * Writes the additions that follow an entry. A comment that ends the entry's line is held in `next.lead`, and is moved in
   * front of them to stay on that line.
   */
  const addAfter = (entry: Span | undefined, next: { lead: string }): void => {
    const [remark = ''] = (additions.has(entry) && /^[ \t]*#.*/.exec(next.lead)) || [];
    if (remark) {
      comments = remark + (newLine ?? lineBreakOf(text) + next.lead.replace(/^[^]*[\r\n]/, ''));
      next.lead = next.lead.slice(remark.length);
    }
    for (const addition of additions.get(entry) ?? []) items.push(spaced(undefined, false) + addition);
  };

  addAfter(undefined, pieces[0] ?? closing);
  pieces.forEach(({ entry, lead, trail }, index) => {
    if (removed.has(entry)) {
      for (const gap of [lead, leavesComments(entry) ? commentsWithin(text, entry) : '', trail])
        if (gap.includes('#')) comments = withComments(comments, gap);
      return;
    }
    const edits = unmade.splice(unmade.findLastIndex((edit) => edit.start > entry.end) + 1).reverse();
    items.push(spaced(lead, index === 0) + applyEdits(text, edits, entry) + trail);
    addAfter(entry, pieces[index + 1] ?? closing);
  });

  const end = withComments(
    comments,
    entries.length === 0 && !closing.lead && text[collection.start] === '{' ? ' ' : closing.lead,
  );
  const body = items.length === 0 && !end.trim() ? '' : items.join(',') + (trailingComma && items.length > 0 ? ',' : '') + end;
  return narrowed(text, replacement({ start: collection.start + 1, end: collection.end - 1 }, body));
}

/**
 * Joins comments, which end with a line break and an indent, to the gap after them. If the gap begins with a break, only that
 * break is kept.
 */
function withComments(comments: string, gap: string): string {
  if (!comments) return gap;
  return /^[ \t]*[\r\n]/.test(gap) ? comments.trimEnd() + gap : comments + gap.trimStart();
}

/** As a gap between items, each comment on a line of its own. */
function commentsWithin(text: string, entry: Span): string {
  const written = text.slice(entry.start, entry.end);
  if (!written.includes('#')) return '';
  const newLine = lineBreakOf(text) + indentAt(text, entry.start);
  return commentsIn(written, newLine) + newLine;
}
