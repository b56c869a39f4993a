import { CATALOG, partName, propertyOf, type Setting, type Tile } from '../model';
import { legibleSize, ZOOM_FOR } from './detail';
import { shifted } from './geometry';
import { modifierWords, shortValue } from './labels';
import type { Writing } from './painter';
import { clipped, firstLines, widthOf, wrapped } from './text-fitting';
import type { Figure } from './tracks';

interface Line {
  readonly text: string;
  readonly bold?: boolean;
}

/** Where a line stands below the tile's centre, and how large it may be. The room under the last is the value's. */
type Row = readonly [down: number, size: number, width: number];

/** By the number of lines. */
const ROWS: readonly (readonly Row[])[] = [
  [],
  [[-1, 23, 56]],
  [
    [-19.5, 14, 46],
    [-1, 23, 56],
  ],
  [
    [-21, 11, 42],
    [-9, 13, 56],
    [4, 13, 56],
  ],
];
const FAR_ROW: Row = [0, 32, 62];
/** A sign such as + fills little of its line. */
const SIGN_GROWTH = 1.4;
/** Text is squeezed by this much before it is made smaller. */
const SQUEEZE = 1.15;
const MOST_COLUMNS = 12;

/** What tells a tile from others of its type: its label, a stream's name, or a constant's value. */
export function nameOf(tile: Tile): string | undefined {
  if (tile.label) return tile.label;
  if (tile.type === 'constant') return shortValue(propertyOf(tile, 'value'));
  return tile.type === 'in' || tile.type === 'out' ? propertyOf(tile, 'stream') : undefined;
}

/** What is written on a tile's body. */
export function faceOf({ tile, centre }: Figure, zoom: number): Writing[] {
  const columns = Math.min(MOST_COLUMNS, Math.floor((56 * SQUEEZE) / (widthOf('n') * legibleSize(8, zoom * 1.15, 16))));
  const isFar = zoom < ZOOM_FOR.values;
  const lines = isFar ? farLines(tile, zoom) : linesOf(tile, columns);
  return lines.map(({ text, bold }, index) => {
    const [down, most, maxWidth] = isFar ? FAR_ROW : ROWS[lines.length]![index]!;
    const isSign = bold && text === CATALOG[tile.type].sign && !/\w/.test(text) && lines.length < 3;
    const largest = bold ? most * (isSign ? SIGN_GROWTH : 1) : legibleSize(12, zoom, most);
    const size = Math.floor(Math.min(largest, (maxWidth * SQUEEZE) / widthOf(text)));
    return { text, at: shifted(centre, 0, down), style: { ink: 'text', size, bold, maxWidth } };
  });
}

function farLines(tile: Tile, zoom: number): Line[] {
  const name = nameOf(tile);
  if (zoom < (name ? ZOOM_FOR.faces : ZOOM_FOR.signs)) return [];
  const text = name || (tile.type === 'custom' ? partName(tile) : CATALOG[tile.type].sign);
  return [{ text: tile.type === 'constant' && !tile.label ? text : clipped(text, 6), bold: true }];
}

/** Up to three lines. What matters most is in bold, and stands in the middle. */
function linesOf(tile: Tile, columns: number): Line[] {
  const { sign } = CATALOG[tile.type];
  const words = modifierWords(tile);
  const heading = (...parts: string[]): Line[] => (parts.some(Boolean) ? [{ text: parts.filter(Boolean).join(' ') }] : []);
  const named = (name: string, room = 2): Line[] => nameLines(name, columns, room).map((text) => ({ text, bold: true }));
  switch (tile.type) {
    case 'constant': {
      const value = { text: shortValue(propertyOf(tile, 'value')), bold: true };
      if (!tile.label) return [...heading(...words), value];
      return [
        ...nameLines(tile.label, columns, 2).map((text) => ({ text })),
        { ...value, text: [value.text, ...words].join(' ') },
      ];
    }
    case 'in':
    case 'out': {
      const stream = propertyOf(tile, 'stream');
      if (tile.label) return [...heading(sign, clipped(stream, columns - 4), ...words), ...named(tile.label)];
      return stream ? [...heading(sign, ...words), ...named(stream)] : [...heading(...words), ...named(sign)];
    }
    case 'custom': {
      const name = named(tile.label ?? partName(tile), (tile.set?.length ?? 0) > 1 && !tile.label ? 1 : 2);
      const values = valueLines(tile.set ?? [], columns, 3 - name.length).map((text) => ({ text }));
      const lines = [...values, ...name];
      return tile.label && lines.length < 3 && !tile.set ? [...heading(clipped(partName(tile), columns)), ...lines] : lines;
    }
    default:
      return tile.label ? [...heading(sign, ...words), ...named(tile.label)] : [...heading(...words), { text: sign, bold: true }];
  }
}

/** Breaks between words if it can, and else in the middle. */
function nameLines(name: string, columns: number, room: number): string[] {
  const lines = wrapped(name.replaceAll('-', '- '), columns).map((line) => line.replaceAll('- ', '-'));
  const characters = [...name];
  if (lines.length <= room || room === 1 || characters.length > 2 * columns) return firstLines(lines, room);
  const half = Math.ceil(characters.length / 2);
  return [characters.slice(0, half).join(''), characters.slice(half).join('')];
}

/** Values that cannot each have a line go without their labels. */
function valueLines(set: readonly Setting[], columns: number, room: number): string[] {
  if (set.length <= room)
    return set.map(([label, value]) => `${clipped(label, Math.max(2, columns - shortValue(value).length))} ${shortValue(value)}`);
  const values = set.slice(0, room * MOST_COLUMNS).map(([, value]) => shortValue(value));
  return firstLines(wrapped(values.join(', '), MOST_COLUMNS), room);
}
