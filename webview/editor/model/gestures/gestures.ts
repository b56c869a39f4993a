import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal';
import type { EditableBoard } from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import { IDLE, type Gesture, type GestureEffect, type GestureEvent } from './gesture';
import { previewOf } from './preview';
import { transition } from './transition';

/** Holds the gesture that is under way. Only `dispatch` changes it. */
export class Gestures {
  private readonly gesture = signal(IDLE);
  readonly current: ReadonlySignal<Gesture> = this.gesture;
  readonly preview = computed(() => previewOf(this.state, this.gesture.value));

  constructor(
    private readonly state: EditorState,
    private readonly carryOut: (effect: GestureEffect) => void,
  ) {
    let before: EditableBoard | undefined;
    state.edits.editable.subscribe((editable) => {
      // The host's answer to an edit brings the board that is shown already, and must not end a proposal begun since.
      const isSame = this.gesture.value.kind === 'assisting' && dequal(before?.grid, editable?.grid);
      before = editable;
      if (!isSame) this.dispatch({ kind: 'boardChange' });
    });
  }

  dispatch(event: GestureEvent): void {
    const { next, effects } = transition(this.state, this.gesture.value, event);
    batch(() => {
      this.gesture.value = next;
      for (const effect of effects) this.carryOut(effect);
    });
  }

  cancel(): void {
    this.dispatch({ kind: 'cancel' });
  }
}
