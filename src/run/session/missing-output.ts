import type { Job } from '../../base';
import { CATALOG, isValid } from '../../model';
import { firesAt, type Site } from '../engine/site';
import type { Timeline } from '../engine/timeline';
import { Causes, keyOf, type Cause, type Event } from './causes';
import { History } from './history';

/** The search settles for the best that it has found after looking at this many values. */
const MOST_VALUES = 200_000;

/** The reasons for which a tile that fired made nothing, from the least to the most telling. */
const NO_SOURCE = 1;
const LACKED_OPERAND = 2;
const DROPPED_VALUE = 3;
const DROPPED_EXPECTED_VALUE = 4;

/** A missing value, with the chain of missing values that leads from it to an Out tile. */
interface Gap {
  readonly cause: Cause;
  readonly next?: Gap;
}

/**
 * Finds where an output was lost. Gives the missing values from one of the Out tiles back to that place.
 *
 * In each cycle from `from` to the test's end, it follows the Out tiles' NA back through the NAs that caused it. A tile
 * that had values and made nothing of them is the best answer, and the first such is taken. Any other reason may only be
 * that the board was still starting up, so of those the last is taken.
 */
export function* traceMissingOutput(
  timeline: Timeline,
  outTiles: readonly Site[],
  from: number,
  expected?: number,
): Job<Event[]> {
  const { end } = timeline;
  const causes = new Causes(new History(timeline, end), timeline.run.test.inputs);
  const seen = new Set<string>();
  let best: Gap | undefined;
  let bestRank = 0;
  for (let cycle = from; cycle <= end && seen.size < MOST_VALUES && bestRank < DROPPED_EXPECTED_VALUE; cycle++) {
    const waiting: Gap[] = [];
    for (const site of outTiles) waiting.push({ cause: yield* causes.at({ site, cycle }) });
    for (const gap of waiting) {
      const { cause } = gap;
      const key = keyOf(cause);
      if (seen.has(key)) continue;
      seen.add(key);
      yield;
      if (isValid(cause.value)) continue;
      const inputs = (yield* causes.of(cause)).causes;
      const rank = rankOf(cause, inputs, expected);
      if (rank > bestRank || (rank === bestRank && rank < DROPPED_VALUE)) {
        best = gap;
        bestRank = rank;
      }
      for (const input of inputs) for (const each of [input, ...(input.earlier ?? [])]) waiting.push({ cause: each, next: gap });
    }
  }
  const way: Event[] = [];
  for (let gap = best; gap; gap = gap.next) way.push(gap.cause);
  return way.reverse();
}

/** Gives 0 where the tile only passed a gap on, or did not fire. */
function rankOf({ site, cycle }: Event, inputs: readonly Cause[], expected: number | undefined): number {
  if (!firesAt(site, cycle)) return 0;
  if (inputs.length === 0) return NO_SOURCE;
  const values = inputs.map(({ value }) => value).filter(isValid);
  if (values.length === 0) return 0;
  if (values.length < inputs.length && CATALOG[site.tile.type].category === 'logic') return LACKED_OPERAND;
  return values.some((value) => value === expected) ? DROPPED_EXPECTED_VALUE : DROPPED_VALUE;
}
