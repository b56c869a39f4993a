import type { Job } from '../../base';
import { expectsOutput, type Board, type Puzzle, type Test } from '../../model';
import { hasFailed, Machine, TestRun } from '../../run';

/** In cycles of one tile, for each board: a few hundredths of a second. */
const MOST_WORK = 30_000_000;
/** So many tests are run whatever they cost. */
const LEAST_TESTS = 100;
/** A board with an unseeded Random tile is run from so many seeds. */
const RUN_SEEDS = 20;

/**
 * A search that keeps whatever passes drops the tiles that only a rare input needs. So each new best board is also run on
 * tests that the search has not seen, and must pass those that the player's board passes.
 */
export class SecondOpinion {
  private readonly spare: Test[];

  constructor(
    private readonly puzzle: Puzzle,
    spare: readonly Test[] = [],
  ) {
    this.spare = spare.filter(expectsOutput);
  }

  /** A test that this board fails and the player's passes. */
  *objectionTo(board: Board): Job<Test | undefined> {
    let work = 0;
    let count = 0;
    for (const [seed, tests] of this.runsFor(board).entries()) {
      const machine = new Machine(board, seed, { outputsOnly: true });
      for (const test of tests) {
        if (++count > LEAST_TESTS && work > MOST_WORK) return undefined;
        const fails = yield* this.fails(machine, test);
        work += machine.cycle * board.totals.tiles;
        if (!fails || (yield* this.fails(new Machine(this.puzzle.board, seed, { outputsOnly: true }), test))) continue;
        this.putFirst(test);
        return test;
      }
    }
    return undefined;
  }

  /** The tests to run, by the seed of the run. Seed 0 is the one that the puzzle's own tests have had. */
  private runsFor(board: Board): (readonly Test[])[] {
    if (!board.totals.unseeded) return [this.spare];
    const { tests } = this.puzzle;
    const own = Array.from({ length: Math.min(tests.count, LEAST_TESTS / RUN_SEEDS) }, (_, index) => tests.at(index));
    return [this.spare, ...Array.from({ length: RUN_SEEDS }, () => own.filter(expectsOutput))];
  }

  /** The next board is likely to fail the same test. */
  private putFirst(test: Test): void {
    const index = this.spare.indexOf(test);
    if (index > 0) this.spare.unshift(...this.spare.splice(index, 1));
  }

  private *fails(machine: Machine, test: Test): Job<boolean> {
    yield;
    return hasFailed(yield* new TestRun(machine, test, this.puzzle.limits.cycles, { usualCycles: 0 }).finishing());
  }
}
