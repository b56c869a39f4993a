import { unsolvable, type CheckTime } from '../game';
import { pointOf, range, sum } from '../grid';
import { writeCell } from '../notation';
import { LineLogic } from './deduction';
import { BLACK, GREY, PATTERN_COLOURS, WHITE, type PatternState } from './rules';

/**
 * Backtracking over line logic. Where that stalls it tries both colours for the first undecided square, the player's own
 * first. `decided` lists the squares in the order in which they were coloured, so a wrong guess is undone by clearing its
 * tail.
 */
function findPicture(state: PatternState, checkTime: CheckTime): { picture: Uint8Array; decided: number[] } {
  const { width, clues } = state;
  if (sum(clues.slice(0, width).flat()) !== sum(clues.slice(width).flat()))
    throw unsolvable('the rows and the columns ask for different numbers of black squares');
  const logic = new LineLogic(state);
  const picture = state.givens.slice();
  const decided: number[] = [];
  const untried: { cell: number; colour: number; depth: number }[] = [];
  for (let lines = range(clues.length); ; checkTime()) {
    if (logic.run(clues, picture, decided, lines)) {
      const cell = picture.indexOf(GREY);
      if (cell < 0) return { picture, decided };
      for (const colour of state.cells[cell] === WHITE ? [BLACK, WHITE] : [WHITE, BLACK])
        untried.push({ cell, colour, depth: decided.length });
    }
    const guess = untried.pop();
    if (!guess) throw unsolvable('its clues contradict each other');
    for (const cell of decided.splice(guess.depth, Infinity, guess.cell)) picture[cell] = GREY;
    picture[guess.cell] = guess.colour;
    const { x, y } = pointOf(state, guess.cell);
    lines = [x, width + y];
  }
}

/**
 * The moves that correct the player's mistakes, and then those that colour the other squares in the order of deduction.
 * Neighbours of one colour make one move. They stop once the black squares are right.
 */
export function solve(state: PatternState, checkTime: CheckTime): string[] {
  const { width, cells } = state;
  const { picture, decided } = findPicture(state, checkTime);
  const wrong = decided.filter((cell) => cells[cell] !== GREY && cells[cell] !== picture[cell]);
  const changes = [...wrong, ...decided.filter((cell) => cells[cell] === GREY)];
  const isNeeded = (cell: number): boolean => picture[cell] === BLACK || cells[cell] === BLACK;
  if (picture.includes(BLACK)) changes.length = changes.findLastIndex(isNeeded) + 1;
  const stretches: { first: number; last: number }[] = [];
  for (const cell of changes) {
    const stretch = stretches.at(-1);
    const follows = ({ first, last }: { first: number; last: number }): boolean =>
      (cell === last + 1 && cell - first <= cell % width) || (cell === last + width && (cell - first) % width === 0);
    if (stretch && picture[stretch.first] === picture[cell] && follows(stretch)) stretch.last = cell;
    else stretches.push({ first: cell, last: cell });
  }
  return stretches.map(
    ({ first, last }) => `${PATTERN_COLOURS[picture[first]!]} ${writeCell(state, first)} ${writeCell(state, last)}`,
  );
}
