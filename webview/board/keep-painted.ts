import { effect, signal } from '@preact/signals';
import type { Painter } from '../../src/scene/painter';
import { camera, viewport } from './camera';
import { canvasPainter } from './canvas-painter';
import { theme } from './theme';

/** Changes when the window is zoomed or moves to another screen. */
const density = signal(devicePixelRatio);
density.subscribe((ratio) => {
  matchMedia(`(resolution: ${ratio}dppx)`).addEventListener('change', () => (density.value = devicePixelRatio), { once: true });
});

/** Draws whenever a signal that `draw` read has changed: at most once a frame, and never when idle. */
export function keepPainted(canvas: HTMLCanvasElement, draw: (painter: Painter, zoom: number) => void): () => void {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const paint = (): void => {
    const [{ width, height }, { x, y, zoom }] = [viewport.value, camera.value];
    // Reading the signal brings a repaint when it changes, but the window's own figure is the fresher.
    const ratio = density.value && devicePixelRatio;
    const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width === columns && canvas.height === rows) context.reset();
    else Object.assign(canvas, { width: columns, height: rows });
    const scale = zoom * ratio;
    context.setTransform(scale, 0, 0, scale, columns / 2 - x * scale, rows / 2 - y * scale);
    draw(canvasPainter(context, theme.value), zoom);
  };

  let request = 0;
  let stopWatching = (): void => undefined;
  const paintAndWatch = (): void => {
    let painted = false;
    stopWatching();
    // The second run reads nothing, and so ends the subscriptions until the next paint.
    stopWatching = effect(() => {
      if (painted) request = requestAnimationFrame(paintAndWatch);
      else paint();
      painted = true;
    });
  };
  paintAndWatch();
  return () => {
    stopWatching();
    cancelAnimationFrame(request);
  };
}
