import { CATALOG, partName, propertyOf, type Setting, type Tile } from '../model';
import { legibleSize, ZOOM_FOR } from './detail';
import { shifted } from './geometry';
import { modifierWords, shortValue, speedWords } from './labels';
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
    [-22, 10, 40],
    [-11, 13, 56],
    [2.5, 16, 56],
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
    const isSign = text === CATALOG[tile.type].sign && !/\w/.test(text) && !(bold && tile.label);
    const isBroken = bold && lines.filter((line) => line.bold).length > 1;
    const largest = isSign || (bold && !isBroken) ? most * (isSign ? SIGN_GROWTH : 1) : legibleSize(12, zoom, Math.min(most, 14));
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

/** Up to three lines. What matters most comes last, in bold. */
function linesOf(tile: Tile, columns: number): Line[] {
  const { sign } = CATALOG[tile.type];
  const settings = [...modifierWords(tile), speedWords(tile)];
  const plain = (texts: readonly string[]): Line[] => texts.filter(Boolean).map((text) => ({ text }));
  const bold = (texts: readonly string[]): Line[] => texts.map((text) => ({ text, bold: true }));
  const joined = (words: readonly string[]): string => words.filter(Boolean).join(' ');
  function under(words: readonly string[], name: readonly string[]): Line[] {
    const speed = speedWords(tile);
    const isSplit = name.length === 1 && joined(words).length > columns;
    return [...plain(isSplit ? [joined(words.filter((word) => word !== speed)), speed] : [joined(words)]), ...bold(name)];
  }
  const label = tile.label === undefined ? undefined : nameLines(tile.label, columns, 2);
  switch (tile.type) {
    case 'constant': {
      const value = shortValue(propertyOf(tile, 'value'));
      if (!tile.label) return under(settings, [value]);
      const heading = plain([joined(settings)]);
      return [...heading, ...plain(nameLines(tile.label, columns, 2 - heading.length)), ...bold([value])];
    }
    case 'in':
    case 'out': {
      const stream = propertyOf(tile, 'stream');
      if (label) return under([sign, clipped(stream, columns - 4), ...settings], label);
      return stream ? under([sign, ...settings], nameLines(stream, columns, 2)) : under(settings, [sign]);
    }
    case 'custom': {
      const set = tile.set ?? [];
      const heading = plain([speedWords(tile) || (label && set.length === 0 ? clipped(partName(tile), columns) : '')]);
      const name = nameLines(tile.label ?? partName(tile), columns, Math.max(1, Math.min(2, 3 - heading.length - set.length)));
      return [...heading, ...plain(valueLines(set, columns, 3 - heading.length - name.length)), ...bold(name)];
    }
    default:
      return label ? under([sign, ...settings], label) : under(settings, [sign]);
  }
}

/** Breaks between words if it can, though the lines are then a little longer, and else in the middle. */
function nameLines(name: string, columns: number, room: number): string[] {
  const tries = [0, 2, 4].map((more) => wrapped(name, columns + more));
  const whole = tries.find((lines) => lines.length <= room && lines.join(' ') === name);
  if (whole) return whole;
  const characters = [...clipped(name, room * (columns + 2))];
  const length = Math.ceil(characters.length / room);
  return Array.from({ length: room }, (_, line) => characters.slice(line * length, (line + 1) * length).join(''));
}

/** Values that cannot each have a line go without their labels. */
function valueLines(set: readonly Setting[], columns: number, room: number): string[] {
  if (set.length <= room)
    return set.map(([label, value]) => `${clipped(label, Math.max(2, columns - shortValue(value).length))} ${shortValue(value)}`);
  const values = set.slice(0, room * MOST_COLUMNS).map(([, value]) => shortValue(value));
  return firstLines(wrapped(values.join(', '), MOST_COLUMNS), room);
}
