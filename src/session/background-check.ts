import type { Puzzle } from '../board/puzzle';
import { SLICE_MILLISECONDS, workAt, type Job } from '../engine/job';
import { isOver, type Progress } from './progress';
import { SuiteCheck } from './suite-check';

/** No one asked for this work, so it gives up after this many slices. */
const MOST_SLICES = 400;

/** Missing when there is nothing to check: the board has errors, or its tests expect nothing. */
export type Standing = Progress | { readonly kind: 'too-long' } | undefined;

/** Runs all tests after each edit, so that the verdict is there without a click. */
export class BackgroundCheck {
  standing: Standing;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  restart(puzzle: Puzzle, runnable: boolean, seed: number): void {
    this.stop();
    const { count, expectsOutput } = puzzle.tests;
    this.standing = runnable && expectsOutput ? { kind: 'checking', ended: 0, count } : undefined;
    const slice = (check: SuiteCheck, job: Job, left: number): void => {
      if (!workAt(job, SLICE_MILLISECONDS).done && left > 0)
        return void (this.timer = setTimeout(() => slice(check, job, left - 1)));
      this.standing = isOver(check.progress) ? check.progress : { kind: 'too-long' };
      this.onChange();
    };
    // Not at once: the edited board goes out first.
    this.timer = setTimeout(() => {
      const check = this.standing && new SuiteCheck(puzzle, seed);
      if (check) slice(check, check.finish(), MOST_SLICES);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
