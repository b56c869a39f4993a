import { isOdd, pointOf, type GridSize } from '../grid';
import { readMove } from '../notation';

export const GAP_TILE = 0;
export const MOST_CELLS = 2500;

export interface FifteenState extends GridSize {
  readonly tiles: Uint16Array;
}

export const isSolved = ({ tiles }: FifteenState): boolean => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

/** Each step of the gap is one swap, so the swaps needed and the gap's distance from home must be both even or both odd. */
export function isSolvable(state: FifteenState): boolean {
  const { width, height, tiles } = state;
  const gap = pointOf(state, tiles.indexOf(GAP_TILE));
  return isOdd(tiles.map((tile) => (tile || tiles.length) - 1)) === ((width - gap.x + height - gap.y) % 2 === 1);
}

/** The cells that the gap passes on its way to a cell of its row or column. None for any other cell. */
export function wayTo(state: FifteenState, cell: number): number[] {
  const gap = state.tiles.indexOf(GAP_TILE);
  const from = pointOf(state, gap);
  const to = pointOf(state, cell);
  if (cell < 0 || (from.x !== to.x && from.y !== to.y)) return [];
  const step = Math.sign(cell - gap) * (from.y === to.y ? 1 : state.width);
  const way: number[] = [];
  for (let at = gap; at !== cell;) way.push((at += step));
  return way;
}

export const tileSlideMove = (tile: number): string => `slide ${tile}`;

/** A move names a tile, which pushes those between it and the gap. */
export const wayOf = (state: FifteenState, move: string): number[] =>
  wayTo(state, state.tiles.indexOf(readMove(move, { slide: 1 })[1] ?? GAP_TILE));

export function play(state: FifteenState, move: string): FifteenState | undefined {
  const way = wayOf(state, move);
  if (way.length === 0) return undefined;
  const tiles = state.tiles.slice();
  let gap = tiles.indexOf(GAP_TILE);
  for (const cell of way) {
    tiles[gap] = tiles[cell]!;
    tiles[cell] = GAP_TILE;
    gap = cell;
  }
  return { ...state, tiles };
}
