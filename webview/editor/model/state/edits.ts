import { computed, signal } from '@preact/signals-core';
import {
  cellId,
  cellsOf,
  decide,
  gridOf,
  isPuzzleEdit,
  withChanges,
  type Edit,
  type EditableBoard,
  type Intent,
  type Json,
  type NoteEdit,
  type Outcome,
  type PuzzleEdit,
  type TileChange,
} from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import type { EditorHost } from './host';
import type { Notice } from './notice';
import type { ShownBoard } from './shown-board';

export const INSIDE_A_PART = 'This is the inside of a custom tile. Open its file to change it.';
const LOCKED = {
  broken: 'The text has an error that must be mended first.',
  'read-only': 'This version of the file is read-only.',
};

export const keyEdit = (path: readonly (string | number)[], value: Json): PuzzleEdit => ({ kind: 'set', path, value });

export const asSent = (edit: Edit): Edit<number> =>
  !isPuzzleEdit(edit) && 'cells' in edit ? { ...edit, cells: edit.cells.map(cellId) } : edit;

function editableOf(view: BoardView): EditableBoard {
  const parts = new Map(view.partStreams);
  return {
    grid: gridOf(view.tiles),
    unreadable: gridOf(view.unreadable),
    notes: view.notes,
    isOnBoard: cellsOf(view.shape),
    limits: view.limits,
    usage: new Map(view.usage),
    testStreams: view.testStreams,
    isPart: view.isPart,
    partStreams: (tile) => parts.get(cellId(tile)),
  };
}

/** Sends edits to the host, and shows their changes at once. An edit is pending until the host has applied or refused it. */
export class Edits {
  private readonly pending = signal<readonly { number: number; changes: readonly TileChange[] }[]>([]);
  private sent = 0;
  private readonly confirmed = computed(() => this.board.view.value && editableOf(this.board.view.value));

  /** The host's board, with the pending edits on top. */
  readonly editable = computed(() => {
    const confirmed = this.confirmed.value;
    return confirmed && this.pending.value.reduce((editable, { changes }) => withChanges(editable, changes), confirmed);
  });
  readonly arePending = computed(() => this.pending.value.length > 0);

  constructor(
    private readonly host: EditorHost,
    private readonly board: ShownBoard,
    private readonly notice: Notice,
  ) {}

  /** Why the board in view cannot be changed, if it cannot. */
  get lock(): string | undefined {
    const access = this.board.view.value?.access ?? 'editable';
    if (this.board.isInsidePart.value) return INSIDE_A_PART;
    return access === 'editable' ? undefined : LOCKED[access];
  }

  outcomeOf(intent: Intent): Outcome {
    const editable = this.editable.value;
    if (!editable) return { changes: [] };
    const { lock } = this;
    return lock ? { refusal: lock } : decide(editable, intent);
  }

  /** Carries out an intent and gives its changes, or tells the player why not. */
  act(intent: Intent): readonly TileChange[] | undefined {
    const outcome = this.outcomeOf(intent);
    if ('refusal' in outcome) {
      this.notice.tell(outcome.refusal);
      return undefined;
    }
    if (outcome.changes.length > 0) this.send(intent, outcome.changes);
    return outcome.changes;
  }

  /** Only the host can judge an author's edit, so nothing is shown ahead of its answer. */
  editPuzzle(edit: PuzzleEdit): void {
    this.send(edit, []);
  }

  editNote(edit: NoteEdit): void {
    const { lock } = this;
    if (lock) this.notice.tell(lock);
    else this.send(edit, []);
  }

  setKey(path: readonly (string | number)[], value: Json): void {
    this.editPuzzle(keyEdit(path, value));
  }

  submit(edit: Edit): void {
    if (isPuzzleEdit(edit)) this.editPuzzle(edit);
    else if (edit.kind === 'setNote') this.editNote(edit);
    else this.act(edit);
  }

  /** The host has dealt with all edits up to this one. */
  settle(number: number): void {
    const left = this.pending.value.filter((edit) => edit.number > number);
    if (left.length < this.pending.value.length) this.pending.value = left;
  }

  private send(edit: Edit, changes: readonly TileChange[]): void {
    const number = ++this.sent;
    this.notice.clear();
    this.pending.value = [...this.pending.value, { number, changes }];
    this.host.send({ kind: 'edit', number, edit: asSent(edit) });
  }
}
