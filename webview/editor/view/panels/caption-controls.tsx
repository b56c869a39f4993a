import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  cellOf,
  cleanLabel,
  cleanNote,
  sameCell,
  whyNotLabel,
  whyNotNote,
  type Cell,
  type Edit,
  type Tile,
} from '../../../../src/model';
import { Button, focusTextIn } from '../../../shared/toolkit';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import { shared } from './property-control';

/** For the element around a field. The field takes the focus when an action asks for it, once the pane shows the right cell. */
function useFocusWhenWanted(
  field: 'label' | 'note',
  cell: Cell | undefined,
  onFocus?: () => void,
): RefObject<HTMLDivElement | null> {
  const { captions, selection } = useEditor();
  const holder = useRef<HTMLDivElement>(null);
  const isWanted = captions.wanted.value === field && !!cell && selection.targets.peek().some((target) => sameCell(target, cell));
  useLayoutEffect(() => {
    if (!isWanted) return;
    focusTextIn(holder.current);
    onFocus?.();
    captions.wanted.value = undefined;
  });
  return holder;
}

/** Enter leads back to the board, which commits the text. Shift+Enter is left to start a new line. */
function leaveOnEnter(isValid: (text: string) => boolean): (event: KeyboardEvent) => void {
  return (event) => {
    const { value } = event.target as { value?: string };
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || value === undefined || !isValid(value)) return;
    event.preventDefault();
    event.stopPropagation();
    focusBoard();
  };
}

export function LabelControl({ tiles, disabled }: { tiles: readonly Tile[]; disabled: boolean }): JSX.Element {
  const holder = useFocusWhenWanted('label', tiles[0]);
  const label = shared(tiles, (tile) => tile.label ?? '');
  const faultIn = (text: string): string | undefined => whyNotLabel(cleanLabel(text));
  return (
    <div ref={holder} class="property" title="A name for the tile (F2)" onKeyDownCapture={leaveOnEnter((text) => !faultIn(text))}>
      <EditField
        label="Label"
        value={label ?? ''}
        placeholder={label === undefined ? 'Mixed' : 'None'}
        disabled={disabled}
        editFor={(text) => faultIn(text) ?? { kind: 'setLabel', cells: tiles.map(cellOf), label: text }}
      />
    </div>
  );
}

/** The notes on one cell. The file's own can be added, changed and removed. */
export function NoteControl({ cell }: { cell: Cell }): JSX.Element {
  const editor = useEditor();
  const { captions, edits } = editor;
  const [isAdding, setAdding] = useState(false);
  const holder = useFocusWhenWanted('note', cell, () => setAdding(true));
  const isLocked = edits.lock !== undefined;
  const notes = captions.notesOn(cell);
  const own = isLocked ? undefined : notes.find(({ fixed }) => !fixed);
  const hasField = !!own || isAdding || captions.wanted.value === 'note';
  const faultIn = (text: string): string | undefined => whyNotNote(cleanNote(text));
  const editFor = (text: string): Edit | string => faultIn(text) ?? { kind: 'setNote', cell: cellOf(cell), text };
  return (
    <>
      {notes
        .filter((note) => note !== own)
        .map(({ text, fixed }) => (
          <p key={fixed} class="note-text">
            <b>{fixed ? "The puzzle's note:" : 'Note:'}</b> {text}
          </p>
        ))}
      {hasField && (
        <div ref={holder} class="property" onKeyDownCapture={leaveOnEnter((text) => !faultIn(text))}>
          <EditField
            label="Note"
            value={own?.text ?? ''}
            rows={3}
            placeholder="Shift+Enter starts a new line"
            editFor={editFor}
          />
        </div>
      )}
      {own && <Button onClick={() => edits.editNote({ kind: 'setNote', cell: cellOf(cell), text: '' })}>Remove Note</Button>}
      {!hasField && !isLocked && (
        <Button title="Add a note to this cell (Shift+N)" onClick={() => editor.perform({ kind: 'note' })}>
          Add Note
        </Button>
      )}
    </>
  );
}
