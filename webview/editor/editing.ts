import { computed, signal } from '@preact/signals';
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
  type Outcome,
  type PuzzleEdit,
  type TileChange,
} from '../../src/model';
import { savedView, send } from '../shared/host';
import { board, notice, tell } from './state';

/** Changes that the host has yet to confirm. They are shown at once, on top of its last board. */
const pending = signal<readonly { number: number; changes: readonly TileChange[] }[]>([]);
let editsSent = 0;

const confirmed = computed((): EditableBoard | undefined => {
  const view = board.value;
  if (!view) return undefined;
  const parts = new Map(view.partStreams);
  return {
    grid: gridOf(view.tiles),
    unreadable: gridOf(view.unreadable),
    isOnBoard: cellsOf(view.shape),
    limits: view.limits,
    usage: new Map(view.usage),
    testStreams: view.testStreams,
    isPart: view.isPart,
    partStreams: (tile) => parts.get(cellId(tile)),
  };
});

export const workbench = computed(
  () => confirmed.value && pending.value.reduce((editable, { changes }) => withChanges(editable, changes), confirmed.value),
);

export const isAhead = computed(() => pending.value.length > 0);

export function settle(number: number): void {
  if (pending.value.some((edit) => edit.number <= number)) pending.value = pending.value.filter((edit) => edit.number > number);
}

const LOCKED = {
  broken: 'The text has an error that must be mended first.',
  'read-only': 'This version of the file is read-only.',
};

/** A drop would otherwise work out again what its preview has just shown. */
let decided: { readonly editable: EditableBoard; readonly intent: Intent; readonly outcome: Outcome } | undefined;

export function outcomeOf(intent: Intent): Outcome {
  const [view, editable] = [board.value, workbench.value];
  if (!view || !editable) return { changes: [] };
  if (view.inside.length > 0) return { refusal: 'This is the inside of a custom tile. Open its file to change it.' };
  if (view.access !== 'editable') return { refusal: LOCKED[view.access] };
  if (decided?.editable !== editable || decided.intent !== intent)
    decided = { editable, intent, outcome: decide(editable, intent) };
  return decided.outcome;
}

function numbered(changes: readonly TileChange[]): number {
  notice.value = '';
  pending.value = [...pending.value, { number: ++editsSent, changes }];
  return editsSent;
}

const asSent = (edit: Edit): Edit<number> =>
  !isPuzzleEdit(edit) && 'cells' in edit ? { ...edit, cells: edit.cells.map(cellId) } : edit;

/** Carries out a gesture and gives its changes, or says why not. */
export function act(intent: Intent): readonly TileChange[] | undefined {
  const outcome = outcomeOf(intent);
  if ('refusal' in outcome) return void tell(outcome.refusal);
  if (outcome.changes.length > 0) send({ kind: 'edit', number: numbered(outcome.changes), edit: asSent(intent) });
  return outcome.changes;
}

export function editPuzzle(edit: PuzzleEdit): void {
  send({ kind: 'edit', number: numbered([]), edit });
}

export function submit(edit: Edit): void {
  if (isPuzzleEdit(edit)) editPuzzle(edit);
  else act(edit);
}

export const keyEdit = (path: readonly (string | number)[], value: Json): PuzzleEdit => ({ kind: 'set', path, value });

export const setKey = (path: readonly (string | number)[], value: Json): void => editPuzzle(keyEdit(path, value));

/** What the text that is being typed in a field would do. It outlives the page, in the host and in the saved view. */
export const draft = signal<Edit | undefined>(savedView.draft);

export function setDraft(edit: Edit | undefined): void {
  if (!edit && !draft.value) return;
  draft.value = edit;
  send({ kind: 'draft', edit: edit && asSent(edit) });
}

/** Takes up what was being typed when the window was reloaded or closed. */
export function submitSavedDraft(): void {
  const saved = draft.value;
  if (!saved || saved !== savedView.draft) return;
  setDraft(undefined);
  submit(saved);
}

/** Save and Undo reach VS Code faster than an edit does, so while one is on its way they queue behind it. */
export function queueBehindEdits(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const command = { s: 'save', z: 'undo', Z: 'redo' }[event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase()] as
    'save' | 'undo' | 'redo' | undefined;
  // The host decides whether a broken file may be saved, since VS Code would write it even if it is unchanged.
  const isGuarded = command === 'save' && board.value?.access === 'broken';
  if (!command || !(isAhead.value || isGuarded)) return;
  event.preventDefault();
  event.stopPropagation();
  send({ kind: 'workbench', command });
}
