import { effect, signal } from '@preact/signals';
import { Picture, type Box, type Painter } from '../../src/scene';
import { camera, viewport, visibleBox } from './camera';
import { canvasPainter } from './canvas-painter';
import { theme } from './theme';

/** Changes when the window is zoomed or moves to another screen. */
const density = signal(devicePixelRatio);
density.subscribe((ratio) => {
  matchMedia(`(resolution: ${ratio}dppx)`).addEventListener('change', () => (density.value = devicePixelRatio), { once: true });
});

function within(context: CanvasRenderingContext2D, { left, top, right, bottom }: Box, paint: () => void): void {
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  paint();
  context.restore();
}

/** Draws whenever a signal that `draw` read has changed: at most once a frame, only where the picture differs, and never when idle. */
export function keepPainted(canvas: HTMLCanvasElement, draw: (painter: Painter, zoom: number) => void): () => void {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  // A canvas that the browser has lost comes back blank.
  const losses = signal(0);
  canvas.oncontextrestored = () => losses.value++;
  let last: { readonly setting: readonly unknown[]; readonly prints?: Int32Array } | undefined;
  const paint = (): void => {
    const [{ width, height }, { x, y, zoom }, view] = [viewport.value, camera.value, visibleBox()];
    // Reading the signal brings a repaint when it changes, but the window's own figure is the fresher.
    const ratio = density.value && devicePixelRatio;
    const [columns, rows, scale] = [Math.round(width * ratio), Math.round(height * ratio), zoom * ratio];
    const picture = new Picture(view, 2 / scale);
    draw(picture, zoom);

    const [before, setting] = [last, [columns, rows, x, y, scale, theme.value, losses.value]];
    // Someone is waiting for the first picture, so it takes no prints, and the second is painted whole.
    const prints = before && picture.fingerprints();
    last = { setting, prints };
    const isSameView = before?.setting.every((value, index) => value === setting[index]);
    const change = before?.prints && prints && isSameView ? picture.changeBetween(before.prints, prints) : view;
    if (!change) return;
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    else if (!isSameView) context.reset();
    const [right, down] = [columns / 2 - x * scale, rows / 2 - y * scale];
    context.setTransform(scale, 0, 0, scale, right, down);
    // On whole pixels, or the edge of the clip would show.
    const snapped = (round: (pixels: number) => number, at: number, offset: number): number =>
      (round(at * scale + offset) - offset) / scale;
    const box: Box = {
      left: snapped(Math.floor, change.left, right),
      top: snapped(Math.floor, change.top, down),
      right: snapped(Math.ceil, change.right, right),
      bottom: snapped(Math.ceil, change.bottom, down),
    };
    within(context, box, () => picture.paint(canvasPainter(context, theme.value), box));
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
