import { groupedBy } from '../../base';
import { cellName, cellOf, type Cell, type Note } from '../../model';
import { CHANGE_KINDS } from './diff';

export interface NoteChange {
  readonly kind: (typeof CHANGE_KINDS)[number];
  /** Missing for a note that was added, as `to` is for one that was removed. */
  readonly from?: Cell;
  readonly to?: Cell;
  readonly text: string;
}

const placeOf = (note: Note): string => `${cellName(note)} ${note.fixed}`;
const contentOf = ({ text, fixed }: Note): string => `${fixed} ${text}`;

function missingFrom(others: readonly Note[], notes: readonly Note[]): Note[] {
  const texts = new Map(others.map((note) => [placeOf(note), note.text]));
  return notes.filter((note) => texts.get(placeOf(note)) !== note.text);
}

/** A note has moved if its text has gone from one cell and come to another. */
export function noteChangesBetween(before: readonly Note[], after: readonly Note[]): NoteChange[] {
  const gone = missingFrom(after, before);
  const goneByContent = groupedBy(gone.toReversed(), contentOf);
  const come = missingFrom(before, after).map((to) => ({ to, movedFrom: goneByContent.get(contentOf(to))?.pop() }));
  const moved = new Set(come.map(({ movedFrom }) => movedFrom));
  const left = new Map(gone.filter((note) => !moved.has(note)).map((note) => [placeOf(note), note]));

  const changes = come.map(({ to, movedFrom }): NoteChange => {
    const cell = cellOf(to);
    const said = JSON.stringify(to.text);
    if (movedFrom)
      return {
        kind: 'moved',
        to: cell,
        from: cellOf(movedFrom),
        text: `Moved note ${said} from ${cellName(movedFrom)} to ${cellName(to)}`,
      };
    const old = left.get(placeOf(to));
    left.delete(placeOf(to));
    return old
      ? { kind: 'changed', from: cell, to: cell, text: `Changed note on ${cellName(to)}: ${JSON.stringify(old.text)} → ${said}` }
      : { kind: 'added', to: cell, text: `Added note ${said} on ${cellName(to)}` };
  });
  for (const note of left.values())
    changes.push({
      kind: 'removed',
      from: cellOf(note),
      text: `Removed note ${JSON.stringify(note.text)} from ${cellName(note)}`,
    });
  return CHANGE_KINDS.flatMap((kind) => changes.filter((change) => change.kind === kind));
}
