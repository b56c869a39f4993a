import { computed } from '@preact/signals-core';
import { cellId } from '../../../../src/model';
import type { Gestures } from '../gestures/gestures';
import type { EditorState } from '../state/editor-state';
import { traceOf } from '../state/trace';
import type { Pointer } from './pointer';

/** What the player points at, with the pointer or the cursor, whichever has moved last. */
export class Pointing {
  private readonly id = computed(() => {
    if (this.gestures.current.value.kind !== 'idle') return undefined;
    const cell = this.pointer.isResting.value ? this.state.selection.cursor.value : this.pointer.hovered.value?.cell;
    return cell && cellId(cell);
  });

  readonly trace = computed(() => {
    const flow = this.state.scenes.flow.value;
    const tile = this.id.value === undefined ? undefined : flow?.grid.get(this.id.value);
    return flow && tile && traceOf(flow, tile);
  });

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
    private readonly pointer: Pointer,
  ) {}
}
