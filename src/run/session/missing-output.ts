import type { Job } from '../../base';
import { CATALOG, isValid } from '../../model';
import { allSites, firesAt, periodOf, type Site } from '../engine/site';
import type { Timeline } from '../engine/timeline';
import { Causes, keyOf, type Cause, type Event, type Explanation } from './causes';
import { History } from './history';

/** The search settles for the best that it has found after looking at this many values. */
const MOST_VALUES = 200_000;

/** The reasons for which a tile that fired made nothing, from the least to the most telling. */
const NO_SOURCE = 1;
const LACKED_OPERAND = 2;
const NOT_ASKED = 3;
const DROPPED_VALUE = 4;
const DROPPED_EXPECTED_VALUE = 5;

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
 * that the board was still starting up, so of those the last is taken. A board can stall before a gap has come all the
 * way to an Out tile, so the search goes on for that long, for a more telling reason.
 */
export function* traceMissingOutput(
  timeline: Timeline,
  outTiles: readonly Site[],
  from: number,
  expected?: number,
): Job<Event[]> {
  const { end } = timeline;
  const last = Math.min(timeline.run.lastCycle, end + longestDelay(timeline));
  const causes = new Causes(new History(timeline, last), timeline.run.test.inputs);
  const atEnd = new Causes(new History(timeline, end), timeline.run.test.inputs);
  /** Whether an operand is missing, and those that came are still coming when the test ends. Nothing is lost then. */
  function* waitsWithConstants(operands: readonly Cause[]): Job<boolean> {
    const present = operands.filter(({ value }) => isValid(value));
    for (const { site, port, value } of present) {
      const final = yield* atEnd.at({ site, port, cycle: end - ((end - 1) % periodOf(site)) });
      if (final.value !== value) return false;
    }
    return present.length < operands.length;
  }

  const seen = new Set<string>();
  let best: Gap | undefined;
  let bestRank = 0;
  for (let cycle = from; cycle <= last && seen.size < MOST_VALUES && bestRank < DROPPED_EXPECTED_VALUE; cycle++) {
    const waiting: Gap[] = [];
    for (const site of outTiles) waiting.push({ cause: yield* causes.at({ site, cycle }) });
    for (const gap of waiting) {
      const { cause } = gap;
      const key = keyOf(cause);
      if (seen.has(key)) continue;
      seen.add(key);
      yield;
      if (isValid(cause.value)) continue;
      const explanation = yield* causes.of(cause);
      const inputs = explanation.causes;
      const onlyWaits = explanation.loss === 'incomplete' && (yield* waitsWithConstants(inputs));
      const rank = onlyWaits ? 0 : rankOf(cause, explanation, expected);
      if (rank > bestRank || (rank === bestRank && rank < DROPPED_VALUE && cycle <= end)) {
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

/** No gap takes longer to cross the board. */
const longestDelay = ({ top }: Timeline): number => [...allSites(top)].reduce((sum, site) => sum + periodOf(site), 0);

/** Gives 0 where the tile only passed a gap on, or did not fire. */
function rankOf({ site, cycle }: Event, { causes: inputs, loss }: Explanation, expected: number | undefined): number {
  if (!firesAt(site, cycle)) return 0;
  if (loss === 'unasked') return NOT_ASKED;
  if (inputs.length === 0) return NO_SOURCE;
  const values = inputs.map(({ value }) => value).filter(isValid);
  if (values.length === 0) return 0;
  if (!loss && values.length < inputs.length && CATALOG[site.tile.type].category === 'logic') return LACKED_OPERAND;
  return values.some((value) => value === expected) ? DROPPED_EXPECTED_VALUE : DROPPED_VALUE;
}
