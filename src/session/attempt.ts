import type { Puzzle } from '../board/puzzle';
import { Machine } from '../engine/machine';
import { hasFailed } from '../engine/suite-run';
import { TestRun } from '../engine/test-run';
import type { Progress } from './progress';
import { endingOf, SuiteCheck } from './suite-check';

/** One go at a puzzle: the chosen test, which the player watches, and then all the others out of sight. */
export class Attempt {
  readonly watched: TestRun;
  private others: SuiteCheck | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly test: number,
    private readonly seed: number,
  ) {
    this.watched = new TestRun(new Machine(puzzle.board, seed), puzzle.tests.at(test), puzzle.limits.cycles);
  }

  get progress(): Progress {
    const { result } = this.watched;
    return (
      this.others?.progress ?? (result ? { kind: 'failed', test: this.test, ending: endingOf(result) } : { kind: 'running' })
    );
  }

  advance(cycles: number): void {
    if (this.others) return this.others.advance(cycles);
    const result = this.watched.advance(cycles);
    if (result && !hasFailed(result)) this.others = new SuiteCheck(this.puzzle, this.seed, { test: this.test, result });
  }
}
