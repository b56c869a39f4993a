import { computed, signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawBoard, ZOOM_FOR, type Painter } from '../../../src/scene';
import { fillsViewport, visibleBox } from '../../shared/camera';
import { send } from '../../shared/host';
import { keepPainted } from '../../shared/keep-painted';
import { drawCauses, drawMarks } from '../debug/draw-marks';
import { workbench } from '../editing';
import { isSelected } from '../selection';
import { armed, focusBoard } from '../state';
import { description } from './description';
import { gesture } from './gesture';
import { keyHandlers } from './keyboard';
import { drawOverlay } from './overlay';
import { pointer, pointerHandlers, spaceHeld, targetAt } from './pointer';
import { scene, stillScene } from './scene';
import { drawUnderlay } from './underlay';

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
  const { tile, port, onValue } = pointer.value ? targetAt(pointer.value) : {};
  if (port !== undefined || onValue) return 'pointer';
  if (tile) return isSelected(tile) && !tile.fixed ? 'grab' : 'crosshair';
  return armed.value ? 'copy' : 'default';
});

type Draw = (painter: Painter, zoom: number) => unknown;

const paintUnder: Draw = (painter, zoom) => {
  drawUnderlay(painter, visibleBox(), zoom, focused.value);
  drawCauses(painter, zoom);
};
const paintBoard: Draw = (painter, zoom) => {
  // From far off no value can be seen, so a run gives no cause to repaint.
  const shown = (zoom >= ZOOM_FOR.links ? scene : stillScene).value;
  if (!shown) return;
  drawBoard(painter, shown, visibleBox(), zoom);
  drawMarks(painter, shown, visibleBox(), zoom);
};
const paintOver: Draw = (painter, zoom) => workbench.value && drawOverlay(painter, workbench.value, visibleBox(), zoom);

function usePainted(draw: Draw): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? keepPainted(canvas.current, draw) : undefined), [draw]);
  return canvas;
}

/** Three layers, so that moving the pointer or the cursor never redraws a large board. */
export function BoardCanvas(): JSX.Element {
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
    return over.current ? fillsViewport(over.current) : undefined;
  }, []);
  // After the effect above, so that the first paint has its size.
  const [under, middle, over] = [usePainted(paintUnder), usePainted(paintBoard), usePainted(paintOver)];

  return (
    <>
      <canvas ref={under} aria-hidden="true" />
      <canvas ref={middle} class="board-layer" aria-hidden="true" />
      <canvas
        ref={over}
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
