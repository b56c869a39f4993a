import { CATALOG } from '../board/catalog';
import { cellId, cellName, cellOf, PORTS, sameCell, type Cell, type Direction, type Port } from '../board/hex';
import { directionOf, linkedTile, type Tile } from '../board/tile';
import { counted, grouped } from '../board/words';
import type { Refusal } from '../intent/intent';
import { occupantOf, whyNotAffordable, type Workbench } from '../intent/workbench';
import { pathOfLength, shortestPath, type Course } from './paths';

export const LONGEST_ROUTE = 999;
export const TOO_LONG = `A route is at most ${grouped(LONGEST_ROUTE)} cycles long.`;

export type Route = { readonly path: readonly Cell[] } | Refusal;

export const tileName = (tile: Tile): string => `the ${CATALOG[tile.type].title} tile on ${cellName(tile)}`;

/** Ports that are open but not linked, then closed ones that the limits let be opened. */
function usablePorts({ grid, limits }: Workbench, tile: Tile, direction: Direction): Port[] {
  const open = tile[direction].filter((port) => !linkedTile(grid, tile, port));
  // The open ports of a custom tile say which of its streams is meant.
  const isSettled = tile.fixed || (tile.type === 'custom' && open.length > 0);
  if (isSettled || tile[direction].length >= (limits.ports[direction] ?? Infinity)) return open;
  return [...open, ...PORTS.filter((port) => !directionOf(tile, port))];
}

export const courseBetween = (bench: Workbench, from: Tile, to: Tile): Course => ({
  from: cellOf(from),
  to: cellOf(to),
  exits: usablePorts(bench, from, 'out'),
  entries: usablePorts(bench, to, 'in'),
  isFree: (cell) => bench.isOnBoard(cell) && !occupantOf(bench, cell),
});

export function whyTooDear(bench: Workbench, cycles: number): string | undefined {
  const refusal = whyNotAffordable(bench, new Map([['equal', cycles - 1]]));
  return refusal && `A wire of ${counted(cycles, 'cycle')} takes ${counted(cycles - 1, 'Equal tile')}. ${refusal}`;
}

/** The shortest wire from one tile to another, or one with a delay of exactly so many cycles. */
export function route(bench: Workbench, start: Cell, end: Cell, cycles?: number): Route {
  const from = bench.grid.get(cellId(start));
  const to = bench.grid.get(cellId(end));
  if (!from || !to || sameCell(from, to)) return { refusal: 'A route joins two tiles.' };
  if (to.type === 'in') return { refusal: 'An In tile takes no operands. Route from it instead.' };
  const course = courseBetween(bench, from, to);
  if (course.exits.length === 0) return { refusal: `There is no out port to spare on ${tileName(from)}.` };
  if (course.entries.length === 0) return { refusal: `There is no in port to spare on ${tileName(to)}.` };

  const shortest = shortestPath(course);
  if (shortest === 'none') return { refusal: 'Tiles, holes or the edge block every way between these two.' };
  if (shortest === 'unknown') return { refusal: 'The way between these two is too long to find. Route it in parts.' };
  const least = shortest.length - 1;
  const length = cycles ?? least;
  if (length < least) return { refusal: `The shortest way takes ${counted(least, 'cycle')}.` };
  if (length > Math.max(least, LONGEST_ROUTE)) return { refusal: TOO_LONG };
  const refusal = whyTooDear(bench, length);
  if (refusal) return { refusal };

  const path = pathOfLength(course, length, shortest);
  if (typeof path !== 'string') return { path };
  const wanted = `wire of exactly ${counted(length, 'cycle')}`;
  return { refusal: path === 'none' ? `There is no room for a ${wanted}.` : `No ${wanted} was found in the room that is left.` };
}
