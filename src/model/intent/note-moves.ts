import { cellId, cellName, sameCell, type Cell } from '../board/hex';
import type { Note } from '../board/note';
import { gridOf } from '../board/tile';
import type { TileChange } from './intent';

/** Where each of the file's own notes goes along with the tile on its cell, by the `cellId` that it leaves. */
export function noteMoves(notes: readonly Note[], changes: readonly TileChange[]): Map<number, Cell> {
  const own = gridOf(notes.filter(({ fixed }) => !fixed));
  const moves = new Map<number, Cell>();
  if (own.size === 0) return moves;
  for (const { from, to } of changes) if (from && to && !sameCell(from, to) && own.has(cellId(from))) moves.set(cellId(from), to);
  return moves;
}

export function notesAfter(notes: readonly Note[], changes: readonly TileChange[]): readonly Note[] {
  const moves = noteMoves(notes, changes);
  if (moves.size === 0) return notes;
  return notes.map((note) => {
    const to = note.fixed ? undefined : moves.get(cellId(note));
    return to ? { ...note, q: to.q, r: to.r } : note;
  });
}

/** A file has one note on a cell, and neither of two may be lost. */
export function whyNotesClash(notes: readonly Note[], changes: readonly TileChange[]): string | undefined {
  const moves = noteMoves(notes, changes);
  if (moves.size === 0) return undefined;
  const targets = gridOf(moves.values());
  const inTheWay = notes.find((note) => !note.fixed && targets.has(cellId(note)) && !moves.has(cellId(note)));
  return inTheWay && `A tile would bring its note to ${cellName(inTheWay)}, which has one already.`;
}
