import { quoted } from '../../../base';
import {
  byMeasure,
  NO_LIMITS,
  TILE_TYPES,
  type Direction,
  type Limits,
  type Outline,
  type PropertyName,
  type Score,
  type Shape,
  type TileType,
} from '../../../model';
import { isNull, type Node } from '../yaml/tree';
import { ALLOWANCE, BOARD_KEYS, LIMIT_KEYS, PAR_KEYS, PORT_LIMIT_KEYS } from './keys';
import { isUnlimited, type Fields, type Reader } from './reader';
import { PROPERTY_WORDS, TYPE_WORDS, Words } from './spelling';

export function readShape(reader: Reader, node: Node | undefined): Shape {
  const fields = reader.fields(node, Words.naming(BOARD_KEYS), '{ radius: 3 }');
  const holes = reader.list(fields.holes?.value).flatMap((hole) => reader.cell(hole) ?? []);
  return { outline: readOutline(reader, fields), holes };
}

function readOutline(reader: Reader, { radius, width, height }: Fields<'radius' | 'width' | 'height'>): Outline | undefined {
  const side = width ?? height;
  if (radius && side) return reader.report(side.key, 'bad-value', 'A board has either a radius, or a width and a height.');
  if (radius) {
    const steps = reader.integer(radius.value, BOARD_KEYS.radius.form);
    return steps === undefined ? undefined : { radius: steps };
  }
  if (side && !(width && height)) return reader.report(side.key, 'bad-value', 'A board needs both a width and a height.');
  const columns = reader.integer(width?.value, BOARD_KEYS.width.form);
  const rows = reader.integer(height?.value, BOARD_KEYS.height.form);
  return columns && rows ? { width: columns, height: rows } : undefined;
}

export function readLimits(reader: Reader, node: Node | undefined): Limits {
  const fields = reader.fields(node, Words.naming(LIMIT_KEYS), '{ total: 6, cycles: 100 }');
  const ports = reader.fields(fields.ports?.value, Words.naming(PORT_LIMIT_KEYS), '{ in: 2, out: 1 }');
  const limit = (name: 'total' | 'speed' | 'cycles'): number | undefined =>
    reader.integer(fields[name]?.value, LIMIT_KEYS[name].form);
  const portLimit = (name: Direction): number | undefined => reader.integer(ports[name]?.value, PORT_LIMIT_KEYS[name].form);
  return {
    tiles: readAllowances(reader, fields.tiles?.value),
    total: limit('total'),
    ports: { in: portLimit('in'), out: portLimit('out') },
    speed: limit('speed'),
    cycles: limit('cycles') ?? NO_LIMITS.cycles,
    forbid: fields.forbid && [...new Set(reader.list(fields.forbid.value).flatMap((item) => readForbidden(reader, item) ?? []))],
    strict: reader.flag(fields.strict?.value),
  };
}

function readForbidden(reader: Reader, node: Node): PropertyName | undefined {
  const word = reader.text(node, 'The name of a property');
  if (word === undefined) return undefined;
  const name = PROPERTY_WORDS.meaningOf(word);
  if (name) return name;
  const { advice, spellings } = PROPERTY_WORDS.adviceFor(word);
  return reader.report(node, 'bad-value', `${quoted(word)} is not a property that can be forbidden. ${advice}`, { spellings });
}

function readAllowances(reader: Reader, node: Node | undefined): Limits['tiles'] {
  if (!node || isNull(node) || isUnlimited(node)) return undefined;
  const fields = reader.fields(node, TYPE_WORDS, '{ plus: 1, equal: unlimited }', 'unknown-type');
  const allowances: Partial<Record<TileType, number | 'unlimited'>> = {};
  for (const type of TILE_TYPES) {
    const value = fields[type]?.value;
    if (!value) continue;
    if (isNull(value))
      reader.report(fields[type]?.key ?? value, 'bad-value', 'Say how many may be used: a number, or unlimited.');
    // A count that is wrong is reported once, here, and not again at every tile of the type.
    allowances[type] = reader.integer(value, ALLOWANCE) ?? 'unlimited';
  }
  return allowances;
}

export function readPar(reader: Reader, node: Node | undefined): Partial<Score> {
  const fields = reader.fields(node, Words.naming(PAR_KEYS), '{ cycles: 22, tiles: 2, links: 2 }');
  return byMeasure((measure) => reader.integer(fields[measure]?.value, PAR_KEYS[measure].form));
}
