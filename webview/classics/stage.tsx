import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, classicTitleOf, type Point } from '../../src/classics';
import { buttonOf } from '../shared/input';
import { IS_MAC } from '../shared/platform';
import { onResize } from '../shared/resize';
import { theme } from '../shared/theme';
import { focusGrid, motion, session, viewChanges, type Session } from './state';
import { Brush } from './views/brush';
import type { Button, Drag, Frame, View } from './views/view';

/** The sizes of a cell, in CSS pixels. A grid that needs more room scrolls. */
const SMALLEST_CELL = 14;
const LARGEST_CELL = 110;
const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];

const room = signal({ width: 0, height: 0 });

function cellSize({ bounds: { left, top, right, bottom }, smallestCell = SMALLEST_CELL }: View): number {
  const { width, height } = room.peek();
  return clamp(Math.floor(Math.min(width / (right - left), height / (bottom - top))), smallestCell, LARGEST_CELL);
}

function frameNow({ midEnd: { state } }: Session): Frame<unknown> {
  const moving = motion.peek();
  const time = moving ? (performance.now() - moving.since) / moving.duration : 1;
  if (!moving || time >= 1) return { before: state, move: '', state, progress: 1 };
  const { before, move, after, backwards } = moving.change;
  const eased = (1 - Math.cos(Math.PI * time)) / 2;
  return { before, move, state: after, progress: backwards ? 1 - eased : eased };
}

/** Says whether a move is still on its way. */
function paint(canvas: HTMLCanvasElement, current: Session): boolean {
  const { view } = current;
  const { left, top, right, bottom } = view.bounds;
  const scale = Math.round(cellSize(view) * devicePixelRatio);
  const width = Math.floor((right - left) * scale);
  const height = Math.floor((bottom - top) * scale);
  const context = canvas.getContext('2d')!;
  if (canvas.width === width && canvas.height === height) context.reset();
  else Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
  canvas.dataset.bounds = [left, top, right, bottom].join(' ');
  context.translate(Math.round(-left * scale), Math.round(-top * scale));
  const frame = frameNow(current);
  view.draw(new Brush(context, theme.peek(), scale), frame);
  return frame.move !== '';
}

/** Paints at most once a frame, and never when idle. */
function keepPainted(canvas: HTMLCanvasElement): () => void {
  let request = 0;
  const paintFrame = (): void => {
    const current = session.peek();
    request = current && paint(canvas, current) ? requestAnimationFrame(paintFrame) : 0;
  };
  return effect(() => {
    // Reading these signals makes the effect run again when one changes.
    void [session.value, viewChanges.value, theme.value, room.value];
    request ||= requestAnimationFrame(paintFrame);
  });
}

/** Scrolls a large grid to where the keyboard is. */
export function revealSpot(): void {
  const stage = document.querySelector('.stage');
  const view = session.peek()?.view;
  if (!stage || !view) return;
  const { x, y } = view.spot();
  const size = cellSize(view);
  const left = (x - view.bounds.left) * size;
  const top = (y - view.bounds.top) * size;
  stage.scrollLeft = clamp(stage.scrollLeft, left + 3 * size - stage.clientWidth, left - 2 * size);
  stage.scrollTop = clamp(stage.scrollTop, top + 3 * size - stage.clientHeight, top - 2 * size);
}

export function Stage({ current: { view, midEnd } }: { current: Session }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const stopMeasuring = onResize(element.parentElement, (box) => (room.value = box));
    if (document.hasFocus()) focusGrid();
    const stopPainting = keepPainted(element);
    return () => {
      stopPainting();
      stopMeasuring();
    };
  }, []);

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y, width } = canvas.current!.getBoundingClientRect();
    const { left, top, right } = view.bounds;
    return { x: left + ((clientX - x) * (right - left)) / width, y: top + ((clientY - y) * (right - left)) / width };
  };
  const endDrag = (kept: boolean): void => {
    drag.current?.end(kept);
    drag.current = undefined;
    viewChanges.value++;
  };
  const press = (event: PointerEvent): void => {
    const button = BUTTONS[event.shiftKey ? 1 : buttonOf(event, IS_MAC)];
    if (!button || drag.current) return;
    canvas.current!.setPointerCapture(event.pointerId);
    drag.current = view.press(pointOf(event), button);
    viewChanges.value++;
  };
  const move = (event: PointerEvent): void => {
    if (drag.current) drag.current.move(pointOf(event));
    else if (!view.hover?.(pointOf(event))) return;
    viewChanges.value++;
  };
  return (
    <div class="stage" onContextMenu={(event) => event.preventDefault()}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={`${classicTitleOf(midEnd.puzzle.game.name)} grid`}
        aria-describedby="spot"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={() => endDrag(true)}
        onPointerCancel={() => endDrag(false)}
        onPointerLeave={move}
        onKeyDown={({ key }) => key === 'Shift' || endDrag(false)}
        onMouseDown={(event) => {
          // The middle button would start to scroll.
          event.preventDefault();
          focusGrid();
        }}
      />
    </div>
  );
}
