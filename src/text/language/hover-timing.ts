import { inSlices } from '../../base';
import { findTest, type Puzzle } from '../../model';
import { Timing } from '../../run';
import type { BoardRun } from './client';

export interface TestTiming {
  readonly testName: string;
  readonly timing: Timing;
}

/** For each puzzle, the timing that was last asked for, since the next hover usually needs the same. */
const latest = new WeakMap<Puzzle, { readonly test: number; readonly seed: number; readonly result: Promise<TestTiming> }>();

/** The timing in the test that the file's board shows, or with no board open, in the first test. */
export function timingIn(puzzle: Puzzle, shown: BoardRun | undefined): Promise<TestTiming> {
  const test = (shown && findTest(puzzle.tests, shown.testName)) ?? 0;
  const seed = shown?.seed ?? 0;
  const known = latest.get(puzzle);
  if (known?.test === test && known.seed === seed) return known.result;
  const timing = new Timing(puzzle, { test, seed });
  const result = inSlices(timing.measuring()).then(() => ({ testName: puzzle.tests.nameAt(test), timing }));
  latest.set(puzzle, { test, seed, result });
  return result;
}
