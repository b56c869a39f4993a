import {
  cellId,
  directionOf,
  DIRECTIONS,
  neighbour,
  opposite,
  withPort,
  type Direction,
  type Port,
  type Tile,
  type TileChange,
} from '../../model';
import { cellsWith } from '../format/check/warnings';
import { editableOf } from '../format/edit/board-edits';
import type { Loaded } from '../format/library';
import { isError } from '../format/problem';

export const FAR_DIRECTION = { in: 'out', out: 'in' } as const;

/** A fixed tile cannot, and neither can one at its port limit, or a part without such a stream. */
export function canOpenPort({ puzzle: { board, limits } }: Loaded, tile: Tile, direction: Direction): boolean {
  if (tile.fixed || tile[direction].length >= (limits.ports[direction] ?? Infinity)) return false;
  const written = board.grid.get(cellId(tile)) ?? tile;
  return board.partOf(written)?.streams[direction].length !== 0;
}

/** Opens each closed port that an open one faces. Tiles with errors are left out, since their ports may have been misread. */
export function completedLinks(loaded: Loaded): { readonly links: number; readonly changes: TileChange[] } {
  const { grid, tiles } = loaded.puzzle.board;
  const editable = editableOf(loaded);
  const faulty = cellsWith(loaded.problems.filter(isError), loaded.sources.values());
  const changed = new Map<number, Tile>();
  let links = 0;

  function complete(tile: Tile, port: Port, direction: Direction): void {
    const id = cellId(neighbour(tile, port));
    const other = changed.get(id) ?? grid.get(id);
    if (!other || faulty.has(id) || directionOf(other, opposite(port))) return;
    if (!canOpenPort(loaded, other, FAR_DIRECTION[direction])) return;
    changed.set(id, withPort(editable, other, opposite(port), FAR_DIRECTION[direction]));
    links++;
  }

  for (const tile of tiles) {
    if (tile.fixed || faulty.has(cellId(tile))) continue;
    for (const direction of DIRECTIONS) for (const port of tile[direction]) complete(tile, port, direction);
  }
  return { links, changes: [...changed].map(([id, to]) => ({ from: grid.get(id), to })) };
}
