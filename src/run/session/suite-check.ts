import { strideFor, type Job } from '../../base';
import { expectsValues, type Puzzle } from '../../model';
import { preparing } from '../engine/machine';
import type { Ending } from '../engine/result-text';
import { hasFailed, SuiteRun } from '../engine/suite-run';
import type { TestResult } from '../engine/test-run';
import type { Progress } from './progress';

export const endingOf = ({ outputs: _outputs, ...ending }: TestResult): Ending => ending;

/** Works towards the verdict on all tests, and stops at the first failure. */
export class SuiteCheck {
  progress: Progress;
  private suite: SuiteRun | undefined;
  private last: TestResult | undefined;

  /** `known` is a test that has been run already. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly seed: number,
    private readonly known?: { readonly test: number; readonly result: TestResult },
  ) {
    this.progress = { kind: 'checking', ended: 0, count: puzzle.tests.count };
  }

  /** May be dropped, and called again to go on. */
  *finish(): Job {
    const { puzzle, seed } = this;
    if (!this.suite) yield* preparing(puzzle.board, seed);
    const [suite, stride] = [(this.suite ??= new SuiteRun(puzzle, seed)), strideFor(puzzle.board.totals.tiles)];
    while (this.progress.kind === 'checking') {
      this.advance(suite, stride);
      yield;
    }
  }

  private advance(suite: SuiteRun, cycles: number): void {
    const foregone = suite.cycle === 0 ? this.foregone(suite.ended) : undefined;
    if (foregone) suite.record(foregone);
    const result = foregone ?? suite.advance(cycles);
    this.last = this.known?.result ?? result ?? this.last;
    const { ended, count } = suite;
    if (result && hasFailed(result)) this.progress = { kind: 'failed', test: ended - 1, ending: endingOf(result) };
    else if (!suite.finished || !this.last) this.progress = { kind: 'checking', ended, count };
    else
      this.progress = suite.score ? { kind: 'passed', score: suite.score, count } : { kind: 'done', ending: endingOf(this.last) };
  }

  /** A test that expects nothing can only end as `done`, however long it takes to get there. */
  private foregone(index: number): TestResult | undefined {
    const { tests, limits } = this.puzzle;
    if (index === this.known?.test) return this.known.result;
    if (index >= tests.listedCount || expectsValues(tests.at(index))) return undefined;
    return { name: tests.nameAt(index), verdict: 'done', cycles: limits.cycles, outputs: [] };
  }
}
