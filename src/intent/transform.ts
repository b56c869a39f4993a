import { minus, plus, PORTS, spiral, type Cell, type Port } from '../board/hex';
import type { Tile } from '../board/tile';
import type { Transform } from './intent';
import type { Workbench } from './workbench';
import { occupantOf } from './workbench';

const ORIGIN = { q: 0, r: 0 };
const FARTHEST_LANDING = 300;

export const shiftBy = (shift: Cell): Transform => ({ pivot: ORIGIN, mirror: false, turns: 0, shift });

export function transformedCell(cell: Cell, { pivot, mirror, turns, shift }: Transform): Cell {
  let { q, r } = minus(cell, pivot);
  if (mirror) q = 0 - q - r;
  for (let turn = 0; turn < turns; turn++) [q, r] = [0 - r, q + r];
  return plus(plus({ q, r }, pivot), shift);
}

export function transformedTile(tile: Tile, by: Transform): Tile {
  const { q, r } = transformedCell(tile, by);
  const moved = { ...tile, q, r };
  if (!by.mirror && by.turns === 0) return moved;
  const turn = (port: Port): Port => PORTS[((by.mirror ? 5 - port : port) + by.turns) % 6] ?? port;
  const { resetPort } = tile.properties;
  const streams =
    tile.portStreams && Object.fromEntries([...tile.in, ...tile.out].map((port) => [turn(port), tile.portStreams?.[port]]));
  return {
    ...moved,
    in: tile.in.map(turn).sort(),
    out: tile.out.map(turn).sort(),
    properties: typeof resetPort === 'number' ? { ...tile.properties, resetPort: turn(resetPort) } : tile.properties,
    ...(streams && { portStreams: streams }),
  };
}

/** Copies of the tiles with the first on the nearest cell to `near` at which all fit, if there is one. */
export function landed(bench: Workbench, tiles: readonly Tile[], near: Cell): Tile[] | undefined {
  const [anchor = ORIGIN] = tiles;
  // The tile that blocked one place most likely blocks the next, so it is tried first.
  let blocker: Cell = anchor;
  for (const cell of spiral(near, FARTHEST_LANDING)) {
    const shift = minus(cell, anchor);
    const isBlocked = (tile: Cell): boolean => !bench.isOnBoard(plus(tile, shift)) || !!occupantOf(bench, plus(tile, shift));
    const blocked = isBlocked(blocker) ? blocker : tiles.find(isBlocked);
    if (!blocked) return tiles.map((tile) => ({ ...transformedTile(tile, shiftBy(shift)), fixed: false }));
    blocker = blocked;
  }
  return undefined;
}
