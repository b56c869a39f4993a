import { boxAround, cellAt, cellsIn, range, type GridSize } from '../grid';
import { readMove } from '../notation';

export const WHITE = 0;
export const BLACK = 1;
export const GREY = 2;
export const PATTERN_COLOURS = ['white', 'black', 'grey'] as const;

export interface Nonogram extends GridSize {
  /** The run lengths of each line: the columns, and then the rows. */
  readonly clues: readonly (readonly number[])[];
  /** Grey, except where the ID fixes a square. */
  readonly givens: Uint8Array;
}

export interface PatternState extends Nonogram {
  readonly cells: Uint8Array;
}

export const cellsOfLine = ({ width, height }: GridSize, line: number): number[] =>
  line < width ? range(height).map((y) => y * width + line) : range(width).map((x) => (line - width) * width + x);

export function runsAlong(cells: Uint8Array, line: readonly number[]): number[] {
  const runs: number[] = [];
  let previous = WHITE;
  for (const cell of line) {
    if (cells[cell] === BLACK) runs.push(previous === BLACK ? runs.pop()! + 1 : 1);
    previous = cells[cell]!;
  }
  return runs;
}

export const matchesClue = (state: PatternState, line: number): boolean =>
  runsAlong(state.cells, cellsOfLine(state, line)).join() === state.clues[line]!.join();

/** Only the black squares count. A picture with none has to be coloured white, or it would be won before it began. */
export const isSolved = (state: PatternState): boolean =>
  (state.cells.includes(BLACK) || !state.cells.includes(GREY)) && state.clues.every((_, line) => matchesClue(state, line));

/** The state as it is shown: a win makes the undecided squares white. */
export const patternAsShown = (state: PatternState): PatternState =>
  isSolved(state) ? { ...state, cells: state.cells.map((colour) => (colour === GREY ? WHITE : colour)) } : state;

/** A move colours the box between two squares. */
export function playPattern(state: PatternState, move: string): PatternState | undefined {
  const [verb, x = -1, y = -1, endX = -1, endY = -1] = readMove(move, { white: 4, black: 4, grey: 4 });
  if (!verb || cellAt(state, x, y) === undefined || cellAt(state, endX, endY) === undefined) return undefined;
  const colour = PATTERN_COLOURS.indexOf(verb);
  const box = cellsIn(state, boxAround({ x, y }, { x: endX, y: endY }));
  const changed = box.filter((cell) => state.givens[cell] === GREY && state.cells[cell] !== colour);
  const cells = state.cells.slice();
  for (const cell of changed) cells[cell] = colour;
  return changed.length > 0 ? { ...state, cells } : undefined;
}
