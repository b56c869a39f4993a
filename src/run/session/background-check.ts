import { SLICE_MILLISECONDS, workAt } from '../../base';
import type { Puzzle } from '../../model';
import { isOver, type SuiteState } from '../engine/result';
import { SuiteCheck } from '../engine/suite-check';
import { LOOK_AHEAD } from './playthrough';

/** No one asked for this work, so it gives up after this many slices. */
const MOST_SLICES = 400;
const TOO_LONG: SuiteState = { kind: 'too-long' };

/** Runs all tests after each edit and each new seed, so that the verdict is there without a click. */
export class BackgroundCheck {
  /** Missing when there is nothing to check: the board has errors, or its tests expect nothing. */
  standing: SuiteState | undefined;
  private checked: { readonly puzzle: Puzzle; readonly runnable: boolean; readonly seed: number } | undefined;
  private ahead: { readonly puzzle: Puzzle; readonly check: SuiteCheck } | undefined;
  private failedLast: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Works for a while on a puzzle that an edit is about to bring. Nothing of it is reported unless it is then followed. */
  workAhead(puzzle: Puzzle): void {
    // The seed of the next run is not known yet.
    if (puzzle.board.totals.unseeded || !puzzle.tests.expectsOutput) return;
    const ahead = { puzzle, check: new SuiteCheck(puzzle, 0, { suspect: this.failedLast }) };
    this.ahead = ahead;
    const slice = (left: number): void => {
      if (this.ahead !== ahead || left === 0) return;
      if (!workAt(ahead.check.finish(), SLICE_MILLISECONDS).done) setTimeout(() => slice(left - 1));
    };
    slice(MOST_SLICES);
  }

  /** Starts again, unless the verdict could not differ from the one that it has. */
  follow(puzzle: Puzzle, runnable: boolean, seed: number): void {
    const { checked, ahead } = this;
    const sameDraws = !puzzle.board.totals.unseeded || checked?.seed === seed;
    if (checked?.puzzle === puzzle && checked.runnable === runnable && sameDraws) return;
    this.stop();
    this.checked = { puzzle, runnable, seed };
    const { count, expectsOutput } = puzzle.tests;
    this.standing = runnable && expectsOutput ? { kind: 'checking', ended: 0, count } : undefined;
    if (!this.standing) return;
    const check = ahead?.puzzle === puzzle ? ahead.check : new SuiteCheck(puzzle, seed, { suspect: this.failedLast });
    const job = check.finish();
    const slice = (left: number, milliseconds = SLICE_MILLISECONDS): void => {
      const isEnd = workAt(job, milliseconds).done || left === 0;
      if (!isEnd) this.timer = setTimeout(() => slice(left - 1));
      // The test that failed last is reported at once if it still fails, and gives way to an earlier one that does.
      const standing = isOver(check.state) ? check.state : (check.failure ?? (isEnd ? TOO_LONG : this.standing));
      if (standing === this.standing) return;
      this.standing = standing;
      if (standing?.kind === 'failed') this.failedLast = standing.test;
      this.onChange();
    };
    // A small board is checked at once, so that its verdict is sent with it and does not flicker. A large board is sent
    // first.
    if (puzzle.board.totals.tiles <= LOOK_AHEAD.mostTiles) slice(MOST_SLICES, 2 * SLICE_MILLISECONDS);
    else this.timer = setTimeout(() => slice(MOST_SLICES));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.ahead = undefined;
  }
}
