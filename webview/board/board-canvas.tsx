import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellId } from '../../src/board/hex';
import { drawBoard } from '../../src/scene/draw-board';
import { workbench } from '../editing';
import { send } from '../host';
import { selection } from '../selection';
import { armed, focusBoard } from '../state';
import { viewport, visibleBox } from './camera';
import { description } from './description';
import { gesture } from './gesture';
import { keepPainted } from './keep-painted';
import { keyHandlers } from './keyboard';
import { drawOverlay } from './overlay';
import { pointer, pointerHandlers, spaceHeld, targetAt } from './pointer';
import { scene } from './scene';

const focused = signal(false);

function setFocused(value: boolean): void {
  focused.value = value;
  spaceHeld.value = false;
  send({ kind: 'focus', focused: value });
}

const pointerShape = computed(() => {
  const { kind } = gesture.value;
  if (kind === 'panning' || kind === 'moving') return 'grabbing';
  if (spaceHeld.value) return 'grab';
  if (kind === 'wiring') return 'crosshair';
  const { tile, port } = pointer.value ? targetAt(pointer.value) : {};
  if (port !== undefined) return 'pointer';
  if (tile) return selection.value.has(cellId(tile)) && !tile.fixed ? 'grab' : 'crosshair';
  return armed.value ? 'copy' : 'default';
});

/** Two layers, so that moving the pointer never redraws a large board. */
export function BoardCanvas(): JSX.Element {
  const [lower, upper] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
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
      keepPainted(
        overlayLayer,
        (painter, zoom) => workbench.value && drawOverlay(painter, workbench.value, visibleBox(), zoom, focused.value),
      ),
      () => observer.disconnect(),
    ];
    if (document.hasFocus()) focusBoard();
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
        aria-description="Press question mark for the keys."
        tabIndex={0}
        data-pointer={pointerShape}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        {...keyHandlers}
        {...pointerHandlers}
      />
      <div id="cell-description" class="unseen" aria-live="polite">
        {description}
      </div>
    </>
  );
}
