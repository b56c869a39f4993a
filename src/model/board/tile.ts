import { CATALOG } from './catalog';
import { stemOf } from './file-names';
import { cellId, neighbour, opposite, type Cell, type Direction, type Port } from './hex';
import { PROPERTIES, type Modifier, type Properties, type PropertyName } from './properties';
import { COMBINING_TYPES, type TileType } from './tile-types';

/** A value for the Constants of a part that have this label. */
export type Setting = readonly [label: string, value: number];

/** Plain data, so that it can be sent to a webview or a worker as it is. */
export interface Tile extends Cell {
  readonly type: TileType;
  /** In port order. */
  readonly in: readonly Port[];
  readonly out: readonly Port[];
  readonly speed: number;
  /** Only those that differ from their defaults. */
  readonly properties: Readonly<Partial<Properties>>;
  /** On a custom tile: the inner stream of each open port. */
  readonly portStreams?: Readonly<Partial<Record<Port, string>>>;
  /** On a custom tile, sorted by label. Never empty. */
  readonly set?: readonly Setting[];
  /** Only a name, and so not among the properties, which all change what a tile does. */
  readonly label?: string;
  readonly fixed: boolean;
}

export function newTile({ q, r }: Cell, type: TileType, properties: Partial<Properties> = {}): Tile {
  return { q, r, type, in: [], out: [], speed: 1, properties, fixed: false };
}

export function propertyOf<Name extends PropertyName>(tile: Tile, name: Name): Properties[Name] {
  return tile.properties[name] ?? PROPERTIES[name].default;
}

/** The properties that a tile takes off their defaults. Through `set`, a custom tile does so to the `value` of Constants. */
export function propertiesUsedBy({ properties, set }: Tile): string[] {
  const names = Object.keys(properties);
  return set?.some(([, value]) => value !== PROPERTIES.value.default) ? [...names, 'value'] : names;
}

/** The properties that a tile keeps when it becomes another type. */
export function sharedProperties({ properties }: Tile, type: TileType): Partial<Properties> {
  const shared = CATALOG[type].properties.filter((name) => name in properties);
  return Object.fromEntries(shared.map((name) => [name, properties[name]]));
}

/** A custom tile is known by the name of its file. */
export const partName = (tile: Tile): string => stemOf(propertyOf(tile, 'file'));

export function directionOf(tile: Tile, port: Port): Direction | undefined {
  if (tile.in.includes(port)) return 'in';
  return tile.out.includes(port) ? 'out' : undefined;
}

export const operandOrderMatters = ({ type }: Pick<Tile, 'type'>): boolean => CATALOG[type].operands.orderMatters;

/** The modifiers that are switched on for a tile. */
export const modifiersOf = (tile: Tile): Modifier[] =>
  CATALOG[tile.type].properties.flatMap((name) => (propertyOf(tile, name) ? (PROPERTIES[name].modifier ?? []) : []));

/** A tile without its place and its ports. */
export type Kind = Pick<Tile, 'type' | 'speed' | 'properties'>;

/** The types that can serve as a wire, Equal first. */
export const WIRE_TYPES = COMBINING_TYPES.filter((type) => CATALOG[type].operands.passesLone);

/** Whether it just passes a lone operand on, one cycle later. A tile with any property set does not count. */
export const actsAsWire = ({ type, speed, properties }: Kind): boolean =>
  speed === 1 && WIRE_TYPES.includes(type) && Object.keys(properties).length === 0;

export const isPlainWire = (kind: Kind): boolean => kind.type === 'equal' && actsAsWire(kind);

export type TileGrid = ReadonlyMap<number, Tile>;

export function gridOf<T extends Cell>(items: Iterable<T>): Map<number, T> {
  const grid = new Map<number, T>();
  for (const item of items) grid.set(cellId(item), item);
  return grid;
}

/** The neighbour at the other end of the link on this port, if there is a link. */
export function linkedTile(grid: TileGrid, tile: Tile, port: Port): Tile | undefined {
  const direction = directionOf(tile, port);
  const other = direction && grid.get(cellId(neighbour(tile, port)));
  return other?.[direction === 'in' ? 'out' : 'in'].includes(opposite(port)) ? other : undefined;
}
