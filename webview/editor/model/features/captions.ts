import { batch, signal } from '@preact/signals-core';
import { sameCell, type Cell, type Note } from '../../../../src/model';
import type { NoteCard } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_AT_CURSOR } from '../state/selection';
import type { SomeActions } from './actions';

/** Labels and notes. They are typed in the property pane, to which these actions lead. */
export class Captions {
  readonly actions = {
    label: () => this.askForLabel(),
    note: () => this.askForNote(this.state.selection.cursor.value),
    removeNote: () => {
      if (!this.removeNote()) this.state.notice.tell('This file has no note on this cell.');
    },
  } satisfies SomeActions;

  /** The field that is to take the focus. The pane clears this once it has. */
  readonly wanted = signal<'label' | 'note' | undefined>(undefined);

  constructor(private readonly state: EditorState) {}

  /** The puzzle's comes before a solution's own. */
  notesOn(cell: Cell): Note[] {
    return (this.state.edits.editable.value?.notes ?? []).filter((note) => sameCell(note, cell));
  }

  /** The notes that belong to a cell, or are drawn on it. */
  cardsAt(cell: Cell): NoteCard[] {
    const cards = this.state.scenes.still.value?.notes ?? [];
    return cards.filter(({ note, at }) => sameCell(note, cell) || (at && sameCell(at, cell)));
  }

  /** False if the cursor's cell has no note of this file's. */
  removeNote(): boolean {
    const cell = this.state.selection.cursor.value;
    if (this.notesOn(cell).every(({ fixed }) => fixed)) return false;
    this.state.edits.editNote({ kind: 'setNote', cell, text: '' });
    return true;
  }

  /** Starts on the note that is drawn on a free cell, if there is one. */
  editCardAt(cell: Cell): void {
    const [card] = this.cardsAt(cell);
    if (card) this.askForNote(card.note);
  }

  private askForNote(cell: Cell): void {
    const { edits, notice, selection } = this.state;
    if (edits.lock) return notice.tell(edits.lock);
    batch(() => {
      selection.show(cell);
      this.wanted.value = 'note';
    });
  }

  private askForLabel(): void {
    const { edits, notice, selection } = this.state;
    if (selection.targetTiles.value.length === 0) return notice.tell(NO_TILE_AT_CURSOR);
    const outcome = edits.outcomeOf({ kind: 'setLabel', cells: selection.targets.value, label: '' });
    if ('refusal' in outcome) notice.tell(outcome.refusal);
    else this.wanted.value = 'label';
  }
}
