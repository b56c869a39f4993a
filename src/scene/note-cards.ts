import { cellId, cellOf, neighbour, sameCell, type Cell, type Note, type Port } from '../model';
import { between, centreOf, shifted, SQUARE, touches, type Box } from './geometry';
import type { Painter } from './painter';
import { firstLines, wrapped } from './text-fitting';

const CARD = { width: 76, columns: 13, mostLines: 5, lineHeight: 11.5, size: 9.5, padding: 2.5 };
/** The neighbours to try, those above and below before those in line with a row of tiles. */
const SIDES: readonly Port[] = [0, 5, 2, 3, 1, 4];

export interface NoteCard {
  readonly note: Note;
  /** The cell that shows its text: its own if that is free, else a free one beside it, if there is any. */
  readonly at?: Cell;
}

/** Finds each note a cell where it hides no tile and no other note. */
export function noteCards(notes: readonly Note[], isOccupied: (cell: Cell) => boolean): NoteCard[] {
  const taken = new Set<number>();
  function take(cells: readonly Cell[]): Cell | undefined {
    const free = cells.find((cell) => !isOccupied(cell) && !taken.has(cellId(cell)));
    if (free) taken.add(cellId(free));
    return free;
  }
  const atHome = notes.map((note) => take([cellOf(note)]));
  return notes.map((note, index) => ({ note, at: atHome[index] ?? take(SIDES.map((port) => neighbour(note, port))) }));
}

export const cellsOfCards = (cards: readonly NoteCard[]): Cell[] => cards.map(({ note, at }) => at ?? note);

export const showsWholeNote = ({ note, at }: NoteCard): boolean =>
  !!at && wrapped(note.text, CARD.columns).length <= CARD.mostLines;

const isAway = ({ note, at }: NoteCard): boolean => !at || !sameCell(at, note);

/** Goes under the tiles. A card that is not on its note's cell has a line to it. */
export function drawNoteCards(painter: Painter, cards: readonly NoteCard[], box: Box, withText: boolean): void {
  const shown = cards.flatMap(({ note, at }) => {
    if (!at || !(touches(box, at) || touches(box, note))) return [];
    const lines = withText ? firstLines(wrapped(note.text, CARD.columns), CARD.mostLines) : ['', ''];
    return { note, at, lines, centre: centreOf(at) };
  });
  painter.shapes({ stroke: 'source', width: 1.2 }, (pen) => {
    for (const { note, centre } of shown.filter(isAway)) pen.line(between(centreOf(note), centre, 0.3), centre);
  });
  const outlines = shown.map(({ lines, centre }) =>
    SQUARE.map(({ x, y }) => shifted(centre, (x * CARD.width) / 2, y * ((lines.length * CARD.lineHeight) / 2 + CARD.padding))),
  );
  for (const style of [
    { fill: 'background', stroke: 'source' },
    { fill: 'source', opacity: 0.1 },
  ] as const)
    painter.shapes(style, (pen) => outlines.forEach((outline) => pen.polygon(outline)));
  if (!withText) return;
  for (const { lines, centre } of shown) {
    lines.forEach((line, index) => {
      const at = shifted(centre, 0, (index - (lines.length - 1) / 2) * CARD.lineHeight);
      painter.text(line, at, { ink: 'text', size: CARD.size, maxWidth: CARD.width - 2 * CARD.padding });
    });
  }
}
