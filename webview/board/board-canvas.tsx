import { effect, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellId, cellName } from '../../src/board/hex';
import { drawBoard } from '../../src/scene/draw-board';
import { describeTile } from '../../src/scene/labels';
import type { Painter } from '../../src/scene/painter';
import { armed, cursor, workbench } from '../state';
import { camera, viewport, visibleBox } from './camera';
import { canvasPainter } from './canvas-painter';
import { onBoardKey } from './keyboard';
import { drawOverlay } from './overlay';
import { gesture, pointer, pointerHandlers, targetAt } from './pointer';
import { scene } from './scene';
import { theme } from './theme';

/** Draws whenever a signal that `draw` read has changed: at most once a frame, and never when idle. */
function keepPainted(canvas: HTMLCanvasElement, draw: (painter: Painter, zoom: number) => void): () => void {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const paint = (): void => {
    const [{ width, height }, { x, y, zoom }] = [viewport.value, camera.value];
    const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width === columns && canvas.height === rows) context.reset();
    else Object.assign(canvas, { width: columns, height: rows });
    const scale = zoom * devicePixelRatio;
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

function pointerShape(): string {
  const { kind } = gesture.value;
  if (kind === 'panning' || kind === 'moving') return 'grabbing';
  const target = pointer.value && targetAt(pointer.value);
  if (target?.port !== undefined) return 'pointer';
  if (target?.tile) return target.tile.fixed ? 'default' : 'grab';
  return armed.value ? 'copy' : 'default';
}

/** Two layers, so that moving the pointer never redraws a large board. */
export function BoardCanvas(): JSX.Element {
  const [lower, upper] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const focused = useSignal(false);
  const shape = useComputed(pointerShape);
  const description = useComputed(() => {
    const tile = workbench.value?.grid.get(cellId(cursor.value));
    return tile
      ? describeTile(tile)
      : `${cellName(cursor.value)}, ${workbench.value?.isOnBoard(cursor.value) ? 'empty' : 'off the board'}`;
  });

  useLayoutEffect(() => {
    const [boardLayer, overlayLayer] = [lower.current, upper.current];
    if (!boardLayer || !overlayLayer) return undefined;
    const measure = (): void => void (viewport.value = { width: boardLayer.clientWidth, height: boardLayer.clientHeight });
    const observer = new ResizeObserver(measure);
    // Device pixels also change when the window moves to a screen of another density.
    observer.observe(boardLayer, { box: 'device-pixel-content-box' });
    measure();
    const stops = [
      keepPainted(boardLayer, (painter, zoom) => scene.value && drawBoard(painter, scene.value, visibleBox(), zoom)),
      keepPainted(overlayLayer, (painter, zoom) => workbench.value && drawOverlay(painter, workbench.value, zoom, focused.value)),
      () => observer.disconnect(),
    ];
    if (document.hasFocus()) overlayLayer.focus({ preventScroll: true });
    return () => stops.forEach((stop) => stop());
  }, []);

  return (
    <>
      <canvas ref={lower} class="board-layer" aria-hidden="true" />
      <canvas
        ref={upper}
        id="board"
        role="application"
        aria-label="Board"
        tabIndex={0}
        data-pointer={shape}
        onFocus={() => (focused.value = true)}
        onBlur={() => (focused.value = false)}
        onKeyDown={onBoardKey}
        {...pointerHandlers}
      />
      <div class="unseen" aria-live="polite">
        {description}
      </div>
    </>
  );
}
