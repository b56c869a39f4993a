import { strideFor, type Job } from '../../base';
import { expectsOutput, type Puzzle } from '../../model';
import { preparing } from './machine';
import { hasFailed, type SuiteState, type TestResult } from './result';
import { SuiteRun } from './suite-run';

/** Works towards the verdict on all tests, and stops at the first failure. */
export class SuiteCheck {
  state: SuiteState;
  private suite: SuiteRun | undefined;
  private last: TestResult | undefined;

  /** `known` is a test that has been run already. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly seed: number,
    private readonly known?: { readonly test: number; readonly result: TestResult },
  ) {
    this.state = { kind: 'checking', ended: 0, count: puzzle.tests.count };
  }

  /** The caller may abandon the job. A later call goes on from where it stopped. */
  *finish(): Job {
    const { puzzle, seed } = this;
    if (!this.suite) yield* preparing(puzzle.board, seed);
    this.suite ??= new SuiteRun(puzzle, seed);
    const stride = strideFor(puzzle.board.totals.tiles);
    while (this.state.kind === 'checking') {
      this.advance(this.suite, stride);
      yield;
    }
  }

  private advance(suite: SuiteRun, cycles: number): void {
    const known = suite.cycle === 0 ? this.knownResult(suite.ended) : undefined;
    if (known) suite.record(known);
    const result = known ?? suite.advance(cycles);
    this.last = this.known?.result ?? result ?? this.last;
    const { ended, count } = suite;
    if (result && hasFailed(result)) this.state = { kind: 'failed', test: ended - 1, result };
    else if (!suite.finished || !this.last) this.state = { kind: 'checking', ended, count };
    else this.state = suite.score ? { kind: 'passed', score: suite.score, count } : { kind: 'done', result: this.last };
  }

  /** A test that expects nothing can only end as `done`, however long it takes to get there. */
  private knownResult(index: number): TestResult | undefined {
    const { tests, limits } = this.puzzle;
    if (index === this.known?.test) return this.known.result;
    if (index >= tests.listedCount || expectsOutput(tests.at(index))) return undefined;
    return { name: tests.nameAt(index), verdict: 'done', cycles: limits.cycles };
  }
}
