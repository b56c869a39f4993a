import { DIRECTIONS, maskOf, portsIn, type Direction, type Port } from '../board/hex';
import { withLabel } from '../board/labels';
import { PROPERTIES, type PropertyName, type PropertyValue } from '../board/properties';
import { directionOf, newTile, propertyOf, sharedProperties, type Tile } from '../board/tile';
import type { TileType } from '../board/tile-types';
import type { EditableBoard } from './editable-board';
import { FIRST_STREAM, streamNamer } from './stream-names';

/** Keeps the ports, the speed, the label and the properties that both types have. A stream tile takes the first stream that has no tile yet. */
export function retyping(editable: EditableBoard, type: TileType): (tile: Tile) => Tile {
  const nextStream = type === 'in' || type === 'out' ? streamNamer(editable, type) : undefined;
  return (tile) => {
    if (tile.type === type) return tile;
    const properties = nextStream ? { stream: nextStream() } : sharedProperties(tile, type);
    const retyped: Tile = {
      ...withLabel(newTile(tile, type, properties), tile.label),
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

export function withPort(editable: EditableBoard, tile: Tile, port: Port, direction: Direction | undefined): Tile {
  if (directionOf(tile, port) === direction) return tile;
  const ports = (side: Direction): readonly Port[] =>
    portsIn((maskOf(tile[side]) & ~(1 << port)) | (direction === side ? 1 << port : 0));
  const turned = withUsableReset({ ...tile, in: ports('in'), out: ports('out') });
  if (tile.type !== 'custom') return turned;

  const { [port]: _previous, ...portStreams } = tile.portStreams ?? {};
  if (!direction) return { ...turned, portStreams };
  const taken = new Set(tile[direction].map((other) => tile.portStreams?.[other]));
  const streams = editable.partStreams(tile)?.[direction] ?? [];
  const stream = streams.find((name) => !taken.has(name)) ?? streams[0] ?? FIRST_STREAM[direction];
  return { ...turned, portStreams: { ...portStreams, [port]: stream } };
}

export function withProperty(tile: Tile, name: PropertyName, value: PropertyValue): Tile {
  const { [name]: _previous, ...others } = tile.properties;
  const changed = { ...tile, properties: value === PROPERTIES[name].default ? others : { ...others, [name]: value } };
  return name === 'keep' || (name === 'resetPort' && value !== null) ? withUsableReset(changed) : changed;
}

/** Removes `resetPort` if that port has been closed or `keep` turned off, so that a gesture never leaves an error behind. */
function withUsableReset(tile: Tile): Tile {
  const port = propertyOf(tile, 'resetPort');
  return port === null || (propertyOf(tile, 'keep') && tile.in.includes(port)) ? tile : withProperty(tile, 'resetPort', null);
}
