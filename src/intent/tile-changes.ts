import { CATALOG, PROPERTIES, type PropertyName, type PropertyValue, type TileType } from '../board/catalog';
import { DIRECTIONS, type Direction, type Port } from '../board/hex';
import { directionOf, propertyOf, type Tile } from '../board/tile';
import type { Workbench } from './workbench';

const FIRST_STREAM = { in: 'A', out: 'X' } as const;

function firstFree(names: readonly string[], taken: ReadonlySet<string | undefined>, direction: Direction): string {
  return names.find((name) => !taken.has(name)) ?? names[0] ?? FIRST_STREAM[direction];
}

/** Keeps the ports, the speed and the properties that both types have. A stream tile takes the first stream that has no tile yet. */
export function withType(bench: Workbench, tile: Tile, type: TileType): Tile {
  if (tile.type === type) return tile;
  const shared = Object.entries(tile.properties).filter(([name]) => CATALOG[type].properties.some((own) => own === name));
  const { portStreams: _dropped, ...plain } = tile;
  const retyped: Tile = { ...plain, type, properties: Object.fromEntries(shared) };
  if (type === 'custom') {
    const open = DIRECTIONS.flatMap((direction) => tile[direction].map((port) => [port, FIRST_STREAM[direction]] as const));
    return { ...retyped, portStreams: Object.fromEntries(open) };
  }
  if (type !== 'in' && type !== 'out') return retyped;
  const taken = new Set(
    [...bench.grid.values()].filter((other) => other.type === type).map((other) => propertyOf(other, 'stream')),
  );
  return { ...retyped, properties: { stream: firstFree(bench.testStreams[type], taken, type) } };
}

export function withPort(bench: Workbench, tile: Tile, port: Port, direction: Direction | undefined): Tile {
  if (directionOf(tile, port) === direction) return tile;
  const ports = (side: Direction): Port[] =>
    [...tile[side].filter((other) => other !== port), ...(direction === side ? [port] : [])].sort();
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
