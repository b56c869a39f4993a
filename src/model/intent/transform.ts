import { minus, plus, PORTS, portsIn, spiral, type Cell, type Port } from '../board/hex';
import type { Tile } from '../board/tile';
import { occupantOf, type EditableBoard } from './editable-board';
import type { Transform } from './intent';

const ORIGIN = { q: 0, r: 0 };
const FARTHEST_LANDING = 300;

export const shiftBy = (shift: Cell): Transform => ({ pivot: ORIGIN, mirror: false, turns: 0, shift });

/** One transform, and then a mirror and a turn about where its pivot has come to. */
export const turnedOn = (by: Transform, { mirror, turns }: Pick<Transform, 'mirror' | 'turns'>): Transform => ({
  ...by,
  mirror: by.mirror !== mirror,
  turns: ((mirror ? 6 - by.turns : by.turns) + turns) % 6,
});

export function transformedCell(cell: Cell, { pivot, mirror, turns, shift }: Transform): Cell {
  let q = cell.q - pivot.q;
  let r = cell.r - pivot.r;
  if (mirror) q = 0 - q - r;
  for (let turn = 0; turn < turns; turn++) {
    r += q;
    q -= r;
  }
  return { q: q + pivot.q + shift.q, r: r + pivot.r + shift.r };
}

export const turnedPort = (port: Port, { mirror, turns }: Transform): Port =>
  PORTS[((mirror ? 5 - port : port) + turns) % 6] ?? port;

function turnedPorts(ports: readonly Port[], by: Transform): readonly Port[] {
  let mask = 0;
  for (const port of ports) mask |= 1 << turnedPort(port, by);
  return portsIn(mask);
}

export function transformedTile(tile: Tile, by: Transform): Tile {
  const { q, r } = transformedCell(tile, by);
  const { portStreams } = tile;
  const { resetPort } = tile.properties;
  const properties =
    typeof resetPort === 'number' ? { ...tile.properties, resetPort: turnedPort(resetPort, by) } : tile.properties;
  const moved: Tile = { ...tile, q, r, in: turnedPorts(tile.in, by), out: turnedPorts(tile.out, by), properties };
  if (!portStreams) return moved;
  const streams = [...tile.in, ...tile.out].map((port) => [turnedPort(port, by), portStreams[port]] as const);
  return { ...moved, portStreams: Object.fromEntries(streams) };
}

/** Copies of the tiles with the first on the nearest cell to `near` at which all fit, if there is one. */
export function placedNear(editable: EditableBoard, tiles: readonly Tile[], near: Cell): Tile[] | undefined {
  const [anchor = ORIGIN] = tiles;
  // The tile that blocked one place most likely blocks the next, so it is tried first.
  let blocker: Cell = anchor;
  for (const cell of spiral(near, FARTHEST_LANDING)) {
    const shift = minus(cell, anchor);
    const isBlocked = (tile: Cell): boolean =>
      !editable.isOnBoard(plus(tile, shift)) || !!occupantOf(editable, plus(tile, shift));
    const blocked = isBlocked(blocker) ? blocker : tiles.find(isBlocked);
    if (!blocked) return tiles.map((tile) => ({ ...tile, ...plus(tile, shift), fixed: false }));
    blocker = blocked;
  }
  return undefined;
}
