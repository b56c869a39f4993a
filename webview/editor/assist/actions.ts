import { parseInteger, sameCell, type Offer } from '../../../src/model';
import type { Action } from '../../../src/protocol';
import { reveal } from '../../shared/camera';
import { send } from '../../shared/host';
import { gesture, IDLE } from '../board/gesture';
import { workbench } from '../editing';
import { cursor, showSelected, targetTiles } from '../selection';
import { board, focusBoard, notice, tell } from '../state';
import type { Assisting } from './assistance';
import { routing } from './routing';

function begin(next: Assisting): void {
  notice.value = '';
  gesture.value = next;
  focusBoard();
}

/** Of two selected tiles, the one chosen last is the end, unless values cannot flow that way. */
function beginRoute(): void {
  const editable = workbench.value;
  const tiles = targetTiles.value;
  const last = tiles.find((tile) => sameCell(tile, cursor.value)) ?? tiles.at(-1);
  if (!editable || !last || tiles.length > 2) return tell('Put the cursor on a tile first, or select two.');
  const first = tiles.find((tile) => tile !== last) ?? last;
  const isBackwards = last.type === 'in' || first.type === 'out';
  const from = isBackwards ? last : first;
  const to = isBackwards ? first : last;
  begin(routing(editable, { from, to, pinned: from !== to }));
}

const onTopBoard = (act: () => void) => (): void =>
  board.value?.inside.length ? tell('This is the inside of a custom tile. Open its file to change it.') : act();

export const ASSIST_ACTIONS = {
  route: onTopBoard(beginRoute),
  balance: onTopBoard(() => send({ kind: 'balance', cell: targetTiles.value[0] ?? cursor.value })),
  hint: onTopBoard(() => send({ kind: 'hint' })),
};

export function takeOffer({ intent, at, label }: Offer): void {
  begin({ kind: 'assisting', at, proposal: intent, label, verb: 'Apply' });
  showSelected(at, []);
  reveal(at);
}

/** While routing, the keys for speeds set the delay, and those that reset and step shorten and lengthen it. True if it was one. */
export function steersRoute(action: Action): boolean {
  const now = gesture.value;
  if (now.kind !== 'assisting' || !now.withDelay) return false;
  if (action.kind === 'setSpeed') {
    gesture.value = now.withDelay(String(action.speed));
    return true;
  }
  if (action.kind !== 'step' && action.kind !== 'reset') return false;
  const cycles = parseInteger(now.delay ?? '');
  if (typeof cycles === 'number') gesture.value = now.withDelay(String(Math.max(1, cycles + (action.kind === 'step' ? 1 : -1))));
  return true;
}

// A proposal is for the board that it was worked out on.
workbench.subscribe(() => {
  if (gesture.peek().kind === 'assisting') gesture.value = IDLE;
});
