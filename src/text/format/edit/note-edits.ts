import { dequal } from 'dequal';
import {
  cellId,
  cleanNote,
  noteMoves,
  notesAfter,
  readingOrder,
  sameCell,
  SIZE_LIMITS,
  TOO_MANY_NOTES,
  whyNotNote,
  withinCoordinateLimit,
  type Cell,
  type Note,
  type NoteEdit,
  type TileChange,
} from '../../../model';
import { notesFrom } from '../read/cell-notes';
import type { PuzzleFile } from '../read/file';
import { isNull } from '../yaml/tree';
import { editCollection, editValue } from './collection-edits';
import type { Notation } from './notation';
import { plan, type EditPlan } from './plan';
import { narrowed, replacement, type TextEdit } from './text-edit';
import { firstEntries } from './tile-edits';
import { editPath } from './value-edits';

export function planNote(file: PuzzleFile, { cell, text: typed }: NoteEdit): EditPlan {
  const text = cleanNote(typed);
  const others = notesFrom(file.notes).filter((note) => !sameCell(note, cell));
  const refusal = text ? (whyNoRoom(cell, others.length) ?? whyNotNote(text)) : undefined;
  if (refusal) return { refusal };
  const wanted = text ? [...others, { q: cell.q, r: cell.r, text, fixed: false }] : others;
  return planNotes(file, wanted, (base, notation) =>
    text ? writing(base, cell, text, notation) : removal(base, cell, notation),
  );
}

function whyNoRoom(cell: Cell, others: number): string | undefined {
  if (!withinCoordinateLimit(cell)) return 'That cell is too far out.';
  return others < SIZE_LIMITS.notes ? undefined : TOO_MANY_NOTES;
}

/** Takes notes along with the tiles on their cells. Only their keys change, so each keeps its spelling and its comments. */
export function planNoteMoves(file: PuzzleFile, changes: readonly TileChange[]): EditPlan {
  const notes = notesFrom(file.notes);
  const moves = noteMoves(notes, changes);
  if (moves.size === 0) return { edits: [], result: file };
  return planNotes(file, notesAfter(notes, changes), ({ text, notes: sources, sections }, notation) => {
    const mapping = sections.notes?.value;
    const inBraces = mapping?.kind === 'mapping' && mapping.flow;
    return sources.flatMap((source) => {
      const to = moves.get(cellId(source));
      return to ? narrowed(text, replacement(source.entry.key, notation.cell(to, inBraces))) : [];
    });
  });
}

const duplicatesIn = ({ problems }: PuzzleFile): number => problems.filter(({ code }) => code === 'duplicate-cell').length;

function planNotes(
  file: PuzzleFile,
  wanted: readonly Note[],
  edits: (base: PuzzleFile, notation: Notation) => TextEdit[] | undefined,
): EditPlan {
  return plan(file, {
    spans: file.sections.notes ? [file.sections.notes] : [],
    edits,
    holds: (result) =>
      result.tiles.length === file.tiles.length &&
      duplicatesIn(result) <= duplicatesIn(file) &&
      dequal(notesFrom(result.notes), wanted.toSorted(readingOrder)),
  });
}

function writing(file: PuzzleFile, cell: Cell, text: string, notation: Notation): TextEdit[] | undefined {
  const { root } = file.tree;
  const mapping = file.sections.notes?.value;
  const entryIn = (inBraces: boolean): string => `${notation.cell(cell, inBraces)}: ${notation.word(text)}`;
  if (!mapping || isNull(mapping)) return firstEntries(file, 'notes', [entryIn(root?.kind === 'mapping' && root.flow)], notation);
  if (mapping.kind !== 'mapping') return undefined;
  const own = file.notes.filter(({ entry }) => mapping.start <= entry.start && entry.end <= mapping.end);
  const present = own.find((note) => sameCell(note, cell));
  if (present) return present.text === text ? [] : editValue(file.text, mapping, present.entry, notation.word(text));
  const after = own.findLast((note) => readingOrder(note, cell) < 0)?.entry;
  return editCollection(file.text, mapping, { added: [{ after, text: entryIn(mapping.flow) }] });
}

/** The section goes with its last note. */
function removal(file: PuzzleFile, cell: Cell, notation: Notation): TextEdit[] | undefined {
  const mapping = file.sections.notes?.value;
  const present = file.notes.find((note) => sameCell(note, cell));
  if (!present || mapping?.kind !== 'mapping') return [];
  const isBare = mapping.entries.length === 1 && !file.text.slice(file.sections.notes?.start, present.entry.start).includes('#');
  return isBare
    ? editPath(file, ['notes'], null, notation)
    : editCollection(file.text, mapping, { removed: new Set([present.entry]) });
}
