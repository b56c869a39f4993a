import { signal } from '@preact/signals';
import { cellId, sameCell, type Cell, type Port } from '../../src/board/hex';
import type { Tile } from '../../src/board/tile';
import { cellAt, portAt, type Point } from '../../src/scene/geometry';
import { act, armed, cursor, workbench } from '../state';
import { moveTile, placeArmed } from './actions';
import { panBy, toScene, zoomBy } from './camera';

export interface Target {
  readonly cell: Cell;
  readonly tile?: Tile;
  /** Only on a tile that the player can change. */
  readonly port?: Port;
}

/** A press becomes a click, a move or a pan. Nothing is edited until the pointer is released. */
type Gesture =
  | { readonly kind: 'idle' }
  | { readonly kind: 'pressed'; readonly at: Point; readonly target: Target }
  | { readonly kind: 'moving'; readonly tile: Tile }
  | { readonly kind: 'panning'; readonly at: Point }
  /** A press that began on the palette, which places its tile if it ends on the board. */
  | { readonly kind: 'carrying' };

const IDLE: Gesture = { kind: 'idle' };
const DRAG_PIXELS = 5;
const PIXELS_A_LINE = 16;

export const gesture = signal<Gesture>(IDLE);
/** Where the pointer is over the canvas, in CSS pixels. */
export const pointer = signal<Point | undefined>(undefined);

export const cancelGesture = (): void => void (gesture.value = IDLE);

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

export function targetAt(at: Point): Target {
  const point = toScene(at);
  const cell = cellAt(point);
  const tile = workbench.value?.grid.get(cellId(cell));
  return { cell, tile, port: tile && !tile.fixed ? portAt(cell, point) : undefined };
}

function click({ cell, tile, port }: Target): void {
  const bench = workbench.value;
  const occupied = !!tile || !!bench?.unreadable.some((other) => sameCell(other, cell));
  if (!occupied && !bench?.isOnBoard(cell)) armed.value = undefined;
  else cursor.value = cell;
  if (port !== undefined) act({ kind: 'cyclePort', cell, port });
  else if (!occupied) placeArmed(cell);
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    gesture.value = event.button === 1 ? { kind: 'panning', at } : { kind: 'pressed', at, target: targetAt(at) };
  },

  onPointerMove(event: PointerEvent): void {
    const [now, at] = [gesture.value, pointOf(event)];
    pointer.value = at;
    if (now.kind !== 'pressed' && now.kind !== 'panning') return;
    if (now.kind === 'pressed') {
      if (Math.hypot(at.x - now.at.x, at.y - now.at.y) < DRAG_PIXELS) return;
      const { tile, cell } = now.target;
      if (tile && !tile.fixed) {
        cursor.value = cell;
        gesture.value = { kind: 'moving', tile };
        return;
      }
    }
    panBy(at.x - now.at.x, at.y - now.at.y);
    gesture.value = { kind: 'panning', at };
  },

  onPointerUp(event: PointerEvent): void {
    const [now, { cell }] = [gesture.value, targetAt(pointOf(event))];
    gesture.value = IDLE;
    const canvas = event.currentTarget as HTMLElement;
    const overCanvas = document.elementFromPoint(event.clientX, event.clientY) === canvas;
    if (now.kind === 'pressed') click(now.target);
    else if (now.kind === 'moving' && overCanvas && !sameCell(now.tile, cell)) moveTile({ q: now.tile.q, r: now.tile.r }, cell);
    else if (now.kind === 'carrying') {
      placeArmed(cell);
      armed.value = undefined;
      canvas.focus();
    }
  },

  onPointerCancel: cancelGesture,

  onPointerLeave(): void {
    pointer.value = undefined;
  },

  onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch arrives as a wheel event with Ctrl held, in much smaller steps.
    zoomBy(Math.exp(-pixels * (event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015)), toScene(pointOf(event)));
  },
};
