import { scoreOf, type Puzzle, type Score } from '../../model';
import { Machine } from './machine';
import type { Recording } from './recording';
import { hasFailed, type TestResult } from './result';
import { TestRun } from './test-run';

/** Tests of a puzzle one after another, in steps small enough to leave the caller responsive. */
export class SuiteRun {
  /** How many tests have ended. */
  ended = 0;
  /** What the board wrote in the test that was last advanced. */
  outputs: readonly Recording[] = [];
  private readonly machine: Machine;
  private current: TestRun | undefined;
  private failed = false;
  private passed = false;
  private mostCycles = 0;

  /** Runs all tests, or just the one at `only`. */
  constructor(
    private readonly puzzle: Puzzle,
    seed: number,
    private readonly only?: number,
  ) {
    this.machine = new Machine(puzzle.board, seed, { outputsOnly: true });
  }

  get count(): number {
    return this.only === undefined ? this.puzzle.tests.count : 1;
  }

  get finished(): boolean {
    return this.ended === this.count;
  }

  get cycle(): number {
    return this.current ? this.machine.cycle : 0;
  }

  /** Of the tests that have ended, in the words of the command line's JSON. */
  get status(): 'pass' | 'fail' | 'done' {
    return this.failed ? 'fail' : this.passed ? 'pass' : 'done';
  }

  /** Only a run of every test has a score. */
  get score(): Score | undefined {
    const { board, tests } = this.puzzle;
    if (this.status !== 'pass' || this.ended < tests.count) return undefined;
    return scoreOf(board, this.mostCycles);
  }

  /** Runs the present test for up to this many cycles, by default a piece of a job, and gives its result if it ends. */
  advance(cycles = this.machine.stride): TestResult | undefined {
    this.current ??= new TestRun(this.machine, this.puzzle.tests.at(this.only ?? this.ended), this.puzzle.limits.cycles);
    this.outputs = this.current.outputs;
    const result = this.current.advance(cycles);
    if (result) this.record(result);
    return result;
  }

  private record(result: TestResult): void {
    this.current = undefined;
    this.ended++;
    this.machine.foresee(this.machine.cycle * (this.count - this.ended));
    this.failed ||= hasFailed(result);
    this.passed ||= result.verdict === 'pass';
    if (result.verdict === 'pass') this.mostCycles = Math.max(this.mostCycles, result.cycles);
  }
}
