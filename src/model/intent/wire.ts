import { CATALOG } from '../board/catalog';
import {
  cellId,
  cellName,
  neighbour,
  opposite,
  PORT_NAMES,
  portTowards,
  sameCell,
  type Cell,
  type Direction,
  type Port,
} from '../board/hex';
import { directionOf, newTile, type Tile } from '../board/tile';
import { occupantOf, whyNotFree, type EditableBoard } from './editable-board';
import type { Outcome } from './intent';
import { withPort } from './tile-changes';

/** Links each cell of a path to the next, with an Equal tile on each empty one. Between fixed tiles it may be drawn either way. */
export function wire(editable: EditableBoard, path: readonly Cell[]): Outcome {
  const forwards = wireForwards(editable, path);
  if ('changes' in forwards) return forwards;
  const backwards = wireForwards(editable, path.toReversed());
  return 'changes' in backwards ? backwards : forwards;
}

/** A tile at its port limit gives up a port that faces an empty cell, as one does when its neighbour has been moved away. */
function withRoomFor(editable: EditableBoard, tile: Tile, direction: Direction, onPath: ReadonlySet<number>): Tile {
  if (tile[direction].length < (editable.limits.ports[direction] ?? Infinity)) return tile;
  const spare = tile[direction].find((port) => {
    const faced = neighbour(tile, port);
    return !occupantOf(editable, faced) && !onPath.has(cellId(faced));
  });
  return spare === undefined ? tile : withPort(editable, tile, spare, undefined);
}

function wireForwards(editable: EditableBoard, path: readonly Cell[]): Outcome {
  const onPath = new Set(path.map(cellId));
  const changed = new Map<number, Tile>();
  function open(cell: Cell, port: Port, direction: Direction): string | undefined {
    const tile = changed.get(cellId(cell)) ?? editable.grid.get(cellId(cell)) ?? newTile(cell, 'equal');
    if (directionOf(tile, port) === direction) return undefined;
    if (tile.fixed)
      return `The fixed ${CATALOG[tile.type].title} tile on ${cellName(cell)} has no ${direction} port on its ${PORT_NAMES[port]} side.`;
    changed.set(cellId(cell), withPort(editable, withRoomFor(editable, tile, direction, onPath), port, direction));
    return undefined;
  }

  for (const [index, cell] of path.entries()) {
    const next = path[index + 1];
    if (!next) break;
    const port = portTowards(cell, next);
    const refusal =
      port === undefined
        ? 'A wire goes from cell to neighbouring cell.'
        : (open(cell, port, 'out') ?? open(next, opposite(port), 'in'));
    if (refusal) return { refusal };
  }
  return { changes: [...changed.values()].map((to) => ({ from: editable.grid.get(cellId(to)), to })) };
}

/** Adds a step to a path that just misses a fixed tile's port, so that it leads through the port. */
export function throughFixedPorts(editable: EditableBoard, path: readonly Cell[]): readonly Cell[] {
  if ('changes' in wire(editable, path)) return path;
  function detour(cell: Cell, direction: Direction, other: Cell): Cell[] {
    const tile = editable.grid.get(cellId(cell));
    const doorsteps = tile?.fixed ? tile[direction].map((port) => neighbour(tile, port)) : [];
    if (doorsteps.some((step) => sameCell(step, other))) return [];
    const isUsable = (step: Cell): boolean =>
      portTowards(step, other) !== undefined && !whyNotFree(editable, step) && !path.some((taken) => sameCell(taken, step));
    return doorsteps.filter(isUsable).slice(0, 1);
  }
  return path.flatMap((cell, index) => {
    const next = path[index + 1];
    const leaving = next ? detour(cell, 'out', next) : [];
    return [cell, ...leaving, ...(next && leaving.length === 0 ? detour(next, 'in', cell) : [])];
  });
}

/** A path drawn one cell further. Going back over it shortens it, except that coming round to its start closes a loop. */
export function extended(path: readonly Cell[], cell: Cell): readonly Cell[] {
  const first = path[0];
  const last = path.at(-1);
  if (!first || !last || sameCell(last, cell)) return path;
  const closed = path.length > 1 && sameCell(first, last);
  const closes = path.length > 2 && sameCell(first, cell);
  const earlier = closes ? -1 : path.findIndex((other) => sameCell(other, cell));
  if (earlier >= 0) return path.slice(0, earlier + 1);
  return closed ? extended(path.slice(0, -1), cell) : portTowards(last, cell) === undefined ? path : [...path, cell];
}
