/** Cells are numbered row by row from the top left. */
export interface GridSize {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const wrapAround = (value: number, length: number): number => ((value % length) + length) % length;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const pointOf = ({ width }: GridSize, cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

/** The cell that holds a point, if it is on the grid. */
export function cellAt({ width, height }: GridSize, x = -1, y = -1): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

export const centreCellOf = ({ width, height }: GridSize): number => (height >> 1) * width + (width >> 1);

export const rowsOf = ({ width, height }: GridSize, cells: ArrayLike<number>): number[][] =>
  range(height).map((y) => range(width).map((x) => cells[y * width + x]!));

/** The box between two points. It is a line if they are level. */
export const boxBetween = (one: Point, other: Point): Box => ({
  left: Math.min(one.x, other.x),
  top: Math.min(one.y, other.y),
  right: Math.max(one.x, other.x),
  bottom: Math.max(one.y, other.y),
});

/** The smallest box that holds two cells. */
export function boxAround(one: Point, other: Point): Box {
  const box = boxBetween(one, other);
  return { ...box, right: box.right + 1, bottom: box.bottom + 1 };
}

export const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

export function cellsIn({ width }: GridSize, { left, top, right, bottom }: Box): number[] {
  const cells: number[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) cells.push(y * width + x);
  return cells;
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const isSingleBit = (mask: number): boolean => (mask & (mask - 1)) === 0;

/** Whether it takes an odd number of swaps to sort a permutation of 0, 1, 2 and so on. */
export function isOdd(permutation: ArrayLike<number>): boolean {
  const seen = new Uint8Array(permutation.length);
  let swaps = permutation.length;
  for (let start = 0; start < permutation.length; start++) {
    if (!seen[start]) swaps--;
    for (let at = start; !seen[at]; at = permutation[at]!) seen[at] = 1;
  }
  return swaps % 2 === 1;
}
