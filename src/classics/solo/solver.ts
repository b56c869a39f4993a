import { unsolvable, type CheckTime } from '../game';
import { writeCell } from '../notation';
import { CandidateGrid } from './candidate-grid';
import { clashingCells, type SoloState } from './rules';
import { useChains, useIntersections, useLineSets, useSets } from './techniques';

export const TRIVIAL = 0;
export const BASIC = 1;
export const INTERMEDIATE = 2;
export const ADVANCED = 3;
export const EXTREME = 4;
export const UNREASONABLE = 5;

/** Uses the techniques of a level, easiest first, until the `wanted` cells or else all are filled. Says whether they are. */
export function deduce(grid: CandidateGrid, level: number, wanted?: readonly number[]): boolean {
  const isDone = (): boolean => wanted?.every((cell) => grid.digits[cell]) ?? grid.emptyCount === 0;
  const rulesOut = (): boolean =>
    (level >= INTERMEDIATE && useIntersections(grid)) ||
    (level >= ADVANCED && useSets(grid)) ||
    (level >= EXTREME && (useLineSets(grid) || useChains(grid)));
  while (!isDone()) if (!grid.placeSingles(level === TRIVIAL) && (grid.failed || !rulesOut())) return false;
  return true;
}

/**
 * Backtracking: deduces what it can, and then tries each digit for a cell with the fewest options, which keeps the search
 * narrow. Says whether it filled the grid. It gives up, with false, once `mayGuess` returns false. `barred` is a digit that
 * one cell must not take.
 */
export function search(
  grid: CandidateGrid,
  level: number,
  mayGuess: () => boolean,
  barred?: readonly [cell: number, bit: number],
): boolean {
  if (barred) grid.ruleOut(...barred);
  if (deduce(grid, level)) return true;
  if (grid.failed) return false;
  const { emptyCount } = grid;
  const cell = grid.empty[grid.tightest()]!;
  for (let rest = grid.options[cell]!; rest && mayGuess(); rest &= rest - 1) {
    grid.fill(grid.empty.indexOf(cell), rest & -rest);
    if (search(grid, level, mayGuess, barred)) return true;
    grid.rewind(emptyCount);
  }
  return false;
}

/** The moves that correct the player's mistakes, and then those that fill the empty cells in the order of deduction. */
export function solve(state: SoloState, checkTime: CheckTime): string[] {
  const { givens, digits } = state;
  if (clashingCells({ ...state, digits: givens }).size > 0)
    throw unsolvable('a row, column or block is given the same digit twice');
  const grid = new CandidateGrid(state);
  const complete = (start: readonly number[]): boolean => {
    grid.start(start);
    return (
      deduce(grid, EXTREME) ||
      search(grid, INTERMEDIATE, () => {
        checkTime();
        return true;
      })
    );
  };
  if (!complete(givens)) throw unsolvable('no digits complete it');
  const right = digits.map((digit, cell) => (digit === grid.digits[cell] ? digit : 0));
  complete(right);
  const order = [...grid.empty.subarray(0, right.filter((digit) => !digit).length)].reverse();
  return [...order.filter((cell) => digits[cell]), ...order.filter((cell) => !digits[cell])].map(
    (cell) => `set ${writeCell(state, cell)} ${grid.digits[cell]}`,
  );
}
