import { CATALOG, partName, propertyOf, type Setting, type Tile } from '../model';
import { modifierWords, shortValue, speedWords } from './labels';
import { clipped, firstLines, wrapped } from './text-fitting';

export interface Line {
  readonly text: string;
  readonly bold?: boolean;
  readonly isLabel?: boolean;
}

export const MOST_COLUMNS = 12;
/** The first row stands in the tile's narrow top. */
const TOP_COLUMNS = 9;
/** How wide the first of four rows is against the second. */
const TOP_SHARE = 0.6;

const joined = (words: readonly string[]): string => words.filter(Boolean).join(' ');
const plain = (texts: readonly string[]): Line[] => texts.filter(Boolean).map((text) => ({ text }));
const bold = (texts: readonly string[]): Line[] => texts.map((text) => ({ text, bold: true }));
const asLabel = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, isLabel: true }));

/** Words that are too long for the top row go on in the second, broken where the two are crowded least. */
function headingOf(given: readonly string[]): Line[] {
  const words = given.filter(Boolean);
  if (words.length < 2 || joined(words).length <= TOP_COLUMNS) return plain([joined(words)]);
  const ways = words.slice(1).map((_, last) => [joined(words.slice(0, last + 1)), joined(words.slice(last + 1))] as const);
  const crowding = ([top, below]: readonly [string, string]): number => Math.max(top.length / TOP_SHARE, below.length);
  return plain(ways.reduce((best, way) => (crowding(way) < crowding(best) ? way : best)));
}

/** Up to four lines. What matters most comes last, in bold. */
export function linesOf(tile: Tile, columns: number): Line[] {
  const { sign } = CATALOG[tile.type];
  const settings = [...modifierWords(tile), speedWords(tile)];
  const under = (words: readonly string[], name: readonly Line[]): Line[] => [...headingOf(words), ...name];
  const label = tile.label === undefined ? undefined : asLabel(bold(nameLines(tile.label, columns, 2)));
  switch (tile.type) {
    case 'constant': {
      const heading = headingOf(settings);
      const caption = tile.label ? nameLines(tile.label, columns - heading.length, Math.min(2, 3 - heading.length)) : [];
      return [...heading, ...asLabel(plain(caption)), ...bold([shortValue(propertyOf(tile, 'value'))])];
    }
    case 'in':
    case 'out': {
      const stream = propertyOf(tile, 'stream');
      if (label)
        return under([sign, clipped(stream, Math.max(4, MOST_COLUMNS - 1 - joined(settings).length)), ...settings], label);
      return stream ? under([sign, ...settings], bold(nameLines(stream, columns, 2))) : under(settings, bold([sign]));
    }
    case 'custom': {
      const set = tile.set ?? [];
      const top = Math.min(columns, TOP_COLUMNS);
      const heading = plain([speedWords(tile) || (label && set.length === 0 ? clipped(partName(tile), top) : '')]);
      const name = bold(
        nameLines(tile.label ?? partName(tile), columns, Math.max(1, Math.min(2, 3 - heading.length - set.length))),
      );
      const values = valueLines(set, heading.length > 0 ? columns : top, columns, 3 - heading.length - name.length);
      return [...heading, ...plain(values), ...(label ? asLabel(name) : name)];
    }
    default:
      return label ? under([sign, ...settings], label) : under(settings, bold([sign]));
  }
}

/** Breaks between words if it can, though the lines are then a little longer, and else in the middle. */
export function nameLines(name: string, columns: number, room: number): string[] {
  const tries = [0, 2, 4].map((more) => wrapped(name, columns + more));
  const whole = tries.find((lines) => lines.length <= room && lines.join(' ') === name);
  if (whole) return whole;
  const characters = [...clipped(name, room * (columns + 2))];
  const length = Math.ceil(characters.length / room);
  return Array.from({ length: room }, (_, line) => characters.slice(line * length, (line + 1) * length).join(''));
}

/** Values that cannot each have a line go without their labels. */
function valueLines(set: readonly Setting[], firstColumns: number, columns: number, room: number): string[] {
  if (set.length <= room)
    return set.map(([label, value], line) => {
      const left = (line === 0 ? firstColumns : columns) - shortValue(value).length - 1;
      return `${clipped(label, Math.max(2, left))} ${shortValue(value)}`;
    });
  const values = set.slice(0, room * MOST_COLUMNS).map(([, value]) => shortValue(value));
  return firstLines(wrapped(values.join(', '), Math.max(TOP_COLUMNS, firstColumns)), room);
}
