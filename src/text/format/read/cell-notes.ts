import {
  cellId,
  cellName,
  cleanNote,
  readingOrder,
  SIZE_LIMITS,
  TOO_MANY_NOTES,
  whyNotNote,
  type Cell,
  type Note,
} from '../../../model';
import type { Entry, Node } from '../yaml/tree';
import type { Reader } from './reader';

/** An entry under `notes`. Its text is empty if it has none, or that cannot be read. */
export interface NoteSource extends Cell {
  readonly text: string;
  readonly entry: Entry;
}

export function readNotes(reader: Reader, node: Node | undefined): NoteSource[] {
  const entries = reader.entries(node, '0,-2: carry chain');
  const excess = entries[SIZE_LIMITS.notes];
  if (excess) reader.report(excess.key, 'too-large', TOO_MANY_NOTES);
  const notes = new Map<number, NoteSource>();
  for (const entry of entries.slice(0, SIZE_LIMITS.notes)) {
    const cell = reader.cell(entry.key);
    if (!cell) continue;
    if (notes.has(cellId(cell)))
      reader.report(entry.key, 'duplicate-cell', `There is already a note on ${cellName(cell)}. Keep one.`);
    else notes.set(cellId(cell), { ...cell, entry, text: readText(reader, entry.value) });
  }
  return [...notes.values()];
}

function readText(reader: Reader, node: Node): string {
  const text = cleanNote(reader.text(node) ?? '');
  const fault = whyNotNote(text);
  if (fault) reader.report(node, 'too-large', fault);
  return fault ? '' : text;
}

/** Those that have a text, in reading order. */
export const notesFrom = (sources: readonly NoteSource[], fixed = false): Note[] =>
  sources.flatMap(({ q, r, text }) => (text ? { q, r, text, fixed } : [])).sort(readingOrder);
