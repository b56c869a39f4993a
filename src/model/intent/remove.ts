import { cellId, neighbour, opposite, PORTS } from '../board/hex';
import { directionOf, gridOf, type Tile } from '../board/tile';
import type { EditableBoard, Occupant } from './editable-board';
import type { TileChange } from './intent';
import { withPort } from './tile-changes';

/** Takes tiles away, and closes the ports that faced them. Left open, those would count against the port limits. */
export function remove(editable: EditableBoard, occupants: readonly Occupant[]): TileChange[] {
  const going = gridOf(occupants);
  const closed = new Map<number, Tile>();
  for (const occupant of occupants) {
    for (const port of PORTS) {
      const id = cellId(neighbour(occupant, port));
      const tile = going.has(id) ? undefined : (closed.get(id) ?? editable.grid.get(id));
      if (tile && !tile.fixed && directionOf(tile, opposite(port)))
        closed.set(id, withPort(editable, tile, opposite(port), undefined));
    }
  }
  return [...occupants.map((from) => ({ from })), ...[...closed].map(([id, to]) => ({ from: editable.grid.get(id), to }))];
}
