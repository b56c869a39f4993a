import type { Test } from '../../model';
import { longestOf } from './simulation';

/** The cycles of one test within a row of values. */
export interface Segment {
  readonly test: Test;
  readonly start: number;
  readonly end: number;
  /** Whether the test is short enough to be there to its end. */
  readonly isWhole: boolean;
}

/** What one output stream must hold in one segment. */
export interface Expectation extends Segment {
  readonly values: Float64Array;
  /** How many of them must have come by the segment's end. */
  readonly least: number;
}

const MOST_ITEMS = 24;
const CYCLES_AFTER = 4;

/** The start of a few tests, end to end. A row holds what a node gives in each of their cycles. */
export function segmentsOf(tests: readonly Test[]): Segment[] {
  let start = 0;
  return tests.map((test) => {
    const items = Math.max(longestOf(test.inputs), longestOf(test.outputs));
    const isWhole = items <= MOST_ITEMS;
    const segment = { test, start, end: start + (isWhole ? items + CYCLES_AFTER : MOST_ITEMS), isWhole };
    start = segment.end;
    return segment;
  });
}

/** The expectations that reject wrong rows soonest come first. */
export function expectationsOf(segments: readonly Segment[], stream: string): Expectation[] {
  const expectations = segments.map((segment) => {
    const all = segment.test.outputs.get(stream) ?? [];
    const share = MOST_ITEMS / Math.max(longestOf(segment.test.inputs), all.length) / 4;
    const values = Float64Array.from(all.slice(0, MOST_ITEMS));
    return { ...segment, values, least: segment.isWhole ? all.length : Math.floor(all.length * share) };
  });
  const oddness = ({ values }: Expectation): number => Math.min(Math.abs(values[0] ?? 0), 50);
  return expectations.filter(({ values }) => values.length > 0).sort((a, b) => oddness(b) - oddness(a));
}

/** Whether a test expects one value of a stream for each step of its input. */
export function isInStep({ inputs, outputs }: Test, stream: string): boolean {
  return inputs.size === 0 || outputs.get(stream)?.length === longestOf(inputs);
}

/** Allows for rounding, more loosely than the engine does. Every solution is checked in the engine afterwards. */
export const slackAt = (value: number): number => 1e-9 * (1 + Math.abs(value));

export const isNear = (a: number, b: number): boolean => a === b || Math.abs(a - b) <= slackAt(b);

/** Removes rounding error from a computed number, to give what a person would have typed. */
export const rounded = (value: number): number => {
  const short = Number(value.toPrecision(8));
  return Math.abs(value) < 1e-9 ? 0 : Math.abs(short - value) <= 1e-10 * Math.abs(value) ? short : value;
};
