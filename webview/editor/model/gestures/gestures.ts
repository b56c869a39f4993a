import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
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
    state.edits.editable.subscribe(() => this.dispatch({ kind: 'boardChange' }));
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
