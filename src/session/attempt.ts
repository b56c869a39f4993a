import type { Puzzle } from '../board/puzzle';
import { Machine } from '../engine/machine';
import type { Ending } from '../engine/result-text';
import { hasFailed, SuiteRun } from '../engine/suite-run';
import { TestRun, type TestResult } from '../engine/test-run';
import type { Progress } from './progress';

const endingOf = ({ outputs: _outputs, ...ending }: TestResult): Ending => ending;

/** One go at a puzzle: the chosen test, which the player watches, and then all the others out of sight. */
export class Attempt {
  readonly watched: TestRun;
  progress: Progress = { kind: 'running' };
  private suite: SuiteRun | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly test: number,
    private readonly seed: number,
  ) {
    this.watched = new TestRun(new Machine(puzzle.board, seed), puzzle.tests.at(test), puzzle.limits.cycles);
  }

  advance(cycles: number): void {
    const own = this.watched.result;
    if (own) return this.checkOthers(own, cycles);
    const result = this.watched.advance(cycles);
    if (!result) return;
    const { count } = this.puzzle.tests;
    this.progress = hasFailed(result)
      ? { kind: 'failed', test: this.test, ending: endingOf(result) }
      : { kind: 'checking', ended: 0, count };
  }

  private checkOthers(own: TestResult, cycles: number): void {
    if (this.progress.kind !== 'checking') return;
    const suite = (this.suite ??= new SuiteRun(this.puzzle, this.seed));
    const result = suite.ended === this.test ? void suite.record(own) : suite.advance(cycles);
    const { ended, count } = suite;
    if (result && hasFailed(result)) this.progress = { kind: 'failed', test: ended - 1, ending: endingOf(result) };
    else if (!suite.finished) this.progress = { kind: 'checking', ended, count };
    else this.progress = suite.score ? { kind: 'passed', score: suite.score, count } : { kind: 'done', ending: endingOf(own) };
  }
}
