import {
  cellOf,
  directionOf,
  linkedTile,
  occupantOf,
  PORTS,
  propertyOf,
  type Direction,
  type EditableBoard,
  type Port,
  type Tile,
} from '../../model';
import type { Course } from '../rearrange/detours';

/** Ports that are open but not linked, then closed ones that the limits let be opened. */
function usablePorts({ grid, limits }: EditableBoard, tile: Tile, direction: Direction): Port[] {
  const open = tile[direction].filter((port) => !linkedTile(grid, tile, port));
  // The open ports of a custom tile say which of its streams is meant, and one left unlinked would silence a tile that needs all.
  const mustUseOpen = tile.type === 'custom' || (direction === 'in' && propertyOf(tile, 'needsAll'));
  const isSettled = tile.fixed || (mustUseOpen && open.length > 0);
  if (isSettled || tile[direction].length >= (limits.ports[direction] ?? Infinity)) return open;
  return [...open, ...PORTS.filter((port) => !directionOf(tile, port))];
}

export const courseBetween = (editable: EditableBoard, from: Tile, to: Tile): Course => ({
  from: cellOf(from),
  to: cellOf(to),
  exits: usablePorts(editable, from, 'out'),
  entries: usablePorts(editable, to, 'in'),
  isFree: (cell) => editable.isOnBoard(cell) && !occupantOf(editable, cell),
});
