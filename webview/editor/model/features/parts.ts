import { computed, signal } from '@preact/signals-core';
import type { PartView } from '../../../../src/features';
import { allowanceFor, cellOf, type EditableBoard } from '../../../../src/model';
import type { PartRequest, ToView } from '../../../../src/protocol';
import type { Target } from '../gestures/gesture';
import type { EditorState } from '../state/editor-state';
import type { SomeActions } from './actions';
import type { Debugging } from './debugging';

export const allowsParts = ({ limits }: EditableBoard): boolean => allowanceFor(limits, 'custom') > 0;

/** The workspace's parts, and making and opening them. */
export class Parts {
  readonly actions = {
    extractPart: () => this.request({ kind: 'extract', cells: this.state.selection.targets.value.map(cellOf) }),
    openPart: () => {
      const { targetTiles, cursor } = this.state.selection;
      this.request({ kind: 'open', cell: targetTiles.value[0] ?? cursor.value });
    },
  } satisfies SomeActions;

  readonly shelf = signal<readonly PartView[]>([]);

  private spareCrossing: PartView | undefined;

  constructor(
    private readonly state: EditorState,
    private readonly debugging: Debugging,
  ) {
    // Routes use the shelf too, so it is fetched even while the palette is folded.
    const isAllowed = computed(() => !!state.edits.editable.value && allowsParts(state.edits.editable.value));
    isAllowed.subscribe((allowed) => allowed && state.host.send({ kind: 'part', request: { kind: 'list' } }));
  }

  /** One from the shelf, or else the one that the host writes when it is first used. */
  get crossing(): PartView | undefined {
    return this.shelf.value.find(({ crossing, fault }) => crossing && !fault) ?? this.spareCrossing;
  }

  take({ parts, spareCrossing }: Extract<ToView, { kind: 'parts' }>): void {
    this.shelf.value = parts;
    this.spareCrossing = spareCrossing;
  }

  request(request: PartRequest): void {
    // The host takes cells to be those of the top board.
    const namesCells = request.kind === 'open' || request.kind === 'extract';
    if (namesCells && this.state.board.isInsidePart.value) this.state.notice.tell('Leave the custom tile first.');
    else this.state.host.send({ kind: 'part', request });
  }

  /** A running custom tile shows its live board, and a resting one its file. A double click on a port only cycles it twice. */
  openOnDoubleClick({ tile, port }: Target): void {
    if (tile?.type !== 'custom' || port !== undefined) return;
    if (this.state.run.isUnderWay.value || this.state.board.isInsidePart.value) this.debugging.enter(tile);
    else this.request({ kind: 'open', cell: cellOf(tile) });
  }
}
