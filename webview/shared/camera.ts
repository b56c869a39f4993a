import { computed, signal } from '@preact/signals';
import type { Cell } from '../../src/model';
import { boxAround, frameOf, type Box, type Point } from '../../src/scene';
import { board } from '../editor/state';
import { savedView } from './host';

/** The scene point at the middle of the canvas, and the CSS pixels to a scene unit. */
export interface Camera extends Point {
  readonly zoom: number;
}

const ZOOM = { least: 0.02, most: 3, mostFitted: 1.25 };
export const ZOOM_STEP = 1.3;
const PIXELS_A_LINE = 16;
/** In CSS pixels. Above the board there are buttons to keep clear of. */
const MARGIN = { across: 14, down: 30 };

export const viewport = signal({ width: 0, height: 0 });
/** Set once the player pans or zooms. Until then the view follows the size of the pane. */
export const chosenCamera = signal<Camera | undefined>(savedView.camera);
export const framed = signal<Box>(frameOf(undefined, []));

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

/** Not done on every edit, since the board must not shift under the pointer. */
export function frameContent(): void {
  const view = board.peek();
  if (view) framed.value = frameOf(view.shape.outline, [...view.tiles, ...view.unreadable]);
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

export const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

export function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  if (Math.abs(across) > Math.abs(down)) return panBy(-across, -down);
  // A pinch on a trackpad arrives as a wheel event with Ctrl held, in much smaller steps.
  zoomBy(Math.exp(-down * (event.ctrlKey && Math.abs(down) < 50 ? 0.01 : 0.0015)), toScene(pointOf(event)));
}

/** Keeps the viewport the size of a canvas, until the result is called. */
export function fillsViewport(canvas: HTMLCanvasElement): () => void {
  const measure = (): void => void (viewport.value = { width: canvas.clientWidth, height: canvas.clientHeight });
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  measure();
  return () => observer.disconnect();
}
