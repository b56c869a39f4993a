import { effect, signal } from '@preact/signals';
import type { Box, Painter } from '../../src/scene';
import type { Camera } from './camera';
import { canvasPainter } from './canvas-painter';
import { onResize } from './resize';
import { theme } from './theme';

/** Draws what lies in the box. */
export type Draw = (painter: Painter, box: Box, zoom: number) => void;

/** Changes when the window is zoomed or moves to another screen. */
export const density = signal(devicePixelRatio);
density.subscribe((ratio) => {
  matchMedia(`(resolution: ${ratio}dppx)`).addEventListener('change', () => (density.value = devicePixelRatio), { once: true });
});

function paint(context: CanvasRenderingContext2D, camera: Camera, draw: Draw): void {
  const { canvas } = context;
  const { width, height } = camera.viewport.value;
  const { x, y, zoom } = camera.viewpoint.value;
  // Reading the signal brings a repaint when it changes, but it may lag behind the window's own figure.
  const ratio = density.value && devicePixelRatio;
  const columns = Math.round(width * ratio);
  const rows = Math.round(height * ratio);
  if (canvas.width !== columns || canvas.height !== rows) {
    canvas.width = columns;
    canvas.height = rows;
  } else {
    context.reset();
  }
  const scale = zoom * ratio;
  context.setTransform(scale, 0, 0, scale, columns / 2 - x * scale, rows / 2 - y * scale);
  draw(canvasPainter(context, theme.value), camera.visibleBox(), zoom);
}

/**
 * Paints once the page is laid out, and again whenever a signal that `draw` read has changed, at most once a frame, until
 * the result is called. The camera must follow the canvas's size first.
 */
export function keepPainted(canvas: HTMLCanvasElement, camera: Camera, draw: Draw): () => void {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  let request = 0;
  let stopWatching = (): void => undefined;
  const paintAndWatch = (): void => {
    let painted = false;
    cancelAnimationFrame(request);
    stopWatching();
    // The effect's second run reads no signal, so it does not run a third time before the next paint.
    stopWatching = effect(() => {
      if (painted) request = requestAnimationFrame(paintAndWatch);
      else paint(context, camera, draw);
      painted = true;
    });
  };
  // A canvas that the browser has lost comes back blank.
  canvas.oncontextrestored = paintAndWatch;
  const stopResizing = onResize(canvas, paintAndWatch);
  return () => {
    stopResizing();
    stopWatching();
    cancelAnimationFrame(request);
  };
}
