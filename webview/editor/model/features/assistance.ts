import { linksOf, swapOperands } from '../../../../src/features';
import { cellOf, parseInteger, sameCell, type Offer } from '../../../../src/model';
import type { Action } from '../../../../src/protocol';
import type { Assisting } from '../gestures/gesture';
import type { Gestures } from '../gestures/gestures';
import { planFrom } from '../gestures/moving';
import type { EditorState } from '../state/editor-state';
import { INSIDE_A_PART } from '../state/edits';
import { workpieceOf } from '../state/workpiece';
import type { SomeActions } from './actions';
import type { Parts } from './parts';
import { routing } from './routing';
import { linkChosen, stretching } from './stretching';

const NO_WIRE_CHOSEN = 'Put the cursor on a wire first, or select two linked tiles.';
const DELAY_STEPS: Partial<Record<Action['kind'], number>> = { lengthen: 1, step: 1, shorten: -1, reset: -1 };

/** Routes, changes of delay, balancing and hints. Each is a proposal, which the player accepts or cancels. */
export class Assistance {
  readonly actions = {
    route: this.onTopBoard(() => this.beginRoute()),
    balance: this.onTopBoard(() => {
      const { host, selection } = this.state;
      host.send({ kind: 'balance', cell: selection.targetTiles.value[0] ?? selection.cursor.value });
    }),
    lengthen: this.onTopBoard(() => this.beginStretch(1)),
    shorten: this.onTopBoard(() => this.beginStretch(-1)),
    tidy: this.onTopBoard(() => {
      const { host, notice, selection } = this.state;
      const cells = selection.targetTiles.value.filter(({ fixed }) => !fixed).map(cellOf);
      if (cells.length > 1) host.send({ kind: 'tidy', cells });
      else notice.tell('Select two or more of your tiles to tidy, with the wires between them.');
    }),
    swapOperands: this.onTopBoard(() => this.beginSwap()),
    hint: this.onTopBoard(() => this.state.host.send({ kind: 'hint' })),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
    private readonly parts: Parts,
  ) {}

  takeOffer({ intent, at, label }: Offer): void {
    this.begin({ kind: 'assisting', at, proposal: intent, label, verb: 'Apply' });
    this.state.selection.show(at);
    this.state.camera.reveal(at);
  }

  /** While a delay is being chosen, the keys for speeds set it, and others step it. True if the action was one of them. */
  steerDelay(action: Action): boolean {
    const gesture = this.gestures.current.value;
    if (gesture.kind !== 'assisting' || !gesture.withDelay) return false;
    if (action.kind === 'setSpeed') {
      this.setDelay(String(action.speed));
      return true;
    }
    const step = DELAY_STEPS[action.kind];
    if (!step) return false;
    const cycles = parseInteger(gesture.delay ?? '');
    if (typeof cycles === 'number') this.setDelay(String(Math.max(1, cycles + step)));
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
    const { notice, selection } = this.state;
    const workpiece = workpieceOf(this.state);
    const tiles = selection.targetTiles.value;
    const last = tiles.find((tile) => sameCell(tile, selection.cursor.value)) ?? tiles.at(-1);
    if (!workpiece || !last || tiles.length > 2) return notice.tell('Put the cursor on a tile first, or select two.');
    const first = tiles.find((tile) => tile !== last) ?? last;
    const isBackwards = !last.properties.onDemand && (last.type === 'in' || first.type === 'out');
    const from = isBackwards ? last : first;
    const to = isBackwards ? first : last;
    this.begin(routing(workpiece, this.parts.crossing, { from, to, pinned: from !== to }));
  }

  private beginSwap(): void {
    const { notice, selection } = this.state;
    const workpiece = workpieceOf(this.state);
    const at = selection.targetTiles.value[0] ?? selection.cursor.value;
    const swapped = workpiece && swapOperands(workpiece, at);
    if (!swapped) return;
    if ('refusal' in swapped) notice.tell(swapped.refusal);
    else this.begin({ ...planFrom(swapped.heading, swapped), kind: 'assisting', at, verb: 'Apply' });
  }

  /** Takes the link between two selected tiles, or else the first of the tile at the cursor. */
  private beginStretch(cycles: number): void {
    const { notice, selection } = this.state;
    const workpiece = workpieceOf(this.state);
    const [origin, other] = selection.targetTiles.value;
    if (!workpiece || !origin) return notice.tell(NO_WIRE_CHOSEN);
    const { editable } = workpiece;
    const link = other ? linkChosen(editable, origin, other) : linksOf(editable.grid, origin)[0];
    if (!link) return notice.tell(NO_WIRE_CHOSEN);
    this.begin(stretching(workpiece, { origin, at: selection.cursor.value, link, wanted: cycles }));
  }
}
