import { SLICE_MILLISECONDS, workAt } from '../../base';
import type { Puzzle } from '../../model';
import { isOver, type SuiteState } from '../engine/result';
import { SuiteCheck } from '../engine/suite-check';
import { LOOK_AHEAD } from './playthrough';

/** No one asked for this work, so it gives up after this many slices. */
const MOST_SLICES = 400;

/** Runs all tests after each edit and each new seed, so that the verdict is there without a click. */
export class BackgroundCheck {
  /** Missing when there is nothing to check: the board has errors, or its tests expect nothing. */
  standing: SuiteState | undefined;
  private checked: { readonly puzzle: Puzzle; readonly runnable: boolean; readonly seed: number } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Starts again, unless the verdict could not differ from the one that it has. */
  follow(puzzle: Puzzle, runnable: boolean, seed: number): void {
    const { checked } = this;
    const sameDraws = !puzzle.board.totals.unseeded || checked?.seed === seed;
    if (checked?.puzzle === puzzle && checked.runnable === runnable && sameDraws) return;
    this.stop();
    this.checked = { puzzle, runnable, seed };
    const { count, expectsOutput } = puzzle.tests;
    this.standing = runnable && expectsOutput ? { kind: 'checking', ended: 0, count } : undefined;
    if (!this.standing) return;
    const check = new SuiteCheck(puzzle, seed);
    const job = check.finish();
    const slice = (left: number, milliseconds = SLICE_MILLISECONDS): void => {
      if (!workAt(job, milliseconds).done && left > 0) {
        this.timer = setTimeout(() => slice(left - 1));
        return;
      }
      this.standing = isOver(check.state) ? check.state : { kind: 'too-long' };
      this.onChange();
    };
    // A small board is checked at once, so that its verdict is sent with it and does not flicker. A large board is sent
    // first.
    if (puzzle.board.totals.tiles <= LOOK_AHEAD.mostTiles) slice(MOST_SLICES, 2 * SLICE_MILLISECONDS);
    else this.timer = setTimeout(() => slice(MOST_SLICES));
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
