import { listed, quoted } from '../../../base';
import {
  CATALOG,
  DIRECTIONS,
  isInteger,
  parseNumericProperty,
  PORT_NAMES,
  PROPERTIES,
  PROPERTY_NAMES,
  propertyOf,
  TILE_TYPES,
  withLabel,
  withSettings,
  type Cell,
  type Direction,
  type Port,
  type PropertyName,
  type PropertyValue,
  type Setting,
  type Tile,
  type TileType,
} from '../../../model';
import type { Span } from '../problem';
import { isNull, type Entry, type Node } from '../yaml/tree';
import { fieldsOf, TILE_KEYS, type TileField } from './keys';
import { readLabel, readSettings, type SettingSource } from './labels';
import type { Fields, Reader } from './reader';
import { folded, TYPE_WORDS, Words } from './spelling';

/** A port as it is written. On a custom tile, `stream` is the name beside it. */
export interface PortSource {
  readonly port: Port;
  readonly direction: Direction;
  readonly node: Node;
  readonly stream?: Node;
}

/** An entry under `tiles` or `fixed`: the tile, and where its parts stand in the text. */
export interface TileSource extends Cell {
  readonly fixed: boolean;
  readonly entry: Entry;
  readonly fields: Fields<TileField>;
  readonly ports: readonly PortSource[];
  readonly settings: readonly SettingSource[];
  /** Missing when the type cannot be read. Any other wrong field reads as its default. */
  readonly tile?: Tile;
}

const TILE_WORDS = Words.naming(TILE_KEYS);
export const TILE_EXAMPLE = '{ type: plus, in: [W], out: [E] }';

/** Where to point for a fault of this placement. For an alias that is the alias, not the text that it shares. */
export function spanOf(source: TileSource, field?: TileField): Span {
  const value = field && source.fields[field]?.value;
  return value ? spanWithin(source, value) : source.entry.key;
}

export const spanWithin = ({ entry }: TileSource, part: Span): Span => (part.start >= entry.start ? part : entry.value);

export function readTile(reader: Reader, entry: Entry, { q, r }: Cell, fixed: boolean): TileSource {
  const fields = reader.fields(entry.value, TILE_WORDS, TILE_EXAMPLE);
  const type = readType(reader, entry, fields.type?.value);
  if (!type) return { q, r, fixed, entry, fields, ports: [], settings: [] };

  const ports = readPorts(reader, fields, type);
  const portsFor = (direction: Direction): Port[] =>
    ports
      .filter((source) => source.direction === direction)
      .map(({ port }) => port)
      .sort();
  const speed = reader.integer(fields.speed?.value, TILE_KEYS.speed.form) ?? 1;
  const plain: Tile = {
    q,
    r,
    type,
    in: portsFor('in'),
    out: portsFor('out'),
    speed,
    properties: readProperties(reader, fields, type),
    fixed,
  };
  const label = readLabel(reader, fields.label?.value);
  const named = label ? withLabel(plain, label) : plain;
  const settings = type === 'custom' ? readSettings(reader, fields.set?.value) : [];
  const set = settings.flatMap((setting): Setting[] => (setting.value === undefined ? [] : [[setting.label, setting.value]]));
  const tile = type === 'custom' ? withSettings({ ...named, portStreams: readPortStreams(reader, ports) }, set) : named;
  if (fields.set && type !== 'custom') reportForeign(reader, fields.set, 'set', type);
  const source = { q, r, fixed, entry, fields, ports, settings, tile };
  checkProperties(reader, source, tile);
  return source;
}

function readType(reader: Reader, entry: Entry, node: Node | undefined): TileType | undefined {
  if (!node || isNull(node)) {
    const { value } = entry;
    const isMistyped = ({ key }: Entry): boolean => key.kind === 'scalar' && /^type/i.test(key.text.replace(/\W/g, ''));
    const alreadyReported = value.kind === 'mapping' ? !node && value.entries.some(isMistyped) : !isNull(value);
    return alreadyReported
      ? undefined
      : reader.report(entry.key, 'unknown-type', `This tile needs a type: ${listed(TILE_TYPES, 'or')}.`);
  }
  const word = reader.text(node, 'A tile type');
  if (word === undefined) return undefined;
  if (reader.source[node.start] === '>')
    return reader.report(node, 'unknown-type', 'A bare > starts a block of text in YAML. Write ">" or greater-than.');
  const type = TYPE_WORDS.meaningOf(word);
  if (type) return type;
  const { advice, spellings } = TYPE_WORDS.adviceFor(word);
  return reader.report(node, 'unknown-type', `Unknown tile type ${quoted(word)}. ${advice}`, { spellings });
}

function readPorts(reader: Reader, fields: Fields<TileField>, type: TileType): PortSource[] {
  const ports: PortSource[] = [];
  const add = (direction: Direction, node: Node, port: Port | undefined, stream?: Node): void => {
    if (port === undefined) return;
    const earlier = ports.find((source) => source.port === port);
    if (!earlier) ports.push({ port, direction, node, stream });
    else if (earlier.direction !== direction)
      reader.report(node, 'port-conflict', `Port ${PORT_NAMES[port]} is both in and out. Choose one.`);
    else if (stream) reader.report(node, 'bad-port', `Port ${PORT_NAMES[port]} is mapped twice. Keep one.`);
  };
  for (const direction of DIRECTIONS) {
    const node = fields[direction]?.value;
    if (type === 'custom') {
      for (const { key, value } of reader.entries(node, '{ W: A }, which maps a port to a stream of the inner board'))
        add(direction, key, reader.port(key), value);
      continue;
    }
    for (const item of reader.list(node)) {
      // In block style, `in: NE, W` is one scalar.
      const words = item.kind === 'scalar' && item.text.includes(',') ? item.text.split(',') : [undefined];
      for (const word of words) add(direction, item, reader.port(item, word?.trim()));
    }
  }
  return ports;
}

function readPortStreams(reader: Reader, ports: readonly PortSource[]): Partial<Record<Port, string>> {
  const streams: Partial<Record<Port, string>> = {};
  for (const { port, node, stream } of ports) {
    streams[port] = reader.text(stream, 'A stream name') ?? '';
    if (!streams[port])
      reader.report(node, 'bad-value', `Port ${PORT_NAMES[port]} needs the name of a stream of the inner board.`);
  }
  return streams;
}

function readProperties(reader: Reader, fields: Fields<TileField>, type: TileType): Tile['properties'] {
  const properties: Partial<Record<PropertyName, PropertyValue>> = {};
  const own = CATALOG[type].properties;
  for (const name of PROPERTY_NAMES) {
    const field = fields[name];
    if (!field) continue;
    if (!own.includes(name)) {
      reportForeign(reader, field, name, type);
      continue;
    }
    const value = readProperty(reader, name, field.value);
    if (value !== undefined && value !== PROPERTIES[name].default) properties[name] = value;
  }
  return properties as Tile['properties'];
}

function reportForeign(reader: Reader, { key }: Entry, field: TileField, type: TileType): void {
  reader.report(key, 'unknown-key', `${CATALOG[type].title} tiles have no ${field}. They have ${listed(fieldsOf(type))}.`);
}

function readProperty(reader: Reader, name: PropertyName, node: Node): PropertyValue | undefined {
  const { kind, default: initial } = PROPERTIES[name];
  if (initial === null && node.kind === 'scalar' && /^(none|unlimited)$/.test(folded(node.text))) return undefined;
  switch (kind) {
    case 'flag':
      return reader.flag(node);
    case 'port':
      return reader.port(node.kind === 'list' && node.items.length === 1 ? (node.items[0] ?? node) : node);
    case 'stream':
      return reader.text(node, 'A stream name');
    case 'path':
      return reader.path(node);
    default:
      return reader.numeric(node, (text) => parseNumericProperty(kind, text));
  }
}

/** The rules that tie one property to another, and the properties that have no default. */
function checkProperties(reader: Reader, source: TileSource, tile: Tile): void {
  const resetPort = propertyOf(tile, 'resetPort');
  if (resetPort !== null && !propertyOf(tile, 'keep')) {
    reader.report(spanOf(source, 'resetPort'), 'bad-port', 'A resetPort clears what the tile keeps, so it needs keep: true.');
  } else if (resetPort !== null && !tile.in.includes(resetPort)) {
    reader.report(
      spanOf(source, 'resetPort'),
      'bad-port',
      `The resetPort must be an in port. Add ${PORT_NAMES[resetPort]} to in.`,
    );
  }
  const max = propertyOf(tile, 'max');
  if (propertyOf(tile, 'whole') && !(isInteger(max) && max >= 0)) {
    reader.report(
      spanOf(source, 'max'),
      'bad-value',
      'For whole numbers, max must be a whole number, 0 or more. For Floats, add whole: false.',
    );
  }
  for (const name of CATALOG[tile.type].properties) {
    const written = source.fields[name]?.value;
    const blank = !written || isNull(written) || (written.kind === 'scalar' && !written.text.trim());
    if (blank && PROPERTIES[name].default === '')
      reader.report(spanOf(source, 'type'), 'bad-value', `This ${CATALOG[tile.type].title} tile needs a ${name}.`);
  }
}
