import { computed, signal } from '@preact/signals-core';
import type { Cell } from '../../src/model';
import { boxAround, frameOf, type Box, type Point } from '../../src/scene';

/** The scene point at the middle of the canvas, and the CSS pixels to a scene unit. */
export interface Viewpoint extends Point {
  readonly zoom: number;
}

/** A turn of the wheel, or a swipe or pinch on a trackpad, in CSS pixels. */
export interface WheelInput {
  readonly at: Point;
  readonly across: number;
  readonly down: number;
  readonly ctrlKey: boolean;
}

const ZOOM = { least: 0.02, most: 3, mostFitted: 1.5 };
export const ZOOM_STEP = 1.3;
/** In CSS pixels. Above the board there are buttons to keep clear of. */
const MARGIN = { across: 8, down: 30 };

/** Which part of a scene a canvas shows. It knows nothing of the DOM. */
export class Camera {
  readonly viewport = signal({ width: 0, height: 0 });
  /** Set once the player pans or zooms. Until then the camera fits `framed` into the viewport. */
  readonly chosen = signal<Viewpoint | undefined>(undefined);
  readonly framed = signal<Box>(frameOf(undefined, []));

  readonly viewpoint = computed((): Viewpoint => {
    if (this.chosen.value) return this.chosen.value;
    const { width, height } = this.viewport.value;
    const { left, top, right, bottom } = this.framed.value;
    const zoom = Math.min(
      ZOOM.mostFitted,
      (width - 2 * MARGIN.across) / (right - left),
      (height - 2 * MARGIN.down) / (bottom - top),
    );
    return { x: (left + right) / 2, y: (top + bottom) / 2, zoom: Math.max(ZOOM.least, zoom) };
  });

  fit(): void {
    this.chosen.value = undefined;
  }

  /** A viewpoint that the player chose keeps its top left corner, so that the board stays under the pointer. */
  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const before = this.viewport.peek();
    if (width === before.width && height === before.height) return;
    if (this.chosen.peek() && before.width > 0) this.panBy((before.width - width) / 2, (before.height - height) / 2);
    this.viewport.value = { width, height };
  }

  toScene({ x, y }: Point): Point {
    const { width, height } = this.viewport.value;
    const centre = this.viewpoint.value;
    return { x: centre.x + (x - width / 2) / centre.zoom, y: centre.y + (y - height / 2) / centre.zoom };
  }

  toScreen({ x, y }: Point): Point {
    const { width, height } = this.viewport.value;
    const centre = this.viewpoint.value;
    return { x: width / 2 + (x - centre.x) * centre.zoom, y: height / 2 + (y - centre.y) * centre.zoom };
  }

  isInViewport({ x, y }: Point): boolean {
    const { width, height } = this.viewport.value;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  visibleBox(): Box {
    const { width, height } = this.viewport.value;
    const start = this.toScene({ x: 0, y: 0 });
    const end = this.toScene({ x: width, y: height });
    return { left: start.x, top: start.y, right: end.x, bottom: end.y };
  }

  panBy(right: number, down: number): void {
    const { x, y, zoom } = this.viewpoint.value;
    this.chosen.value = { x: x - right / zoom, y: y - down / zoom, zoom };
  }

  /** The scene point `anchor` stays where it is on the screen. */
  zoomBy(factor: number, anchor: Point = this.viewpoint.value): void {
    const { x, y, zoom: before } = this.viewpoint.value;
    const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, before * factor));
    this.chosen.value = { x: anchor.x + ((x - anchor.x) * before) / zoom, y: anchor.y + ((y - anchor.y) * before) / zoom, zoom };
  }

  /** Pans just far enough to show the whole cell, and the others as far as they fit. */
  reveal(cell: Cell, others: readonly Cell[] = []): void {
    if (others.length > 0) this.panTo(boxAround(others));
    this.panTo(boxAround([cell]));
  }

  private panTo(wanted: Box): void {
    const seen = this.visibleBox();
    const { zoom } = this.viewpoint.value;
    const right = Math.max(0, seen.left - wanted.left) - Math.max(0, wanted.right - seen.right);
    const down = Math.max(0, seen.top - wanted.top) - Math.max(0, wanted.bottom - seen.bottom);
    if (right !== 0 || down !== 0) this.panBy(right * zoom, down * zoom);
  }

  wheel({ at, across, down, ctrlKey }: WheelInput): void {
    if (Math.abs(across) > Math.abs(down)) return this.panBy(-across, -down);
    // A pinch on a trackpad arrives as a wheel event with Ctrl held, in much smaller steps.
    const isPinch = ctrlKey && Math.abs(down) < 50;
    this.zoomBy(Math.exp(-down * (isPinch ? 0.01 : 0.0015)), this.toScene(at));
  }
}
