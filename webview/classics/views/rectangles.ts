import { listed } from '../../../src/base';
import {
  areaOf,
  boxMove,
  clamp,
  finishedBoxes,
  LEFT_EDGE,
  playRectangles,
  pointOf,
  TOP_EDGE,
  type Box,
  type Point,
  type RectanglesState,
} from '../../../src/classics';
import { wholeGrid, widened } from './brush';
import { ARROWS, Cursor } from './cursor';
import type { View, ViewContext } from './view';

/** In cells: how near to a line counts as on it, and how far the pointer goes before a click is a drag. */
const ON_LINE = 0.2;
const DRAG_DISTANCE = 0.3;

/** The lines on either side of a coordinate, which are the same if it is on one. */
function linesAround(value: number, length: number): number[] {
  const inside = clamp(value, 0, length);
  return Math.abs(inside - Math.round(inside)) < ON_LINE ? [Math.round(inside)] : [Math.floor(inside), Math.ceil(inside)];
}

/** The side of a cell that a step from its middle crosses. */
function sideOf({ x, y }: Point, step: Point): Box {
  const left = x + Math.max(0, step.x);
  const top = y + Math.max(0, step.y);
  return { left, top, right: left + Math.abs(step.y), bottom: top + Math.abs(step.x) };
}

export function rectanglesView(context: ViewContext<RectanglesState>): View<RectanglesState> {
  const size = context.state;
  const cursor = new Cursor(size);
  let dragged: { box: Box; verb: 'draw' | 'erase' } | undefined;

  const isOpen = (edge: Box): boolean => !!playRectangles(context.state, boxMove('draw', edge));
  const toggle = (edge: Box): void => context.play(boxMove(isOpen(edge) ? 'draw' : 'erase', edge));
  const click = (at: Point): void => {
    const x = at.x - cursor.x - 0.5;
    const y = at.y - cursor.y - 0.5;
    if (Math.hypot(x, y) < ON_LINE) return;
    toggle(sideOf(cursor, Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) }));
  };
  const boxOver = (ends: readonly Point[]): Box => {
    const xs = ends.flatMap(({ x }) => linesAround(x, size.width));
    const ys = ends.flatMap(({ y }) => linesAround(y, size.height));
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  };
  const useSelection = (verb: 'draw' | 'erase'): void => {
    context.play(boxMove(verb, cursor.box));
    cursor.anchor = undefined;
  };

  return {
    bounds: widened(wholeGrid(size), 0.15),
    help: [
      ['Click an edge', 'Draw or remove it'],
      ['Drag', 'Draw a rectangle, or a line'],
      ['Right drag', 'Remove the edges inside, or the line'],
      ['Enter, arrows, Enter', 'Draw a rectangle. Backspace in place of the second Enter empties it'],
      ['Shift+arrows', 'Draw or remove the edge on that side of the cursor'],
    ],
    draw(brush, { state }) {
      const { edges, clues } = (dragged && playRectangles(state, boxMove(dragged.verb, dragged.box))) ?? state;
      for (const box of finishedBoxes({ ...state, edges })) brush.fill(box, 'stream', 0.25);
      brush.lattice(wholeGrid(size), 'grid', 0.015);
      clues.forEach((clue, cell) => {
        const at = pointOf(size, cell);
        if (edges[cell]! & LEFT_EDGE) brush.rule(sideOf(at, { x: -1, y: 0 }), 'text', 0.07);
        if (edges[cell]! & TOP_EDGE) brush.rule(sideOf(at, { x: 0, y: -1 }), 'text', 0.07);
        if (clue) brush.text(String(clue), at.x + 0.5, at.y + 0.5, Math.min(0.5, 1.3 / String(clue).length), 'text');
      });
      brush.outline(wholeGrid(size), 'text', 0.07);
      if (dragged) brush.outline(dragged.box, dragged.verb === 'draw' ? 'live' : 'error', 0.09);
      cursor.draw(brush);
    },
    press(start, button) {
      cursor.goTo(start);
      cursor.shown = false;
      cursor.anchor = undefined;
      return {
        move(to) {
          if (dragged || Math.hypot(to.x - start.x, to.y - start.y) > DRAG_DISTANCE)
            dragged = { box: boxOver([start, to]), verb: button === 'right' ? 'erase' : 'draw' };
        },
        end(kept) {
          if (kept && dragged) context.play(boxMove(dragged.verb, dragged.box));
          else if (kept) click(start);
          dragged = undefined;
        },
      };
    },
    key(event) {
      const { key, shiftKey } = event;
      const step = ARROWS[key];
      if (step && shiftKey) toggle(sideOf(cursor, step));
      else if (key === 'Backspace' || key === 'Delete') useSelection('erase');
      else if (key !== 'Enter' && key !== ' ') return cursor.follow(event);
      else if (cursor.anchor) useSelection('draw');
      else cursor.dropAnchor();
      return (cursor.shown = true);
    },
    spot: () => cursor,
    describe() {
      const sides = Object.entries(ARROWS).flatMap(([key, step]) =>
        step && isOpen(sideOf(cursor, step)) ? [] : key.slice(5).toLowerCase(),
      );
      return cursor.describe(`${context.state.clues[cursor.cell] || 'empty'}, edges ${listed(sides) || 'none'}`);
    },
    tally() {
      const box = dragged?.box ?? (cursor.anchor && cursor.box);
      if (box && areaOf(box) > 0) return `${box.right - box.left} × ${box.bottom - box.top} = ${areaOf(box)}`;
      return `${finishedBoxes(context.state).length} of ${context.state.clues.filter(Boolean).length} rectangles`;
    },
  };
}
