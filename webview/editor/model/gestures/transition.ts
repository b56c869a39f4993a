import { dequal } from 'dequal';
import { cellAt, centreOf, distance, TILE_RADIUS, type Point } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';
import { openingAt } from './dropping';
import { followedTo, planOf, startOf } from './following';
import {
  IDLE,
  isFollowing,
  type Following,
  type Gesture,
  type GestureEffect,
  type GestureEvent,
  type PointerInput,
  type Target,
} from './gesture';
import { transformOf } from './moving';
import { boxedCells, targetAt } from './targets';

const DRAG_PIXELS = 5;
/** A wire takes in a cell only once the pointer is well inside, so that cutting a corner adds no tile. */
const WIRE_REACH = 0.85 * TILE_RADIUS;

export interface Transition {
  readonly next: Gesture;
  readonly effects: readonly GestureEffect[];
}

const to = (next: Gesture, ...effects: GestureEffect[]): Transition => ({ next, effects });

/** The state machine of gestures: which gesture comes after an event, and what is to be done. It changes nothing itself. */
export function transition(state: EditorState, gesture: Gesture, event: GestureEvent): Transition {
  switch (event.kind) {
    case 'pointerDown': {
      const { at } = event.pointer;
      if (event.pans) return to({ kind: 'panning', at });
      return to(isFollowing(gesture) ? gesture : { kind: 'pressed', at, target: targetAt(state, at) });
    }
    case 'pointerMove':
      return pointerMoved(state, gesture, event.pointer);
    case 'pointerUp':
      return pointerReleased(state, gesture, event.pointer);
    case 'begin':
      return to(event.gesture);
    case 'cursorMove':
      return to(isFollowing(gesture) ? followedTo(state.edits, gesture, event.cell) : gesture);
    case 'setDelay':
      return to(gesture.kind === 'assisting' && gesture.withDelay ? gesture.withDelay(event.typed) : gesture);
    case 'altChange':
      return to(withAlt(gesture, event.isHeld));
    case 'pointerLeave':
      return to('over' in gesture ? { kind: gesture.kind } : gesture);
    case 'finish':
      return isFollowing(gesture) ? finished(state, gesture) : to(gesture);
    case 'cancel':
      return cancelled(state, gesture);
    case 'boardChange':
      // A proposal holds only for the board that it was worked out on.
      return to(gesture.kind === 'assisting' ? IDLE : gesture);
  }
}

const withAlt = <Any extends Gesture>(gesture: Any, isAltHeld: boolean): Any =>
  gesture.kind === 'moving' && !!gesture.isAltHeld !== isAltHeld ? { ...gesture, isAltHeld } : gesture;

function pointerMoved(state: EditorState, gesture: Gesture, pointer: PointerInput): Transition {
  const { at } = pointer;
  const point = state.camera.toScene(at);
  switch (gesture.kind) {
    case 'idle':
    case 'carrying': {
      const over = openingAt(state, targetAt(state, at), gesture.kind === 'carrying');
      return to(dequal(over, gesture.over) ? gesture : { kind: gesture.kind, over });
    }
    case 'pressed': {
      if (distance(at, gesture.at) < DRAG_PIXELS) return to(gesture);
      const begun = dragBegun(state, gesture.at, gesture.target, pointer);
      const moved = pointerMoved(state, begun.next, pointer);
      return to(moved.next, ...begun.effects, ...moved.effects);
    }
    case 'panning':
      return to({ ...gesture, at }, { kind: 'pan', right: at.x - gesture.at.x, down: at.y - gesture.at.y });
    case 'boxing':
      return to({ ...gesture, to: point });
    case 'wiring':
    case 'moving':
    case 'assisting': {
      const cell = cellAt(point);
      const isPinned = gesture.kind === 'assisting' && gesture.pinned;
      if (isPinned || distance(point, centreOf(cell)) >= WIRE_REACH) return to(gesture);
      return to(withAlt(followedTo(state.edits, gesture, cell), pointer.altKey));
    }
  }
}

/** A drag from a tile wires it. It moves the tile instead if that is selected and held by its middle, or if Alt is down, which leaves its wires behind. */
function dragBegun(
  { camera, selection }: EditorState,
  at: Point,
  { cell, tile, port }: Target,
  pointer: PointerInput,
): Transition {
  const { shiftKey, altKey, isTouch } = pointer;
  if (!tile || shiftKey) {
    if (isTouch || altKey) return to({ kind: 'panning', at });
    const corner = camera.toScene(at);
    return to({ kind: 'boxing', from: corner, to: corner, adding: shiftKey });
  }
  const isSelected = selection.has(cell);
  const cells = isSelected ? selection.targets.value : [cell];
  const moves = cells.length > 1 || (!tile.fixed && (altKey || (isSelected && port === undefined)));
  if (!moves) return to({ kind: 'wiring', path: [cell] }, { kind: 'showSelection', cursor: cell, cells: [] });
  const trail = cells.length === 1 && !altKey ? [cell] : undefined;
  return to(
    { kind: 'moving', cells, from: cell, to: cell, trail, alone: altKey },
    { kind: 'showSelection', cursor: cell, cells },
  );
}

function pointerReleased(state: EditorState, gesture: Gesture, { at, shiftKey, ctrlKey, metaKey }: PointerInput): Transition {
  const target = targetAt(state, at);
  const { cell } = target;
  switch (gesture.kind) {
    case 'idle':
    case 'panning':
      return to(IDLE);
    case 'pressed':
      return to(IDLE, { kind: 'click', target: gesture.target, toggles: shiftKey || ctrlKey || metaKey });
    case 'boxing':
      return to(IDLE, { kind: 'select', cells: boxedCells(state, gesture) });
    case 'carrying':
      return to(IDLE, { kind: 'dropFromPalette', cell, opening: openingAt(state, target, true) });
    case 'assisting':
      return to(gesture.aim?.(cell, true) ?? IDLE);
    case 'wiring':
    case 'moving':
      return state.camera.isInViewport(at) ? finished(state, followedTo(state.edits, gesture, cell)) : cancelled(state, gesture);
  }
}

function finished(state: EditorState, gesture: Following): Transition {
  const { proposal: intent } = planOf(state, gesture);
  if (!intent) return to(IDLE);
  if ('refusal' in intent) return to(IDLE, ...cancelled(state, gesture).effects, { kind: 'refuse', reason: intent.refusal });
  if (intent.kind === 'wire') return to(IDLE, { kind: 'edit', intent, cursor: intent.path.at(-1)! });
  if (gesture.kind === 'moving') return to(IDLE, { kind: 'move', intent, by: transformOf(gesture) });
  return to(IDLE, { kind: 'edit', intent, cursor: gesture.kind === 'assisting' ? gesture.at : startOf(gesture) });
}

function cancelled({ selection }: EditorState, gesture: Gesture): Transition {
  if (gesture.kind !== 'wiring' && gesture.kind !== 'moving') return to(IDLE);
  return to(IDLE, { kind: 'showSelection', cursor: startOf(gesture), cells: selection.occupants.value });
}
