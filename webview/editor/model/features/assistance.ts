import { parseInteger, sameCell, type Offer } from '../../../../src/model';
import type { Action } from '../../../../src/protocol';
import type { Assisting } from '../gestures/gesture';
import type { Gestures } from '../gestures/gestures';
import type { EditorState } from '../state/editor-state';
import { INSIDE_A_PART } from '../state/edits';
import type { SomeActions } from './actions';
import { routing } from './routing';

/** Routes, balancing and hints. Each is a proposal, which the player accepts or cancels. */
export class Assistance {
  readonly actions = {
    route: this.onTopBoard(() => this.beginRoute()),
    balance: this.onTopBoard(() => {
      const { host, selection } = this.state;
      host.send({ kind: 'balance', cell: selection.targetTiles.value[0] ?? selection.cursor.value });
    }),
    hint: this.onTopBoard(() => this.state.host.send({ kind: 'hint' })),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
  ) {}

  takeOffer({ intent, at, label }: Offer): void {
    this.begin({ kind: 'assisting', at, proposal: intent, label, verb: 'Apply' });
    this.state.selection.show(at);
    this.state.camera.reveal(at);
  }

  /** While routing, the keys for speeds set the delay, Reset shortens it, and Step lengthens it. True if the action was one of them. */
  steerRoute(action: Action): boolean {
    const gesture = this.gestures.current.value;
    if (gesture.kind !== 'assisting' || !gesture.withDelay) return false;
    if (action.kind === 'setSpeed') {
      this.setDelay(String(action.speed));
      return true;
    }
    if (action.kind !== 'step' && action.kind !== 'reset') return false;
    const cycles = parseInteger(gesture.delay ?? '');
    if (typeof cycles === 'number') this.setDelay(String(Math.max(1, cycles + (action.kind === 'step' ? 1 : -1))));
    return true;
  }

  setDelay(typed: string): void {
    this.gestures.dispatch({ kind: 'setDelay', typed });
  }

  private onTopBoard(handle: () => void): () => void {
    return () => {
      if (this.state.board.isInsidePart.value) this.state.notice.tell(INSIDE_A_PART);
      else handle();
    };
  }

  private begin(gesture: Assisting): void {
    this.state.notice.clear();
    this.gestures.dispatch({ kind: 'begin', gesture });
    this.state.host.focusBoard();
  }

  /** Of two selected tiles, the one chosen last is the end, unless values cannot flow that way. */
  private beginRoute(): void {
    const { edits, notice, selection } = this.state;
    const editable = edits.editable.value;
    const tiles = selection.targetTiles.value;
    const last = tiles.find((tile) => sameCell(tile, selection.cursor.value)) ?? tiles.at(-1);
    if (!editable || !last || tiles.length > 2) return notice.tell('Put the cursor on a tile first, or select two.');
    const first = tiles.find((tile) => tile !== last) ?? last;
    const isBackwards = !last.properties.onDemand && (last.type === 'in' || first.type === 'out');
    const from = isBackwards ? last : first;
    const to = isBackwards ? first : last;
    this.begin(routing(editable, { from, to, pinned: from !== to }));
  }
}
