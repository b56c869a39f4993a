import type { PartView } from '../../../../src/features';
import { whyNotAffordable, whyPartForbidden, type TileType } from '../../../../src/model';
import type { Gestures } from '../gestures/gestures';
import type { EditorState } from '../state/editor-state';

/** A tile type, or a custom tile of one part. */
export interface PaletteEntry {
  readonly type: TileType;
  readonly part?: PartView;
}

export const costOf = ({ type, part }: PaletteEntry): Map<TileType, number> => new Map(part?.cost ?? [[type, 1]]);

/** Takes the presses and clicks on the palette. A click takes a tile in hand or puts it back, and a drag carries it to the board. */
export class Palette {
  /** A press takes the tile in hand in case it becomes a drag, so the click that follows must know how things were before. */
  private wasHeldBeforePress = false;

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
  ) {}

  isHeld({ type, part }: PaletteEntry): boolean {
    return this.state.hand.holds(type, part?.file);
  }

  refusalOf(entry: PaletteEntry): string | undefined {
    const editable = this.state.edits.editable.value;
    const forbidden = editable && entry.part && whyPartForbidden(editable.limits, entry.part.properties);
    return entry.part?.fault ?? forbidden ?? (editable && whyNotAffordable(editable, costOf(entry)));
  }

  press(entry: PaletteEntry): void {
    if (this.refusalOf(entry)) return;
    this.wasHeldBeforePress = this.isHeld(entry);
    this.state.hand.take(entry.type, entry.part);
    this.gestures.dispatch({ kind: 'begin', gesture: { kind: 'carrying' } });
  }

  /** The press has ended, anywhere in the page. */
  release(): void {
    if (this.gestures.current.value.kind === 'carrying') this.gestures.cancel();
  }

  click(entry: PaletteEntry, by: 'pointer' | 'keyboard'): void {
    const { hand, host, notice } = this.state;
    const refusal = this.refusalOf(entry);
    if (refusal) return notice.tell(refusal);
    const wasHeld = by === 'keyboard' ? this.isHeld(entry) : this.wasHeldBeforePress;
    if (wasHeld) hand.empty();
    else hand.take(entry.type, entry.part);
    host.focusBoard();
  }
}
