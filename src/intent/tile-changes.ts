import { PROPERTIES, type PropertyName, type PropertyValue, type TileType } from '../board/catalog';
import { DIRECTIONS, maskOf, portsIn, type Direction, type Port } from '../board/hex';
import { directionOf, newTile, propertyOf, sharedProperties, type Tile } from '../board/tile';
import type { Workbench } from './workbench';

const FIRST_STREAM = { in: 'A', out: 'X' } as const;

function firstFree(names: readonly string[], taken: ReadonlySet<string | undefined>, direction: Direction): string {
  return names.find((name) => !taken.has(name)) ?? names[0] ?? FIRST_STREAM[direction];
}

function firstUnplacedStream(bench: Workbench, type: Direction): string {
  const placed = [...bench.grid.values()].filter((tile) => tile.type === type);
  return firstFree(bench.testStreams[type], new Set(placed.map((tile) => propertyOf(tile, 'stream'))), type);
}

/** Keeps the ports, the speed and the properties that both types have. A stream tile takes the first stream that has no tile yet. */
export function retyping(bench: Workbench, type: TileType): (tile: Tile) => Tile {
  const stream = type === 'in' || type === 'out' ? { stream: firstUnplacedStream(bench, type) } : undefined;
  return (tile) => {
    if (tile.type === type) return tile;
    const properties = stream ?? sharedProperties(tile, type);
    const retyped: Tile = {
      ...newTile(tile, type, properties),
      in: tile.in,
      out: tile.out,
      speed: tile.speed,
      fixed: tile.fixed,
    };
    if (type !== 'custom') return retyped;
    const open = DIRECTIONS.flatMap((direction) => tile[direction].map((port) => [port, FIRST_STREAM[direction]] as const));
    return { ...retyped, portStreams: Object.fromEntries(open) };
  };
}

export function withPort(bench: Workbench, tile: Tile, port: Port, direction: Direction | undefined): Tile {
  if (directionOf(tile, port) === direction) return tile;
  const ports = (side: Direction): readonly Port[] =>
    portsIn((maskOf(tile[side]) & ~(1 << port)) | (direction === side ? 1 << port : 0));
  const turned = withUsableReset({ ...tile, in: ports('in'), out: ports('out') });
  if (tile.type !== 'custom') return turned;

  const { [port]: _previous, ...portStreams } = tile.portStreams ?? {};
  if (!direction) return { ...turned, portStreams };
  const taken = new Set(tile[direction].map((other) => tile.portStreams?.[other]));
  const stream = firstFree(bench.partStreams(tile)?.[direction] ?? [], taken, direction);
  return { ...turned, portStreams: { ...portStreams, [port]: stream } };
}

export function withProperty(tile: Tile, name: PropertyName, value: PropertyValue): Tile {
  const { [name]: _previous, ...others } = tile.properties;
  const changed = { ...tile, properties: value === PROPERTIES[name].default ? others : { ...others, [name]: value } };
  return name === 'keep' || (name === 'resetPort' && value !== null) ? withUsableReset(changed) : changed;
}

/** A reset port goes when its port or `keep` does, so that one gesture never leaves an error behind. */
function withUsableReset(tile: Tile): Tile {
  const port = propertyOf(tile, 'resetPort');
  return port === null || (propertyOf(tile, 'keep') && tile.in.includes(port)) ? tile : withProperty(tile, 'resetPort', null);
}
