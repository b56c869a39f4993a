import { cellOf, neighbour, PORT_NAMES, PORTS, shiftBy, withinCoordinateLimit, type Cell } from '../../../src/model';
import type { Action, Heading, SimpleAction } from '../../../src/protocol';
import { fit, reveal, ZOOM_STEP, zoomBy } from '../../shared/camera';
import { send } from '../../shared/host';
import { ASSIST_ACTIONS, steersRoute } from '../assist/actions';
import { addTest } from '../author/add-test';
import { DEBUG_ACTIONS } from '../debug/actions';
import { closeExplanation, explanation } from '../debug/why';
import { act, editPuzzle, workbench } from '../editing';
import { requestPart } from '../parts/parts';
import { cursor, moveCursor, select, selectionWith, showSelected, targets, targetTiles } from '../selection';
import { armed, authoring, canAuthor, focusBoard, showsKeys, showsTiming, tell, wantsAuthoring } from '../state';
import { duplicate, placeOrChange, transform, useArmed } from './arrange';
import { copyTiles } from './clipboard';
import { cancelGesture, finishGesture, follow, gesture, isFollowing, type Gesture } from './gesture';

/** Up and down zigzag, so that the cursor keeps to a column. */
function stepped(cell: Cell, heading: Heading): Cell {
  const odd = (cell.r & 1) === 1;
  const side = heading === 'up' ? (odd ? 'NW' : 'NE') : heading === 'down' ? (odd ? 'SW' : 'SE') : heading;
  return neighbour(cell, PORTS[PORT_NAMES.indexOf(side)] ?? 0);
}

function go(heading: Heading, selecting: boolean): void {
  const from = cursor.value;
  const to = stepped(from, heading);
  if (!withinCoordinateLimit(to)) return;
  if (isFollowing(gesture.value)) {
    cursor.value = to;
    follow(to);
  } else {
    moveCursor(to, selecting ? selectionWith([from, to]) : []);
  }
  reveal(to);
}

function begin(next: Gesture): void {
  if (targetTiles.value.length === 0) return tell('Put the cursor on a tile first.');
  gesture.value = next;
  focusBoard();
}

function cancel(): void {
  if (gesture.value.kind !== 'idle') cancelGesture();
  else if (armed.value) armed.value = undefined;
  else if (explanation.value) closeExplanation();
  else showSelected(cursor.value, []);
}

const turn = (turns: number, mirror = false): void =>
  transform({ kind: 'transform', cells: targets.value, by: { ...shiftBy({ q: 0, r: 0 }), pivot: cursor.value, turns, mirror } });

/** A stray key must not change the puzzle of someone who is only solving it. */
const asAuthor = (change: () => unknown) => (): unknown => (authoring.value ? change() : tell('Press Edit puzzle first.'));

const SIMPLE: Record<SimpleAction, () => unknown> = {
  wire: () => begin({ kind: 'wiring', path: [cursor.value] }),
  move: () => begin({ kind: 'moving', cells: targets.value, from: cursor.value, to: cursor.value }),
  confirm: () => (isFollowing(gesture.value) ? finishGesture() : useArmed(cursor.value)),
  cancel,
  delete: () => act({ kind: 'remove', cells: targets.value }),
  cut: () => copyTiles(true),
  copy: () => copyTiles(false),
  paste: () => send({ kind: 'paste' }),
  duplicate,
  rotate: () => turn(1),
  rotateBack: () => turn(5),
  mirror: () => turn(0, true),
  extractPart: () => requestPart({ kind: 'extract', cells: targets.value.map(cellOf) }),
  openPart: () => requestPart({ kind: 'open', cell: targetTiles.value[0] ?? cursor.value }),
  selectAll: () => select([...(workbench.value?.grid.values() ?? []), ...(workbench.value?.unreadable.values() ?? [])]),
  ...ASSIST_ACTIONS,
  ...DEBUG_ACTIONS,
  zoomIn: () => zoomBy(ZOOM_STEP),
  zoomOut: () => zoomBy(1 / ZOOM_STEP),
  fit,
  toggleTiming: () => (showsTiming.value = !showsTiming.value),
  showKeys: () => (showsKeys.value = true),
  toggleAuthoring() {
    if (!canAuthor.value) return tell('Only a puzzle file that can be written has a puzzle to edit.');
    if (armed.value === 'hole') armed.value = undefined;
    wantsAuthoring.value = !wantsAuthoring.value;
  },
  toggleFixed: asAuthor(() =>
    editPuzzle({ kind: 'setFixed', cells: targets.value.map(cellOf), fixed: !targetTiles.value.every(({ fixed }) => fixed) }),
  ),
  toggleHole: asAuthor(() => editPuzzle({ kind: 'toggleHole', cell: cursor.value })),
  addTest: asAuthor(addTest),
  recordOutputs: asAuthor(() => send({ kind: 'recordOutputs' })),
};

const WITHIN_A_GESTURE = new Set<Action['kind']>(['go', 'confirm', 'cancel', 'zoomIn', 'zoomOut', 'fit', 'toggleTiming']);

/** The one way in for keys, commands, the context menu and buttons. */
export function perform(action: Action): unknown {
  if (steersRoute(action)) return undefined;
  if (!WITHIN_A_GESTURE.has(action.kind)) cancelGesture();
  switch (action.kind) {
    case 'go':
      return go(action.heading, action.selecting);
    case 'place':
      return placeOrChange(action.type);
    case 'cyclePort':
      return act({ kind: 'cyclePort', cells: targets.value, port: action.port });
    case 'setSpeed':
      return act({ kind: 'setSpeed', cells: targets.value, speed: action.speed });
    default:
      return SIMPLE[action.kind]();
  }
}
