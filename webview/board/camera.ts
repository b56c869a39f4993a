import { computed, signal } from '@preact/signals';
import type { Cell } from '../../src/board/hex';
import type { BoardView } from '../../src/protocol/to-view';
import { boxAround, extremesOf, type Box, type Point } from '../../src/scene/geometry';
import { savedView } from '../host';
import { board } from '../state';

/** The scene point at the middle of the canvas, and the CSS pixels to a scene unit. */
export interface Camera extends Point {
  readonly zoom: number;
}

const ZOOM = { least: 0.02, most: 3, mostFitted: 1.25 };
/** In CSS pixels. Above the board there are buttons to keep clear of. */
const MARGIN = { across: 14, down: 30 };
/** A board with no edge, or a vast one, is framed by its tiles and this much room to build in. */
const ROOM = { radius: 2 };
const LARGEST_FRAMED_OUTLINE = 3000;

export const viewport = signal({ width: 0, height: 0 });
/** Set once the player pans or zooms. Until then the view follows the size of the pane. */
export const chosenCamera = signal<Camera | undefined>(savedView.camera);
const framed = signal<Box>(boxAround(extremesOf(ROOM)));

export const camera = computed((): Camera => {
  if (chosenCamera.value) return chosenCamera.value;
  const [{ width, height }, { left, top, right, bottom }] = [viewport.value, framed.value];
  const zoom = Math.min(
    ZOOM.mostFitted,
    (width - 2 * MARGIN.across) / (right - left),
    (height - 2 * MARGIN.down) / (bottom - top),
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom: Math.max(ZOOM.least, zoom) };
});

function contentBox({ shape: { outline }, tiles, unreadable }: BoardView): Box {
  const cells: Cell[] = [...tiles, ...unreadable];
  const whole = outline && boxAround([...extremesOf(outline), ...cells]);
  if (whole && Math.max(whole.right - whole.left, whole.bottom - whole.top) <= LARGEST_FRAMED_OUTLINE) return whole;
  if (cells.length === 0) return boxAround(extremesOf(ROOM));
  const { left, top, right, bottom } = boxAround(cells);
  const room = boxAround(extremesOf({ radius: 1 }));
  return {
    left: left + room.left / 1.5,
    top: top + room.top / 1.5,
    right: right + room.right / 1.5,
    bottom: bottom + room.bottom / 1.5,
  };
}

/** Not done on every edit, since the board must not shift under the pointer. */
export function frameContent(): void {
  const view = board.peek();
  if (view) framed.value = contentBox(view);
}

export function fit(): void {
  frameContent();
  chosenCamera.value = undefined;
}

export function toScene({ x, y }: Point): Point {
  const [{ width, height }, centre] = [viewport.value, camera.value];
  return { x: centre.x + (x - width / 2) / centre.zoom, y: centre.y + (y - height / 2) / centre.zoom };
}

export function toScreen({ x, y }: Point): Point {
  const [{ width, height }, centre] = [viewport.value, camera.value];
  return { x: width / 2 + (x - centre.x) * centre.zoom, y: height / 2 + (y - centre.y) * centre.zoom };
}

export function visibleBox(): Box {
  const { width, height } = viewport.value;
  const [start, end] = [toScene({ x: 0, y: 0 }), toScene({ x: width, y: height })];
  return { left: start.x, top: start.y, right: end.x, bottom: end.y };
}

export function panBy(right: number, down: number): void {
  const { x, y, zoom } = camera.value;
  chosenCamera.value = { x: x - right / zoom, y: y - down / zoom, zoom };
}

/** The scene point `anchor` stays where it is on the screen. */
export function zoomBy(factor: number, anchor: Point = camera.value): void {
  const { x, y, zoom: before } = camera.value;
  const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, before * factor));
  chosenCamera.value = { x: anchor.x + ((x - anchor.x) * before) / zoom, y: anchor.y + ((y - anchor.y) * before) / zoom, zoom };
}

export function reveal(cell: Cell): void {
  const [wanted, seen, { zoom }] = [boxAround([cell]), visibleBox(), camera.value];
  const right = Math.max(0, seen.left - wanted.left) - Math.max(0, wanted.right - seen.right);
  const down = Math.max(0, seen.top - wanted.top) - Math.max(0, wanted.bottom - seen.bottom);
  if (right !== 0 || down !== 0) panBy(right * zoom, down * zoom);
}
