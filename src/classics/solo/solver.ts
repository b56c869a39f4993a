import { unsolvable, type CheckTime } from '../game';
import { writeCell } from '../notation';
import { clashes, type SoloState } from './rules';
import { Sheet } from './sheet';
import { useChains, useIntersections, useLineSets, useSets } from './techniques';

export const TRIVIAL = 0;
export const BASIC = 1;
export const INTERMEDIATE = 2;
export const ADVANCED = 3;
export const EXTREME = 4;
export const UNREASONABLE = 5;

/** Uses the techniques of a level, easiest first, until the `wanted` cells or else all are filled. Says whether they are. */
export function deduce(sheet: Sheet, level: number, wanted?: readonly number[]): boolean {
  const isDone = (): boolean => wanted?.every((cell) => sheet.digits[cell]) ?? sheet.emptyCount === 0;
  const rulesOut = (): boolean =>
    (level >= INTERMEDIATE && useIntersections(sheet)) ||
    (level >= ADVANCED && useSets(sheet)) ||
    (level >= EXTREME && (useLineSets(sheet) || useChains(sheet)));
  while (!isDone()) if (!sheet.placeSingles(level === TRIVIAL) && (sheet.failed || !rulesOut())) return false;
  return true;
}

/**
 * Backtracking: deduces what it can, and then tries each digit for a cell with the fewest options, which keeps the search
 * narrow. Says whether it filled the sheet. It gives up, with false, once `mayGuess` returns false. `barred` is a digit that
 * one cell must not take.
 */
export function search(
  sheet: Sheet,
  level: number,
  mayGuess: () => boolean,
  barred?: readonly [cell: number, bit: number],
): boolean {
  if (barred) sheet.ruleOut(...barred);
  if (deduce(sheet, level)) return true;
  if (sheet.failed) return false;
  const { emptyCount } = sheet;
  const cell = sheet.empty[sheet.tightest()]!;
  for (let rest = sheet.options[cell]!; rest && mayGuess(); rest &= rest - 1) {
    sheet.fill(sheet.empty.indexOf(cell), rest & -rest);
    if (search(sheet, level, mayGuess, barred)) return true;
    sheet.rewind(emptyCount);
  }
  return false;
}

/** The moves that correct the player's mistakes, and then those that fill the empty cells in the order of deduction. */
export function solve(state: SoloState, checkTime: CheckTime): string[] {
  const { givens, digits } = state;
  if (clashes({ ...state, digits: givens }).size > 0) throw unsolvable('a row, column or block is given the same digit twice');
  const sheet = new Sheet(state);
  const complete = (start: readonly number[]): boolean => {
    sheet.start(start);
    return (
      deduce(sheet, EXTREME) ||
      search(sheet, INTERMEDIATE, () => {
        checkTime();
        return true;
      })
    );
  };
  if (!complete(givens)) throw unsolvable('no digits complete it');
  const right = digits.map((digit, cell) => (digit === sheet.digits[cell] ? digit : 0));
  complete(right);
  const order = [...sheet.empty.subarray(0, right.filter((digit) => !digit).length)].reverse();
  return [...order.filter((cell) => digits[cell]), ...order.filter((cell) => !digits[cell])].map(
    (cell) => `set ${writeCell(state, cell)} ${sheet.digits[cell]}`,
  );
}
