import { cellAt, range, type GridSize } from '../grid';
import { readMove } from '../notation';

/** The grid has `across` by `down` blocks, so a block is `down` wide and `across` tall. */
export interface Blocks {
  readonly across: number;
  readonly down: number;
}

export interface Houses extends Blocks, GridSize {
  /** A house is a block, a row or a column. These are the cells of each: the blocks, then the rows, then the columns. */
  readonly houses: readonly (readonly number[])[];
  /** From `3 * cell`, the cell's block, row and column. */
  readonly housesOf: Uint8Array;
}

export interface SoloState extends Houses {
  readonly givens: readonly number[];
  readonly digits: readonly number[];
  /** Pencil marks, with bit d - 1 for the digit d. */
  readonly notes: readonly number[];
}

export const SOLO_SYMBOLS = '123456789abcdefghijklmnopqrstuv';

export function housesFor({ across, down }: Blocks): Houses {
  const side = across * down;
  const houses = range(3 * side).map((): number[] => []);
  const housesOf = new Uint8Array(3 * side * side);
  for (let y = 0, cell = 0; y < side; y++) {
    for (let x = 0; x < side; x++, cell++) {
      housesOf[3 * cell] = Math.floor(y / across) * across + Math.floor(x / down);
      housesOf[3 * cell + 1] = side + y;
      housesOf[3 * cell + 2] = 2 * side + x;
      for (let kind = 0; kind < 3; kind++) houses[housesOf[3 * cell + kind]!]!.push(cell);
    }
  }
  return { across, down, width: side, height: side, houses, housesOf };
}

export const startWith = (houses: Houses, givens: readonly number[]): SoloState => ({
  ...houses,
  givens,
  digits: givens,
  notes: givens.map(() => 0),
});

/** The cells whose digit is in one of their houses twice. */
export function clashingCells({ houses, digits }: SoloState): Set<number> {
  const isRepeated = (house: readonly number[], cell: number): boolean =>
    digits[cell]! > 0 && house.some((other) => other !== cell && digits[other] === digits[cell]);
  return new Set(houses.flatMap((house) => house.filter((cell) => isRepeated(house, cell))));
}

export const isSolved = (state: SoloState): boolean => !state.digits.includes(0) && clashingCells(state).size === 0;

export function play(state: SoloState, move: string): SoloState | undefined {
  const { givens, digits, notes } = state;
  const [verb, x, y, digit = 0] = readMove(move, { set: 3, note: 3, clear: 2 });
  const cell = cellAt(state, x, y);
  if (cell === undefined || givens[cell]) return undefined;
  if (verb === 'clear') {
    if (digits[cell]) return { ...state, digits: digits.with(cell, 0) };
    return notes[cell] ? { ...state, notes: notes.with(cell, 0) } : undefined;
  }
  if (digit < 1 || digit > state.width) return undefined;
  if (verb === 'set') return digits[cell] === digit ? undefined : { ...state, digits: digits.with(cell, digit) };
  return digits[cell] ? undefined : { ...state, notes: notes.with(cell, notes[cell]! ^ (1 << (digit - 1))) };
}
