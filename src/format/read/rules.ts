import { SLOWEST_SPEED, TILE_TYPES, type TileType } from '../../board/catalog';
import { NO_LIMITS, type Limits, type Score } from '../../board/puzzle';
import type { Outline, Shape } from '../../board/shape';
import { SIZE_LIMITS } from '../../board/size-limits';
import { isNull, type Node } from '../yaml/tree';
import type { Fields, Reader } from './reader';
import { TYPE_WORDS, Words } from './spelling';

const BOARD_KEYS = Words.of(['radius', 'width', 'height', 'holes']);
const LIMIT_KEYS = Words.of(['tiles', 'total', 'ports', 'speed', 'cycles']);
const PORT_KEYS = Words.of(['in', 'out']);
const SCORE_KEYS = Words.of(['cycles', 'tiles', 'links']);

export function readShape(reader: Reader, node: Node | undefined): Shape {
  const fields = reader.fields(node, BOARD_KEYS, '{ radius: 3 }');
  const holes = reader.list(fields.holes?.value).flatMap((hole) => reader.cell(hole) ?? []);
  return { outline: readOutline(reader, fields), holes };
}

function readOutline(reader: Reader, { radius, width, height }: Fields<'radius' | 'width' | 'height'>): Outline | undefined {
  const side = width ?? height;
  if (radius && side) return reader.report(side.key, 'bad-value', 'A board has either a radius, or a width and a height.');
  if (radius) {
    const steps = reader.size(radius.value, 0, SIZE_LIMITS.coordinate);
    return steps === undefined ? undefined : { radius: steps };
  }
  if (side && !(width && height)) return reader.report(side.key, 'bad-value', 'A board needs both a width and a height.');
  const [columns, rows] = [width, height].map((field) => reader.size(field?.value, 1, SIZE_LIMITS.coordinate + 1));
  return columns && rows ? { width: columns, height: rows } : undefined;
}

const isUnlimited = (node: Node | undefined): boolean => node?.kind === 'scalar' && /^unlimited$/i.test(node.text);

export function readLimits(reader: Reader, node: Node | undefined): Limits {
  const fields = reader.fields(node, LIMIT_KEYS, '{ total: 6, cycles: 100 }');
  const limit = (value: Node | undefined, least: number, most?: number): number | undefined =>
    isUnlimited(value) ? undefined : reader.integer(value, least, most);
  const ports = reader.fields(fields.ports?.value, PORT_KEYS, '{ in: 2, out: 1 }');
  return {
    tiles: readAllowances(reader, fields.tiles?.value),
    total: limit(fields.total?.value, 0),
    ports: { in: limit(ports.in?.value, 0, 6), out: limit(ports.out?.value, 0, 6) },
    speed: limit(fields.speed?.value, 1, SLOWEST_SPEED),
    cycles: reader.size(fields.cycles?.value, 1, SIZE_LIMITS.cycles) ?? NO_LIMITS.cycles,
  };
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
    allowances[type] = (isUnlimited(value) ? undefined : reader.integer(value, 0)) ?? 'unlimited';
  }
  return allowances;
}

export function readPar(reader: Reader, node: Node | undefined): Partial<Score> {
  const { cycles, tiles, links } = reader.fields(node, SCORE_KEYS, '{ cycles: 22, tiles: 2, links: 2 }');
  return {
    cycles: reader.integer(cycles?.value, 0),
    tiles: reader.integer(tiles?.value, 0),
    links: reader.integer(links?.value, 0),
  };
}
