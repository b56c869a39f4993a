import { listed } from '../../base';
import {
  CATALOG,
  cellName,
  directionOf,
  DIRECTIONS,
  PORT_NAMES,
  PROPERTIES,
  propertyOf,
  sharedProperties,
  tileTitle,
  valueText,
  type Port,
  type PropertyName,
  type Tile,
} from '../../model';

/** How to get a tile on to its cell, given what stands there. Settings have the names of their controls. */
export function adviceFor(tile: Tile, present: Tile | undefined): string {
  const { title } = CATALOG[tile.type];
  const cell = cellName(tile);
  if (present?.type === tile.type)
    return `On the ${tileTitle(present)} tile on ${cell}, ${listed([...settingChanges(present, tile), ...portChanges(present, tile)])}`;

  const name = tile.type === 'constant' ? `${title} ${valueText(propertyOf(tile, 'value'))}` : title;
  const start = present ? `Make the tile on ${cell} ${name}` : `Put ${name} on ${cell}`;
  const sides = DIRECTIONS.flatMap((side) => (tile[side].length > 0 ? `${side} ${portsText(tile[side])}` : []));
  const unsaid = { ...(present && sharedProperties(present, tile.type)), value: propertyOf(tile, 'value') };
  const settings = settingChanges({ ...tile, speed: present?.speed ?? 1, properties: unsaid }, tile);
  return `${start}: ${sides.join(', ')}${settings.length > 0 ? `; ${listed(settings)}` : ''}`;
}

const portsText = (ports: readonly Port[]): string => listed(ports.map((port) => PORT_NAMES[port]));

function settingChanges(from: Tile, to: Tile): string[] {
  const changed = CATALOG[to.type].properties.filter((name) => propertyOf(from, name) !== propertyOf(to, name));
  const changes = changed.map((name) => propertyChange(to, name));
  const before = new Map(from.set);
  for (const [label, value] of to.set ?? []) if (before.get(label) !== value) changes.push(`set ${label} to ${valueText(value)}`);
  if (from.speed !== to.speed) changes.push(`set Speed to ${to.speed}`);
  return changes;
}

function propertyChange(tile: Tile, name: PropertyName): string {
  const { label, kind } = PROPERTIES[name];
  const value = propertyOf(tile, name);
  if (value === null) return `clear ${label}`;
  if (typeof value === 'boolean') return `turn ${value ? 'on' : 'off'} ${label}`;
  if (typeof value === 'string') return `set ${label} to ${value}`;
  return `set ${label} to ${kind === 'port' ? PORT_NAMES[value as Port] : valueText(value)}`;
}

function portChanges(from: Tile, to: Tile): string[] {
  const changes = DIRECTIONS.flatMap((direction) => {
    const opened = to[direction].filter((port) => directionOf(from, port) !== direction);
    if (opened.length === 0) return [];
    return `make ${portsText(opened)} ${opened.length > 1 ? `${direction} ports` : `an ${direction} port`}`;
  });
  const closed = [...from.in, ...from.out].filter((port) => !directionOf(to, port));
  if (closed.length > 0) changes.push(`close ${portsText(closed)}`);
  return changes;
}
