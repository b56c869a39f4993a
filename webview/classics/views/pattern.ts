import {
  cellsOfLine,
  GREY,
  matchesClue,
  PATTERN_COLOURS,
  patternAsShown,
  playPattern,
  pointOf,
  type PatternState,
  type Point,
} from '../../../src/classics';
import { square, wholeGrid, type Brush, type Paint } from './brush';
import { ARROWS, Cursor } from './cursor';
import type { View, ViewContext } from './view';

type Colour = (typeof PATTERN_COLOURS)[number];

/** In the order of PATTERN_COLOURS. */
const PAINTS = ['#f7f7f7', '#101010', '#8c8c8c'] as const;
const KEYS: Readonly<Record<string, Colour>> = { Enter: 'black', ' ': 'white', Backspace: 'grey', Delete: 'grey' };
const CLUE_PITCH = 0.9;

export function patternView(context: ViewContext<PatternState>): View<PatternState> {
  const { width, clues, givens } = context.state;
  const grid = wholeGrid(context.state);
  const cursor = new Cursor(context.state);
  let dragging: Colour | undefined;

  const roomFor = (lines: typeof clues): number => 0.2 + CLUE_PITCH * Math.max(1, ...lines.map((runs) => runs.length));
  const bounds = {
    left: -roomFor(clues.slice(width)),
    top: -roomFor(clues.slice(0, width)),
    right: width + 0.15,
    bottom: grid.bottom + 0.15,
  };
  const moveOf = (colour: Colour): string =>
    `${colour} ${cursor.anchor?.x ?? cursor.x},${cursor.anchor?.y ?? cursor.y} ${cursor.place}`;
  const drawClues = (brush: Brush, state: PatternState, line: number): void => {
    const isFull = cellsOfLine(state, line).every((cell) => state.cells[cell] !== GREY);
    const paint: Paint = !isFull ? 'text' : matchesClue(state, line) ? 'wire' : 'error';
    (clues[line]!.length > 0 ? clues[line]! : [0]).forEach((run, place, { length }) => {
      const out = -0.1 - CLUE_PITCH * (length - place - 0.5);
      brush.text(
        String(run),
        line < width ? line + 0.5 : out,
        line < width ? out : line - width + 0.5,
        run < 100 ? 0.64 : 0.45,
        paint,
      );
    });
  };

  return {
    bounds,
    help: [
      ['Left click or drag, Enter', 'Colour black'],
      ['Right click or drag, Space', 'Colour white'],
      ['Middle or Shift, click or drag, Backspace', 'Make undecided again'],
      ['Arrows', 'Move the cursor. With Shift, select'],
    ],
    draw(brush, frame) {
      const state = (dragging && playPattern(frame.state, moveOf(dragging))) ?? patternAsShown(frame.state);
      brush.fill({ ...square(cursor.x, 0), top: bounds.top, bottom: 0 }, 'focus', 0.18);
      brush.fill({ ...square(0, cursor.y), left: bounds.left, right: 0 }, 'focus', 0.18);
      PAINTS.forEach((paint, wanted) =>
        state.cells.forEach(
          (colour, cell) => colour === wanted && brush.fill(square(cell % width, Math.floor(cell / width)), paint),
        ),
      );
      givens.forEach((colour, cell) => {
        const { x, y } = pointOf(state, cell);
        if (colour !== GREY) brush.fill(square(x, y, 0.42), '#8c8c8c');
      });
      brush.lattice(grid, '#5c5c5c', 0.02);
      brush.lattice(grid, '#5c5c5c', 0.09, 5);
      clues.forEach((_, line) => drawClues(brush, state, line));
      cursor.draw(brush);
    },
    press(start, button) {
      if (!cursor.goTo(start)) return undefined;
      const colour = ({ left: 'black', middle: 'grey', right: 'white' } as const)[button];
      const anchor: Point = { x: cursor.x, y: cursor.y };
      dragging = colour;
      cursor.anchor = anchor;
      cursor.shown = false;
      return {
        move(to) {
          const isAcross = Math.abs(to.x - anchor.x - 0.5) > Math.abs(to.y - anchor.y - 0.5);
          cursor.goTo(colour === 'grey' ? to : isAcross ? { x: to.x, y: anchor.y } : { x: anchor.x, y: to.y });
        },
        end(kept) {
          if (kept) context.play(moveOf(colour));
          dragging = cursor.anchor = undefined;
        },
      };
    },
    hover: (at) => cursor.hover(at),
    key(event) {
      const colour = KEYS[event.key];
      if (colour)
        context.play(moveOf(!cursor.anchor && PATTERN_COLOURS[context.state.cells[cursor.cell]!] === colour ? 'grey' : colour));
      if (ARROWS[event.key] && event.shiftKey) cursor.dropAnchor();
      else if (colour || ARROWS[event.key]) cursor.anchor = undefined;
      return colour ? (cursor.shown = true) : cursor.follow(event);
    },
    spot: () => cursor,
    describe() {
      const runs = (line: number): string => clues[line]!.join(' ') || '0';
      return cursor.describe(
        `${PATTERN_COLOURS[patternAsShown(context.state).cells[cursor.cell]!]}. Row clue ${runs(width + cursor.y)}, column clue ${runs(cursor.x)}`,
      );
    },
    tally() {
      const { left, top, right, bottom } = cursor.box;
      return cursor.anchor
        ? `${right - left} × ${bottom - top}`
        : `${patternAsShown(context.state).cells.filter((colour) => colour === GREY).length} undecided`;
    },
  };
}
