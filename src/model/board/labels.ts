import { quoted } from '../../base';
import { CATALOG } from './catalog';
import { SIZE_LIMITS } from './size-limits';
import type { Setting, Tile } from './tile';

/** Line breaks, control characters, and the marks that turn the text after them around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/** A label as it is stored and compared. The reader takes a no-break space for a plain one. */
export const cleanLabel = (text: string): string => text.replaceAll('\u00A0', ' ').trim().normalize();

export function whyNotLabel(label: string): string | undefined {
  if (UNPRINTABLE.test(label)) return 'A label is one line, without control characters.';
  const { length } = [...label];
  return length > SIZE_LIMITS.labelLength
    ? `A label can have ${SIZE_LIMITS.labelLength} characters, and ${quoted(label)} has ${length}.`
    : undefined;
}

/** An empty or missing label leaves the tile without one. */
export function withLabel(tile: Tile, label: string | undefined): Tile {
  const { label: _previous, ...unlabelled } = tile;
  return label ? { ...unlabelled, label } : unlabelled;
}

/** As in `Plus`, or `Plus "total"` for a tile with that label. */
export const tileTitle = ({ type, label }: Pick<Tile, 'type' | 'label'>): string =>
  label ? `${CATALOG[type].title} "${label}"` : CATALOG[type].title;

/** Whether a custom tile around its board can set its value. */
export const isParameter = ({ type, label }: Tile): boolean => type === 'constant' && label !== undefined;

export function withSettings(tile: Tile, settings: readonly Setting[]): Tile {
  const { set: _previous, ...plain } = tile;
  return settings.length > 0 ? { ...plain, set: settings.toSorted(([a], [b]) => (a < b ? -1 : 1)) } : plain;
}

/** Null leaves the label's Constants at the part's own values. */
export function withSetting(tile: Tile, label: string, value: number | null): Tile {
  const others = (tile.set ?? []).filter(([other]) => other !== label);
  return withSettings(tile, value === null ? others : [...others, [label, value]]);
}

/** Makes a function that gives a tile of a part as it is inside this custom tile: a Constant has the value that is set for it. */
export function asPlacedIn(custom: Tile | undefined): (tile: Tile) => Tile {
  const values = new Map(custom?.set);
  return (tile) => {
    const value = isParameter(tile) ? values.get(tile.label ?? '') : undefined;
    return value === undefined ? tile : { ...tile, properties: { ...tile.properties, value } };
  };
}
