import { signal } from '@preact/signals-core';
import { COMMANDS, type Action } from '../../../../src/protocol';
import { editingCommandOf } from '../../../shared/input';
import type { Clipboard } from '../features/clipboard';
import type { EditorState } from '../state/editor-state';
import { nameOfKey, type KeyInput } from './key-names';

const ACTIONS: ReadonlyMap<string, Action> = new Map(COMMANDS.flatMap(({ keys, action }) => keys.map((key) => [key, action])));

/** Who else may act on a key. One that reaches the window goes on to VS Code, whatever the browser was told. */
export interface KeyRouting {
  readonly toBrowser: boolean;
  readonly toVsCode: boolean;
}

const PASSED_ON: KeyRouting = { toBrowser: true, toVsCode: true };
const TAKEN: KeyRouting = { toBrowser: false, toVsCode: false };

/** Turns keys into actions, and decides which keys VS Code gets. */
export class Keyboard {
  readonly isBoardFocused = signal(false);
  readonly isSpaceHeld = signal(false);
  /** The key after Ctrl+K ends one of VS Code's chords. */
  private inChord = false;

  constructor(
    private readonly state: EditorState,
    private readonly clipboard: Clipboard,
    private readonly perform: (action: Action) => void,
  ) {}

  setBoardFocused(focused: boolean): void {
    this.isBoardFocused.value = focused;
    this.isSpaceHeld.value = false;
    this.state.host.send({ kind: 'focus', focused });
  }

  /** A key has gone down on the board, or elsewhere in the page. */
  down(input: KeyInput, place: 'board' | 'elsewhere'): KeyRouting {
    if (/^(Shift|Control|Meta|Alt)$/.test(input.key)) return PASSED_ON;
    const name = nameOfKey(input, this.state.host.isMac);
    const endsChord = this.inChord;
    this.inChord = name === 'mod+k' && !endsChord;
    if (this.queueBehindEdits(input)) return TAKEN;
    if (endsChord) return PASSED_ON;
    const action = ACTIONS.get(name);
    // VS Code learns a moment late that the focus has left the board, and would take a field's keys for the board's.
    if (place === 'elsewhere') return { toBrowser: true, toVsCode: !action };
    if (input.key === ' ') this.isSpaceHeld.value = true;
    if (!action) return { toBrowser: input.key !== ' ', toVsCode: true };
    if (!this.state.modes.settings.value.instantKeys) return { toBrowser: false, toVsCode: true };
    this.perform(action);
    return TAKEN;
  }

  up({ key }: KeyInput): void {
    if (key === ' ') this.isSpaceHeld.value = false;
  }

  /** Save and Undo reach VS Code faster than an edit does, so while one is pending they go by way of the host. True if this one did. */
  private queueBehindEdits(input: KeyInput): boolean {
    const { board, edits, host } = this.state;
    const command = editingCommandOf(input, host.isMac);
    if (!command || command === 'selectAll') return false;
    // The host decides whether a broken file may be saved, since VS Code would write it even if it is unchanged.
    const isGuarded = command === 'save' && board.view.value?.access === 'broken';
    if (!(edits.arePending.value || this.clipboard.isPasting || isGuarded)) return false;
    this.clipboard.afterPaste(() => host.send({ kind: 'workbench', command }));
    return true;
  }
}
