// The grid of Net and Netslide. A tile is the sum of its arms, and the arm in direction d is 1 << d.
import { GameError, type ParamField } from '../game';
import { countBits, filled, sum, type GridSize } from '../grid';
import { checkCount, checkSymbols, DECIMAL_PATTERN, SIZE_FIELDS, writeDecimal, writeSize } from '../notation';

export const RIGHT = 0;
export const UP = 1;
export const LEFT = 2;
export const DOWN = 3;
export const WALL = -1;

export const opposite = (direction: number): number => direction ^ 2;

export const turned = (tile: number, quartersAnticlockwise: number): number =>
  ((tile << quartersAnticlockwise) | (tile >> (4 - quartersAnticlockwise))) & 15;

export interface NetworkParams extends GridSize {
  readonly wraps: boolean;
  readonly barrierShare: number;
}

export interface NetworkLayout extends GridSize {
  readonly wraps: boolean;
  /** For each cell, the arms RIGHT and DOWN if there is a barrier on that side. */
  readonly barriers: readonly number[];
  /** At `4 * cell + direction`, the cell that flow can reach, or WALL. */
  readonly neighbours: readonly number[];
}

export interface Network {
  readonly layout: NetworkLayout;
  readonly tiles: readonly number[];
}

export const NETWORK_FIELDS: readonly ParamField[] = [
  ...SIZE_FIELDS,
  { key: 'wraps', label: 'Walls wrap around' },
  { key: 'barrierShare', label: 'Barrier probability', fractional: true },
];

export const NETWORK_SUFFIXES = `(w)?(?:b(${DECIMAL_PATTERN}))?`;

export function networkParams(size: GridSize, wraps: string | undefined, share = '0'): NetworkParams {
  if (Number(share) > 1) throw new GameError('The barrier probability must be from 0 to 1.');
  return { ...size, wraps: !!wraps, barrierShare: Number(share) };
}

export const writeNetworkParams = (params: NetworkParams, full: boolean): string =>
  writeSize(params) + (params.wraps ? 'w' : '') + (full && params.barrierShare ? `b${writeDecimal(params.barrierShare)}` : '');

export function layoutOf(
  { width, height, wraps }: GridSize & { wraps: boolean },
  barriers = filled(width * height, 0),
): NetworkLayout {
  const neighbours = filled(4 * width * height, WALL);
  const join = (cell: number, direction: number, other: number): void => {
    if (other === cell || barriers[cell]! & (1 << direction)) return;
    neighbours[4 * cell + direction] = other;
    neighbours[4 * other + opposite(direction)] = cell;
  };
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (wraps || x + 1 < width) join(cell, RIGHT, y * width + ((x + 1) % width));
      if (wraps || y + 1 < height) join(cell, DOWN, ((y + 1) % height) * width + x);
    }
  }
  return { width, height, wraps, barriers, neighbours };
}

export function readNetwork(params: NetworkParams, description: string): Network {
  checkSymbols(description, /[^\da-fA-Fvh]|^[vh]/, 'a hex digit for each tile, with v or h after it for a barrier');
  const cells = description.match(/[^vh][vh]*/g) ?? [];
  checkCount(cells.length, params.width * params.height, 'tile');
  const barriers = cells.map((cell) => (cell.includes('v') ? 1 << RIGHT : 0) | (cell.includes('h') ? 1 << DOWN : 0));
  return { layout: layoutOf(params, barriers), tiles: cells.map((cell) => parseInt(cell.charAt(0), 16)) };
}

export function writeNetwork({ layout: { barriers }, tiles }: Network): string {
  let text = '';
  tiles.forEach((tile, cell) => {
    text += '0123456789abcdef'.charAt(tile);
    if (barriers[cell]! & (1 << RIGHT)) text += 'v';
    if (barriers[cell]! & (1 << DOWN)) text += 'h';
  });
  return text;
}

/** The cell that an arm joins, or WALL if there is no such arm or nothing meets it. */
export function joinedTo({ neighbours }: NetworkLayout, tiles: ArrayLike<number>, cell: number, direction: number): number {
  const other = neighbours[4 * cell + direction]!;
  return tiles[cell]! & (1 << direction) && other !== WALL && tiles[other]! & (1 << opposite(direction)) ? other : WALL;
}

/** The cells that flow from `source` reaches, nearest first. */
export function reachedFrom(layout: NetworkLayout, tiles: ArrayLike<number>, source: number): number[] {
  const seen = filled(tiles.length, 0);
  const reached = [source];
  seen[source] = 1;
  for (const cell of reached) {
    for (let direction = 0; direction < 4; direction++) {
      const other = joinedTo(layout, tiles, cell, direction);
      if (other === WALL || seen[other]) continue;
      seen[other] = 1;
      reached.push(other);
    }
  }
  return reached;
}

export const countNonBlank = (tiles: readonly number[]): number => tiles.reduce((count, tile) => count + Math.sign(tile), 0);

/** How many more arms there are than a tree needs. With none to spare, every arm must meet another, and no loop can close. */
export const spareArms = (tiles: readonly number[]): number => sum(tiles.map(countBits)) - 2 * (countNonBlank(tiles) - 1);
