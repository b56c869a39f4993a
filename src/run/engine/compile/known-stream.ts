import { isValid } from '../../../model';

/** One input stream of a test, with the bounds of its values. */
export interface KnownStream {
  readonly items: readonly number[];
  readonly least: number;
  readonly most: number;
  readonly hasGaps: boolean;
}

export function knownStream(items: readonly number[]): KnownStream {
  const valid = items.filter(isValid);
  const least = valid.reduce((a, b) => Math.min(a, b), Infinity);
  const most = valid.reduce((a, b) => Math.max(a, b), -Infinity);
  return { items, least, most, hasGaps: valid.length < items.length };
}
