import {
  cellId,
  directionOf,
  gridOf,
  isPlainWire,
  linkedTile,
  neighbour,
  newTile,
  opposite,
  PORTS,
  type Cell,
  type Direction,
  type Port,
  type Tile,
  type TileGrid,
} from '../../model';

/** An open port of a selected tile that faces out of the selection. */
export interface Door {
  readonly tile: Tile;
  readonly port: Port;
  /** The tile at the other end of its link. */
  readonly outside: Tile | undefined;
}

/** One value that enters or leaves a selection, which becomes one stream of the part. */
export interface Crossing {
  readonly direction: Direction;
  readonly stream: string;
  readonly doors: readonly [Door, ...Door[]];
  /** Its tiles are bare wire that does nothing else, so they can be the In or Out tiles themselves, and no cycle is lost. */
  readonly absorbable: boolean;
}

const FIRST_NAMES = { in: 'ABCDEF', out: 'XYZUVW' };

/** Ports carry the same value if they are on one tile, unless that is a custom tile with several streams. */
const valueAt = (cell: Cell, tile: Tile | undefined, port: Port): string => `${cellId(cell)} ${tile?.portStreams?.[port] ?? ''}`;

/** Inputs first. */
export function crossingsOf(grid: TileGrid, tiles: readonly Tile[]): Crossing[] {
  const inside = gridOf(tiles);
  const doorsOf = (tile: Tile, direction: Direction): Door[] =>
    tile[direction]
      .filter((port) => !inside.has(cellId(neighbour(tile, port))))
      .map((port) => ({ tile, port, outside: linkedTile(grid, tile, port) }));
  const onlyEnters = (tile: Tile): boolean => isPlainWire(tile) && tile.in.length === 1 && doorsOf(tile, 'in').length === 1;
  const onlyLeaves = (tile: Tile): boolean =>
    isPlainWire(tile) && !onlyEnters(tile) && doorsOf(tile, 'out').length === tile.out.length;

  function crossings(direction: Direction, valueOf: (door: Door) => string, absorbs: (tile: Tile) => boolean): Crossing[] {
    const byValue = new Map<string, [Door, ...Door[]]>();
    for (const door of tiles.flatMap((tile) => doorsOf(tile, direction)))
      byValue.set(valueOf(door), [door, ...(byValue.get(valueOf(door)) ?? [])]);
    return [...byValue.values()].map((doors, index) => ({
      direction,
      stream: FIRST_NAMES[direction].charAt(index),
      doors,
      absorbable: doors.every(({ tile }) => absorbs(tile)),
    }));
  }
  return [
    ...crossings('in', ({ tile, port, outside }) => valueAt(neighbour(tile, port), outside, opposite(port)), onlyEnters),
    ...crossings('out', ({ tile, port }) => valueAt(tile, tile, port), onlyLeaves),
  ];
}

/** The selected tiles with an In or Out tile for each crossing. Nothing if one of those finds no cell. */
export function partTiles(
  tiles: readonly Tile[],
  crossings: readonly Crossing[],
  absorbed: ReadonlySet<Crossing>,
): Tile[] | undefined {
  const part = gridOf(tiles);
  const put = (tile: Tile): unknown => part.set(cellId(tile), tile);
  const present = (tile: Tile): Tile => part.get(cellId(tile)) ?? tile;
  for (const crossing of crossings) {
    const { direction, stream, doors } = crossing;
    const [{ tile, port }] = doors;
    if (absorbed.has(crossing)) {
      for (const door of doors) put({ ...present(door.tile), type: direction, [direction]: [], properties: { stream } });
    } else if (direction === 'in') {
      const cell = neighbour(tile, port);
      if (part.has(cellId(cell))) return undefined;
      put({ ...newTile(cell, 'in', { stream }), out: doors.map((door) => opposite(door.port)).sort() });
    } else {
      // All out ports carry the same value, so any side with room will do.
      const source = present(tile);
      const ports = doors.map((door) => door.port);
      const closed = PORTS.filter((other) => !directionOf(source, other));
      const side = [...ports, ...closed].find((other) => !part.has(cellId(neighbour(tile, other))));
      if (side === undefined) return undefined;
      const portStreams = source.portStreams && { ...source.portStreams, [side]: source.portStreams[port] };
      put({ ...source, out: [...source.out.filter((other) => !ports.includes(other)), side].sort(), portStreams });
      put({ ...newTile(neighbour(tile, side), 'out', { stream }), in: [opposite(side)] });
    }
  }
  return [...part.values()];
}
