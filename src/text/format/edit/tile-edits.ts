import { cellId, readingOrder, sameCell, type Cell, type TileChange } from '../../../model';
import type { Span } from '../problem';
import type { PuzzleFile } from '../read/file';
import type { TileSource } from '../read/tiles';
import type { Entry } from '../yaml/tree';
import { editCollection } from './collection-edits';
import { editFields } from './field-edits';
import { indentAt, lineBreakOf, lineEnd } from './lines';
import type { Notation } from './notation';
import { addSection } from './sections';
import { applyEdits, insertion, narrowed, replacement, type TextEdit } from './text-edit';

export type TileSection = 'tiles' | 'fixed';

/** A change may bring the text for its new tile: the value, and a comment that goes after it where there is room for one. */
export interface TextChange extends TileChange {
  readonly written?: { readonly value: string; readonly comment: string };
  /** A removed tile leaves its comments behind, unless this is set. */
  readonly takesComments?: boolean;
}

/** The first tile on each cell: a later one is an error, and is not on the board. */
export function sourcesByCell(sources: readonly TileSource[]): Map<number, TileSource> {
  return new Map(sources.toReversed().map((source) => [cellId(source), source]));
}

/** The edits for a set of changes, in a file where no changed tile shares text with another. */
export function editTiles(
  file: PuzzleFile,
  section: TileSection,
  changes: readonly TextChange[],
  notation: Notation,
): TextEdit[] {
  const { text } = file;
  const mapping = file.sections[section]?.value;
  const newEntry = ({ to, written }: TextChange, inBraces: boolean): (Cell & { text: string })[] => {
    if (!to) return [];
    const value = written ? written.value + (inBraces ? '' : written.comment) : notation.tile(to);
    return [{ q: to.q, r: to.r, text: `${notation.cell(to, inBraces)}: ${value}` }];
  };
  // An empty `{}` gives way to one tile a line, unless it holds comments.
  if (mapping?.kind !== 'mapping' || (mapping.entries.length === 0 && !text.slice(mapping.start, mapping.end).includes('#'))) {
    const inBraces = file.tree.root?.kind === 'mapping' && file.tree.root.flow;
    const entries = changes
      .flatMap((change) => newEntry(change, inBraces))
      .sort(readingOrder)
      .map((entry) => entry.text);
    return entries.length > 0 ? firstEntries(file, section, entries, notation) : [];
  }

  const sources = sourcesByCell(file[section]);
  const keepsOrder = staysInOrder(file[section], changes);
  const removed = new Set<Entry>();
  const leavingComments = new Set<Span>();
  const inner = [] as TextEdit[];
  const arrivals = [] as (Cell & { text: string })[];
  const renamed = new Map<Entry, Cell>();
  for (const change of changes) {
    const { from, to, rewrite } = change;
    const source = from && sources.get(cellId(from));
    if (!source || !to) {
      if (source) removed.add(source.entry);
      if (source && !change.takesComments) leavingComments.add(source.entry);
      arrivals.push(...newEntry(change, mapping.flow));
      continue;
    }
    const { entry } = source;
    const edits = editFields(text, source, to, notation, rewrite);
    if (!sameCell(source, to)) edits.push(...narrowed(text, replacement(entry.key, notation.cell(to, mapping.flow))));
    if (keepsOrder || sameCell(source, to)) {
      inner.push(...edits);
      renamed.set(entry, to);
    } else {
      // A tile takes the comment at the end of its line along.
      const span = { start: entry.start, end: mapping.flow ? entry.end : lineEnd(text, entry.end) };
      removed.add(entry);
      arrivals.push({ q: to.q, r: to.r, text: applyEdits(text, edits, span) });
    }
  }

  // What `<<` brings in is written elsewhere.
  const own = new Set(mapping.entries);
  const staying = file[section].filter(({ entry }) => own.has(entry) && !removed.has(entry));
  let passed = 0;
  const added = arrivals.sort(readingOrder).map((arrival) => {
    for (let next = staying[passed]; next && readingOrder(renamed.get(next.entry) ?? next, arrival) < 0;)
      next = staying[++passed];
    return { after: staying[passed - 1]?.entry, text: arrival.text };
  });
  return editCollection(text, mapping, { removed, added, inner, leavesComments: (entry) => leavingComments.has(entry) });
}

/** True if every tile that moves still stands in reading order with the lines around it, so that only its key need change. */
function staysInOrder(sources: readonly TileSource[], changes: readonly TileChange[]): boolean {
  const moves = new Map(
    changes.flatMap(({ from, to }) => (from && to && !sameCell(from, to) ? [[cellId(from), to] as const] : [])),
  );
  return sources.every((source, index) => {
    const previous = sources[index - 1];
    if (!previous) return true;
    const before = moves.get(cellId(previous));
    const after = moves.get(cellId(source));
    return (!before && !after) || readingOrder(before ?? previous, after ?? source) <= 0;
  });
}

/** Fills a section that is empty, or adds it. */
export function firstEntries(
  file: PuzzleFile,
  section: TileSection | 'notes',
  entries: readonly string[],
  notation: Notation,
): TextEdit[] {
  const {
    text,
    tree: { root },
  } = file;
  const existing = file.sections[section];
  const lineBreak = lineBreakOf(text);
  const indent = root?.kind === 'mapping' ? indentAt(text, (existing ?? root.entries.at(-1) ?? root).start) : '';
  const lines = entries.map((entry) => `${lineBreak}${indent}  ${entry}`);

  if (root?.kind === 'mapping' && root.flow) {
    const value = indent ? `{${lines.join(',')}${lineBreak}${indent}}` : `{ ${entries.join(', ')} }`;
    return existing ? [replacement(existing.value, value)] : addSection(file, section, value, notation);
  }
  if (!existing) return addSection(file, section, lines.join(''), notation);
  const { start, end } = existing.value;
  const emptied = start < end ? [{ start: text[start - 1] === ' ' ? start - 1 : start, end, text: '' }] : [];
  return [...emptied, insertion(lineEnd(text, end), lines.join(''))];
}
