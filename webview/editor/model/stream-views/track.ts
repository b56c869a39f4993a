import type { Direction } from '../../../../src/model';
import type { TestView } from '../../../../src/protocol';
import type { Output } from '../state/shown-run';

/** The first place at which an output is not what the test expects. An `extra` value lies beyond the expected ones. */
export interface Difference {
  readonly kind: 'wrong' | 'missing' | 'extra';
  readonly position: number;
}

export interface StreamName {
  readonly stream: string;
  readonly direction: Direction;
}

/** One stream in the cycle that is shown, with all that a view needs. Positions count from 0. */
export interface Track extends StreamName {
  /** After a step back in time, those of an output go on beyond `shown`. */
  readonly values: ArrayLike<number>;
  /** How many of the values are drawn: all of an input, and those of an output that have been written and kept. */
  readonly shown: number;
  /** How many have been read or written. */
  readonly count: number;
  /** The latest of those, which may not have been kept. */
  readonly last?: number;
  readonly expected?: ArrayLike<number>;
  readonly difference?: Difference;
}

/** A test's inputs, and then the outputs that it expects or the board writes. */
export function streamsOf({ inputs, expected, recorded }: TestView): StreamName[] {
  const outputs = new Set([...expected.map(({ name }) => name), ...recorded]);
  return [
    ...inputs.map(({ name }): StreamName => ({ stream: name, direction: 'in' })),
    ...[...outputs].map((stream): StreamName => ({ stream, direction: 'out' })),
  ];
}

export function inputTrack(stream: string, values: ArrayLike<number>, read: number): Track {
  return { stream, direction: 'in', values, shown: values.length, count: read, last: values[read - 1] };
}

const UNWRITTEN: Output = { values: [], count: 0 };

/** `hasTimedOut` says that no more values will come. */
export function outputTrack(
  stream: string,
  { values, count, last, wrongAt }: Output = UNWRITTEN,
  expected: ArrayLike<number> | undefined,
  hasTimedOut: boolean,
): Track {
  const track = { stream, direction: 'out', values, shown: Math.min(values.length, count), count, last, expected } as const;
  if (!expected) return track;
  if (wrongAt !== undefined)
    return { ...track, difference: { kind: wrongAt < expected.length ? 'wrong' : 'extra', position: wrongAt } };
  return hasTimedOut && count < expected.length ? { ...track, difference: { kind: 'missing', position: count } } : track;
}

/** How many positions hold a value or await one. */
export const lengthOf = ({ shown, expected }: Track): number => Math.max(shown, expected?.length ?? 0);

/** The same, but it does not shrink on going back in time. */
export const reachOf = ({ values, expected }: Track): number => Math.max(values.length, expected?.length ?? 0);

/** True of an output whose length no test gives. */
export const isOpenEnded = ({ direction, expected }: Track): boolean => direction === 'out' && !expected;

export function valueAt({ values, shown, count, last }: Track, position: number): number | undefined {
  if (position < shown) return values[position];
  return position === count - 1 ? last : undefined;
}
