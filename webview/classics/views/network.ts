import { listed } from '../../../src/base';
import {
  boxBetween,
  centreCellOf,
  countBits,
  countNonBlank,
  DOWN,
  loopCells,
  pointOf,
  range,
  reachedFrom,
  RIGHT,
  type Network,
  type NetworkLayout,
  type Point,
} from '../../../src/classics';
import { square, wholeGrid, widened, type Brush } from './brush';

const ARM_NAMES = ['right', 'up', 'left', 'down'];

const ARMS_OF = range(16).map((tile) => range(4).filter((direction) => tile & (1 << direction)));

export const litCells = ({ layout, tiles }: Network): Set<number> => new Set(reachedFrom(layout, tiles, centreCellOf(layout)));

/** Loops are pointed out only once they are all that stands in the way of a win. */
const blockingLoops = ({ layout, tiles }: Network, lit: ReadonlySet<number>): number[] =>
  lit.size < countNonBlank(tiles) ? [] : loopCells(layout, tiles);

export function tallyOf(network: Network): string {
  const lit = litCells(network);
  return `${lit.size} of ${network.tiles.length} lit${blockingLoops(network, lit).length > 0 ? ', but a loop is closed' : ''}`;
}

export function drawLoops(brush: Brush, network: Network, lit: ReadonlySet<number>): void {
  for (const cell of blockingLoops(network, lit)) {
    const { x, y } = pointOf(network.layout, cell);
    brush.fill(square(x, y), 'error', 0.3);
  }
}

export const describeTile = (network: Network, cell: number): string =>
  `${listed(ARMS_OF[network.tiles[cell]!]!.map((arm) => ARM_NAMES[arm]!)) || 'blank'}, ${litCells(network).has(cell) ? 'lit' : 'dark'}`;

/** `quarters` turns it anticlockwise. */
export function drawPipes(brush: Brush, { x, y }: Point, tile: number, lit: boolean, isSource: boolean, quarters = 0): void {
  const middle = { x: x + 0.5, y: y + 0.5 };
  const paint = lit ? 'live' : 'wire';
  const thickness = lit ? 0.13 : 0.08;
  const reach = 0.5 - thickness / 2;
  for (const arm of ARMS_OF[tile]!) {
    const angle = ((arm + quarters) * Math.PI) / 2;
    const end = { x: middle.x + reach * Math.cos(angle), y: middle.y - reach * Math.sin(angle) };
    // An upright arm is a box, which is sharper and much quicker to draw than a line.
    if (quarters) brush.line(middle, end, paint, thickness);
    else brush.fill(widened(boxBetween(middle, end), thickness / 2), paint);
  }
  if (isSource) brush.plate(square(x, y, 0.26), 'source', 1);
  else if (countBits(tile) === 1) brush.plate(square(x, y, 0.3), paint, lit ? 1 : 0, 0.2);
}

export function drawBarriers(brush: Brush, layout: NetworkLayout): void {
  const { width, height, wraps, barriers } = layout;
  const wall = (left: number, top: number, right: number, bottom: number): void =>
    brush.rule({ left, top, right, bottom }, 'error', 0.08);
  if (!wraps) brush.outline(wholeGrid(layout), 'error', 0.08);
  barriers.forEach((sides, cell) => {
    const { x, y } = pointOf(layout, cell);
    // A barrier on the seam shows on both sides of the grid.
    if (sides & (1 << RIGHT)) for (const at of x + 1 < width ? [x + 1] : [0, width]) wall(at, y, at, y + 1);
    if (sides & (1 << DOWN)) for (const at of y + 1 < height ? [y + 1] : [0, height]) wall(x, at, x + 1, at);
  });
}
