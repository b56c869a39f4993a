import { counted, grouped } from '../../../../src/base';
import { isValid, valueText, type ViewStyle } from '../../../../src/model';
import { characterName, glyphOf } from './characters';
import { extremesOf, isEmpty } from './extremes';
import type { Page } from './pages';
import { COLOURS } from './picture';
import { lengthOf, valueAt, type Track } from './track';

const NOUNS = { plot: 'value', picture: 'pixel', text: 'character', number: 'value' };

function valueName(value: number, { as }: ViewStyle): string {
  if (!isValid(value) || as === 'plot' || as === 'number') return valueText(value);
  return `${valueText(value)} (${as === 'text' ? characterName(value) : (COLOURS[value]?.name ?? 'no colour')})`;
}

function placeName(position: number, style: ViewStyle): string {
  if (style.as !== 'picture') return `Position ${grouped(position + 1)}`;
  return `Row ${grouped(Math.floor(position / style.width) + 1)}, column ${(position % style.width) + 1}`;
}

export function positionText(track: Track, position: number, style: ViewStyle): string {
  const value = valueAt(track, position);
  const expected = track.expected?.[position];
  const got = value === undefined ? 'nothing' : valueName(value, style);
  const wanted = expected === undefined ? 'nothing' : valueName(expected, style);
  const place = placeName(position, style);
  if (position === track.difference?.position) return `${place}: expected ${wanted}, got ${got}`;
  if (value !== undefined) return `${place}: ${got}`;
  if (expected !== undefined) return `${place}: ${wanted} is expected`;
  return `${place}: ${position < track.count ? 'not kept' : 'nothing yet'}`;
}

export function progressText({ direction, count, shown, expected }: Track, { as }: ViewStyle): string {
  if (direction === 'in') return `${grouped(count)} of ${counted(shown, NOUNS[as])} read`;
  if (!expected) return counted(count, NOUNS[as]) + (shown < count && as !== 'number' ? `; ${grouped(shown)} are kept` : '');
  if (expected.length === 0) return 'Nothing is expected';
  return `${count === expected.length ? '✓ ' : ''}${grouped(count)} of ${counted(expected.length, NOUNS[as])}`;
}

/** What a view shows, for someone who cannot see it. */
export function contentText(track: Track, page: Page, style: ViewStyle): string {
  const end = Math.min(page.end, track.shown);
  switch (style.as) {
    case 'plot': {
      const range = extremesOf(track.values, page.start, end);
      return isEmpty(range) ? 'No values.' : `Values from ${valueText(range.least)} to ${valueText(range.most)}.`;
    }
    case 'picture':
      return `${counted(style.width, 'column')} and ${counted(Math.ceil(lengthOf(track) / style.width), 'row')}.`;
    case 'text':
      return Array.from({ length: end - page.start }, (_, offset) => glyphOf(track.values[page.start + offset]!).text).join('');
    case 'number':
      return track.last === undefined ? 'No value.' : `The latest value is ${valueText(track.last)}.`;
  }
}
