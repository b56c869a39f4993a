import { counted, grouped } from '../../base';
import {
  cellId,
  cellName,
  cellOf,
  directionOf,
  linkedTile,
  occupantOf,
  PORTS,
  propertyOf,
  sameCell,
  tileTitle,
  whyNotAffordable,
  type Cell,
  type Direction,
  type EditableBoard,
  type Port,
  type Refusal,
  type Tile,
} from '../../model';
import { pathOfLength, shortestPath, type PathRequest } from './paths';

export const LONGEST_ROUTE = 999;
export const TOO_LONG = `A route is at most ${grouped(LONGEST_ROUTE)} cycles long.`;

export type Route = { readonly path: readonly Cell[] } | Refusal;

export const tileName = (tile: Tile): string => `the ${tileTitle(tile)} tile on ${cellName(tile)}`;

/** Ports that are open but not linked, then closed ones that the limits let be opened. */
function usablePorts({ grid, limits }: EditableBoard, tile: Tile, direction: Direction): Port[] {
  const open = tile[direction].filter((port) => !linkedTile(grid, tile, port));
  // The open ports of a custom tile say which of its streams is meant, and one left unlinked would silence a tile that needs all.
  const mustUseOpen = tile.type === 'custom' || (direction === 'in' && propertyOf(tile, 'needsAll'));
  const isSettled = tile.fixed || (mustUseOpen && open.length > 0);
  if (isSettled || tile[direction].length >= (limits.ports[direction] ?? Infinity)) return open;
  return [...open, ...PORTS.filter((port) => !directionOf(tile, port))];
}

export const courseBetween = (editable: EditableBoard, from: Tile, to: Tile): PathRequest => ({
  from: cellOf(from),
  to: cellOf(to),
  exits: usablePorts(editable, from, 'out'),
  entries: usablePorts(editable, to, 'in'),
  isFree: (cell) => editable.isOnBoard(cell) && !occupantOf(editable, cell),
});

export function whyTooDear(editable: EditableBoard, cycles: number): string | undefined {
  const refusal = whyNotAffordable(editable, new Map([['equal', cycles - 1]]));
  return refusal && `A wire of ${counted(cycles, 'cycle')} takes ${counted(cycles - 1, 'Equal tile')}. ${refusal}`;
}

/** The shortest wire from one tile to another, or one with a delay of exactly so many cycles. */
export function route(editable: EditableBoard, start: Cell, end: Cell, cycles?: number): Route {
  const from = editable.grid.get(cellId(start));
  const to = editable.grid.get(cellId(end));
  if (!from || !to || sameCell(from, to)) return { refusal: 'A route joins two tiles.' };
  if (to.type === 'in' && !propertyOf(to, 'onDemand'))
    return { refusal: 'An In tile takes no operands unless it is on demand. Route from it instead.' };
  const request = courseBetween(editable, from, to);
  if (request.exits.length === 0) return { refusal: `There is no out port to spare on ${tileName(from)}.` };
  if (request.entries.length === 0) return { refusal: `There is no in port to spare on ${tileName(to)}.` };

  const shortest = shortestPath(request);
  if (shortest === 'none') return { refusal: 'Tiles, holes or the edge block every way between these two.' };
  if (shortest === 'unknown') return { refusal: 'The way between these two is too long to find. Route it in parts.' };
  const least = shortest.length - 1;
  const length = cycles ?? least;
  if (length < least) return { refusal: `The shortest way takes ${counted(least, 'cycle')}.` };
  if (length > Math.max(least, LONGEST_ROUTE)) return { refusal: TOO_LONG };
  const refusal = whyTooDear(editable, length);
  if (refusal) return { refusal };

  const path = pathOfLength(request, length, shortest);
  if (typeof path !== 'string') return { path };
  const wanted = `wire of exactly ${counted(length, 'cycle')}`;
  return { refusal: path === 'none' ? `There is no room for a ${wanted}.` : `No ${wanted} was found in the room that is left.` };
}
