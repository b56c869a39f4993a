import { cellId, readingOrder, sameCell, type Cell } from '../../board/hex';
import type { TileChange } from '../../board/intent';
import { FORMAT, type PuzzleFile } from '../read/file';
import type { TileSource } from '../read/tiles';
import type { Entry, Mapping } from '../yaml/tree';
import { editFields } from './field-edits';
import { indentAt, lineBreakOf, lineEnd } from './lines';
import { editMapping } from './mapping-edits';
import type { Notation } from './notation';
import { applyEdits, insertion, narrowed, replacement, type TextEdit } from './text-edit';

interface Arrival extends Cell {
  readonly text: string;
}

/** The first of the player's tiles on each cell: a later one is an error, and is not on the board. */
export function sourcesByCell(file: PuzzleFile): Map<number, TileSource> {
  return new Map(file.tiles.toReversed().map((source) => [cellId(source), source]));
}

/** The edits for a set of changes, in a file where no changed tile shares text with another. */
export function editTiles(file: PuzzleFile, changes: readonly TileChange[], notation: Notation): TextEdit[] {
  const { text, sections } = file;
  const mapping = sections.tiles?.value;
  const rootInBraces = file.tree.root?.kind === 'mapping' && file.tree.root.flow;
  // An empty `{}` gives way to one tile a line, unless it holds comments.
  if (mapping?.kind !== 'mapping' || (mapping.entries.length === 0 && !text.slice(mapping.start, mapping.end).includes('#'))) {
    const tiles = changes.flatMap(({ to }) => to ?? []).sort(readingOrder);
    const entries = tiles.map((tile) => `${notation.cell(tile, rootInBraces)}: ${notation.tile(tile)}`);
    return entries.length > 0 ? firstTiles(file, entries, notation) : [];
  }

  const sources = sourcesByCell(file);
  const moves = changes.filter(({ from, to }) => from && to && !sameCell(from, to));
  const [removed, inner, arrivals] = [new Set<Entry>(), [] as TextEdit[], [] as Arrival[]];
  for (const { from, to, rewrite } of changes) {
    const source = from && sources.get(cellId(from));
    if (!source) {
      if (to) arrivals.push({ q: to.q, r: to.r, text: `${notation.cell(to, mapping.flow)}: ${notation.tile(to)}` });
    } else if (!to) {
      removed.add(source.entry);
    } else {
      const edits = editFields(text, source, to, notation, rewrite);
      if (!sameCell(source, to)) edits.push(...narrowed(text, replacement(source.entry.key, notation.cell(to, mapping.flow))));
      if (sameCell(source, to) || (moves.length === 1 && staysInOrder(file.tiles, source, to))) {
        inner.push(...edits);
      } else {
        removed.add(source.entry);
        arrivals.push({ q: to.q, r: to.r, text: movedText(text, mapping, source.entry, edits) });
      }
    }
  }

  const own = new Set(mapping.entries);
  const staying = file.tiles.filter(({ entry }) => own.has(entry) && !removed.has(entry));
  let passed = 0;
  const added = arrivals.sort(readingOrder).map((arrival) => {
    while (passed < staying.length && readingOrder(staying[passed] ?? arrival, arrival) < 0) passed++;
    return { after: staying[passed - 1]?.entry, text: arrival.text };
  });
  return editMapping(text, mapping, { removed, added, inner });
}

function staysInOrder(sources: readonly TileSource[], source: TileSource, to: Cell): boolean {
  const index = sources.indexOf(source);
  return readingOrder(sources[index - 1] ?? to, to) <= 0 && readingOrder(to, sources[index + 1] ?? to) <= 0;
}

/** A tile takes the comment at the end of its line along. */
function movedText(text: string, mapping: Mapping, entry: Entry, edits: readonly TextEdit[]): string {
  return applyEdits(text, edits, { start: entry.start, end: mapping.flow ? entry.end : lineEnd(text, entry.end) });
}

/** Fills a `tiles` key that is empty, or adds one, to a file that may itself be empty. */
function firstTiles(
  { text, tree: { root }, sections: { tiles } }: PuzzleFile,
  entries: readonly string[],
  notation: Notation,
): TextEdit[] {
  const lineBreak = lineBreakOf(text);
  const indent = root?.kind === 'mapping' ? indentAt(text, (tiles ?? root.entries.at(-1) ?? root).start) : '';
  const lines = entries.map((entry) => `${lineBreak}${indent}  ${entry}`);

  if (root?.kind !== 'mapping') {
    const content = `format: ${FORMAT}${lineBreak}tiles:${lines.join('')}${lineBreak}`;
    if (root && root.start < root.end) return [replacement(root, content)];
    return [insertion(text.length, (/(^\uFEFF?|[\r\n])$/.test(text) ? '' : lineBreak) + content)];
  }
  if (root.flow) {
    const value = indent ? `{${lines.join(',')}${lineBreak}${indent}}` : `{ ${entries.join(', ')} }`;
    if (tiles) return [replacement(tiles.value, value)];
    return editMapping(text, root, {
      removed: new Set(),
      inner: [],
      added: [{ after: root.entries.at(-1), text: notation.pair('tiles', value) }],
    });
  }
  if (!tiles)
    return editMapping(text, root, {
      removed: new Set(),
      inner: [],
      added: [{ after: root.entries.at(-1), text: `tiles:${lines.join('')}` }],
    });
  const { start, end } = tiles.value;
  const emptied = start < end ? [{ start: text[start - 1] === ' ' ? start - 1 : start, end, text: '' }] : [];
  return [...emptied, insertion(lineEnd(text, end), lines.join(''))];
}
