// The pieces that the games' parameters, descriptions and moves are written with.
import { counted, grouped, quoted } from '../base';
import { GameError, type ParamField } from './game';
import { pointOf, type GridSize } from './grid';

export const SIZE_FIELDS: readonly ParamField[] = [
  { key: 'width', label: 'Width' },
  { key: 'height', label: 'Height' },
];

export const DECIMAL_PATTERN = String.raw`\d+\.?\d*|\.\d+`;

/** Without an exponent, whose `e` would read as a suffix. */
export const writeDecimal = (value: number): string => String(Number(value.toFixed(6)));

/** Reads `WxH` or `N`, and then the groups of the `suffixes` pattern. */
export function readParams(text: string, suffixes: string, example: string): [GridSize, ...(string | undefined)[]] {
  const match = new RegExp(`^(\\d+)(?:[x×](\\d+))?${suffixes}$`).exec(text);
  if (!match) throw new GameError(`${quoted(text)} are not parameters of this game. They are written like ${example}.`);
  const [, width, height = width, ...rest] = match;
  return [{ width: Number(width), height: Number(height) }, ...rest];
}

const LONGEST_SIDE = 250;

export function checkSize({ width, height }: GridSize, leastSide: number, mostCells: number): void {
  if (Math.min(width, height) < leastSide) throw new GameError(`The width and the height must be at least ${leastSide}.`);
  if (Math.max(width, height) > LONGEST_SIDE) throw new GameError(`The grid is too large: a side can be ${LONGEST_SIDE} long.`);
  if (width * height > mostCells) throw new GameError(`The grid is too large: it can have ${grouped(mostCells)} squares.`);
}

export const writeSize = ({ width, height }: GridSize): string => `${width}x${height}`;

export const sizePresets = (...sizes: string[]): [string, string][] => sizes.map((size) => [size, size.replace('x', '×')]);

export function checkCount(found: number, wanted: number, noun: string): void {
  if (found !== wanted)
    throw new GameError(`The description has ${counted(found, noun)}, but this grid needs ${grouped(wanted)}.`);
}

/** Refuses the first piece of a description that `stray` matches. */
export function checkSymbols(description: string, stray: RegExp, allowed: string): void {
  const found = stray.exec(description);
  if (found)
    throw new GameError(
      `${quoted(found[0])} does not belong at place ${found.index + 1} of the description, which is ${allowed}.`,
    );
}

/** Reads `count` numbers that run from `first`, in any order. */
export function readPermutation(description: string, count: number, first: number): number[] {
  checkSymbols(description, /[^\d,]|(?<!\d),|,$/, 'numbers with commas between them');
  const numbers = description ? description.split(',').map(Number) : [];
  checkCount(numbers.length, count, 'number');
  const seen = new Set<number>();
  for (const number of numbers) {
    if (number < first || number >= first + count)
      throw new GameError(`${number} is out of range: the numbers run from ${first} to ${first + count - 1}.`);
    if (seen.has(number)) throw new GameError(`${number} is in the description twice.`);
    seen.add(number);
  }
  return numbers;
}

export function readClue(digits: string, most: number): number {
  if (Number(digits) >= 1 && Number(digits) <= most) return Number(digits);
  throw new GameError(`The clue ${quoted(digits)} is out of range: clues run from 1 to ${grouped(most)}.`);
}

const BEFORE_A = 96;
const LONGEST_GAP = 26;

/** Reads clues from 1 to `most`, with letters for the gaps between them. An empty square is 0. */
export function readClueGrid(description: string, cells: number, most: number): number[] {
  checkSymbols(description, /[^a-z\d_]/, 'numbers, lower-case letters and underscores');
  const tokens = description.match(/\d+|[a-z]/g) ?? [];
  const gapOf = (token: string): number => Math.max(0, token.charCodeAt(0) - BEFORE_A);
  checkCount(
    tokens.reduce((total, token) => total + (gapOf(token) || 1), 0),
    cells,
    'square',
  );
  return tokens.flatMap((token) => (gapOf(token) ? new Array<number>(gapOf(token)).fill(0) : readClue(token, most)));
}

export function writeClueGrid(clues: readonly number[]): string {
  let text = '';
  let gap = 0;
  const endGap = (): void => {
    for (; gap > 0; gap -= LONGEST_GAP) text += String.fromCharCode(BEFORE_A + Math.min(gap, LONGEST_GAP));
    gap = 0;
  };
  for (const clue of clues) {
    if (!clue) gap++;
    else {
      if (text && !gap) text += '_';
      endGap();
      text += clue;
    }
  }
  endGap();
  return text;
}

/** A move is a word and then numbers, as in `set 2,3 7`. `arity` gives each legal word its count of numbers. */
export function readMove<Verb extends string>(
  move: string,
  arity: Readonly<Record<Verb, number>>,
): [Verb | undefined, ...number[]] {
  const [verb = '', ...rest] = move.split(/[ ,]+/);
  const legal = Object.hasOwn(arity, verb) && arity[verb as Verb] === rest.length && rest.every((word) => /^\d+$/.test(word));
  return legal ? [verb as Verb, ...rest.map(Number)] : [undefined];
}

export function writeCell(size: GridSize, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `${x},${y}`;
}
