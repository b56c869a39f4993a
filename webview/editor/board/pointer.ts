import { signal } from '@preact/signals';
import { cellId, isValid, NA, occupantOf, type Cell, type Tile } from '../../../src/model';
import { cellAt, centreOf, distance, isOnValue, portAt, TILE_RADIUS, ZOOM_FOR, type Point } from '../../../src/scene';
import { camera, onWheel, panBy, pointOf, toScene, zoomBy } from '../../shared/camera';
import { inside } from '../debug/inside';
import { askWhy } from '../debug/why';
import { act, workbench } from '../editing';
import { openOnDoubleClick } from '../parts/parts';
import { cursor, isSelected, moveCursor, select, selectionWith, showSelected, targets, toggleSelected } from '../selection';
import { armed, focusBoard } from '../state';
import { useArmed } from './arrange';
import { cancelGesture, finishGesture, follow, gesture, IDLE, isFollowing, type Gesture, type Target } from './gesture';
import { valueOn } from './scene';

const DRAG_PIXELS = 5;
/** A wire takes in a cell only once the pointer is well inside, so that cutting a corner adds no tile. */
const WIRE_REACH = 0.85 * TILE_RADIUS;

/** Where the pointer is over the canvas, in CSS pixels. */
export const pointer = signal<Point | undefined>(undefined);
export const spaceHeld = signal(false);
const touches = new Map<number, Point>();

const showsValue = (tile: Tile): boolean => camera.value.zoom >= ZOOM_FOR.notes && isValid(valueOn.peek()?.(tile) ?? NA);

export function targetAt(at: Point): Target {
  const point = toScene(at);
  const cell = cellAt(point);
  const tile = workbench.value?.grid.get(cellId(cell));
  if (tile && isOnValue(cell, point) && showsValue(tile)) return { cell, tile, onValue: true };
  return { cell, tile, port: tile && !tile.fixed && inside.value.length === 0 ? portAt(cell, point) : undefined };
}

const isOccupied = (cell: Cell): boolean => !!workbench.value && !!occupantOf(workbench.value, cell);

function click({ cell, port, onValue }: Target, event: PointerEvent): void {
  if (isOccupied(cell) && (event.shiftKey || event.ctrlKey || event.metaKey)) return toggleSelected(cell);
  if (port !== undefined) {
    moveCursor(cell);
    return void act({ kind: 'cyclePort', cells: [cell], port });
  }
  if (onValue) askWhy(cell);
  if (isOccupied(cell)) return select([cell]);
  const isOnBoard = armed.value === 'hole' || workbench.value?.isOnBoard(cell);
  moveCursor(isOnBoard ? cell : cursor.value);
  if (isOnBoard) useArmed(cell);
  else armed.value = undefined;
}

/** A drag from a tile wires it. It moves the tile instead if that is selected and held by its middle, or if Alt is down. */
function dragFrom(at: Point, { cell, tile, port }: Target, event: PointerEvent): Gesture {
  if (!tile || event.shiftKey) {
    return event.pointerType === 'touch' || event.altKey
      ? { kind: 'panning', at }
      : { kind: 'boxing', from: toScene(at), to: toScene(at), adding: event.shiftKey };
  }
  const selected = isSelected(cell);
  const cells = selected ? targets.value : [cell];
  const moves = cells.length > 1 || (!tile.fixed && (event.altKey || (selected && port === undefined)));
  showSelected(cell, moves ? cells : []);
  if (!moves) return { kind: 'wiring', path: [cell] };
  return { kind: 'moving', cells, from: cell, to: cell, trail: cells.length === 1 && !event.altKey ? [cell] : undefined };
}

/** What is selected if the box ends here. */
export function boxedCells({ from, to, adding }: Extract<Gesture, { kind: 'boxing' }>): Cell[] {
  const editable = workbench.value;
  const within = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);
  const isBoxed = ({ x, y }: Point): boolean => within(x, from.x, to.x) && within(y, from.y, to.y);
  const boxed = editable
    ? [...editable.grid.values(), ...editable.unreadable.values()].filter((cell) => isBoxed(centreOf(cell)))
    : [];
  return adding ? selectionWith(boxed) : boxed;
}

/** True if this was one of two fingers, which zoom and pan together. */
function pinch(event: PointerEvent): boolean {
  const [before, now] = [touches.get(event.pointerId), pointOf(event)];
  if (!before) return false;
  touches.set(event.pointerId, now);
  const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
  if (other) {
    zoomBy(
      distance(now, other) / Math.max(1, distance(before, other)),
      toScene({ x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 }),
    );
    panBy((now.x - before.x) / 2, (now.y - before.y) / 2);
  }
  return !!other;
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    const at = pointOf(event);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') touches.set(event.pointerId, at);
    if (touches.size > 1) cancelGesture();
    else if (event.button === 1 || spaceHeld.value) gesture.value = { kind: 'panning', at };
    else if (!isFollowing(gesture.value)) gesture.value = { kind: 'pressed', at, target: targetAt(at) };
  },

  onPointerMove(event: PointerEvent): void {
    if (pinch(event)) return;
    const at = (pointer.value = pointOf(event));
    const before = gesture.value;
    if (before.kind === 'pressed' && distance(at, before.at) >= DRAG_PIXELS)
      gesture.value = dragFrom(before.at, before.target, event);

    const [now, point] = [gesture.value, toScene(at)];
    if (now.kind === 'panning') {
      panBy(at.x - now.at.x, at.y - now.at.y);
      gesture.value = { ...now, at };
    } else if (now.kind === 'boxing') {
      gesture.value = { ...now, to: point };
    } else if (!(now.kind === 'assisting' && now.pinned) && distance(point, centreOf(cellAt(point))) < WIRE_REACH) {
      follow(cellAt(point));
    }
  },

  onPointerUp(event: PointerEvent): void {
    if (event.button > 1) return;
    touches.delete(event.pointerId);
    const [now, { cell }] = [gesture.value, targetAt(pointOf(event))];
    if (now.kind === 'assisting') return void (gesture.value = now.aim?.(cell, true) ?? IDLE);
    if (isFollowing(now)) {
      const { offsetWidth, offsetHeight } = event.currentTarget as HTMLElement;
      if (event.offsetX < 0 || event.offsetY < 0 || event.offsetX > offsetWidth || event.offsetY > offsetHeight)
        return cancelGesture();
      follow(cell);
      return finishGesture();
    }
    gesture.value = IDLE;
    if (now.kind === 'pressed') click(now.target, event);
    else if (now.kind === 'boxing') select(boxedCells(now));
    else if (now.kind === 'carrying') {
      useArmed(cell);
      armed.value = undefined;
      focusBoard();
    }
  },

  onDblClick(event: MouseEvent): void {
    openOnDoubleClick(targetAt(pointOf(event)));
  },

  onPointerCancel(event: PointerEvent): void {
    touches.delete(event.pointerId);
    cancelGesture();
  },

  onPointerLeave(): void {
    pointer.value = undefined;
  },

  /** VS Code builds its own menu from the attribute, once the event reaches the window. */
  onContextMenu(event: MouseEvent): void {
    cancelGesture();
    const cell = event.button === 2 || event.ctrlKey ? targetAt(pointOf(event)).cell : cursor.value;
    moveCursor(cell, isSelected(cell) ? targets.value : []);
    const context = { webviewSection: 'board', preventDefaultContextMenuItems: true, hexpuzzleOnTile: isOccupied(cell) };
    (event.currentTarget as HTMLElement).dataset.vscodeContext = JSON.stringify(context);
  },

  onWheel,
};
