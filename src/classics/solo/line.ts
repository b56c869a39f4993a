// A sudoku as most programs and books give it: a character a square, with a dot or 0 for an empty one.
import { checkCount, readClue } from '../notation';

const LINE = /^[\d.]+$/;
const SMALL_GRIDS: Readonly<Record<number, string>> = { 16: '2x2', 36: '2x3' };
/** A row of digits up to this long is more likely a seed. */
const LONGEST_SEED = 40;

export const isLine = (description: string): boolean => LINE.test(description);

export function readLine(line: string, side: number): number[] {
  checkCount(line.length, side * side, 'square');
  return [...line].map((symbol) => (symbol === '.' || symbol === '0' ? 0 : readClue(symbol, side)));
}

/** A line has no parameters, so they follow from its length. */
export function idOfLine(text: string): string | undefined {
  const line = text.replace(/\s/g, '');
  if (!isLine(line) || (!line.includes('.') && line.length <= LONGEST_SEED)) return undefined;
  return `${SMALL_GRIDS[line.length] ?? '3x3'}:${line}`;
}
