import type { Job } from '../../base';
import { expectsOutput, scoreOf, type Puzzle, type Test } from '../../model';
import { Machine, preparing } from './machine';
import { hasFailed, type SuiteState, type TestResult } from './result';
import { TestRun, type Haste } from './test-run';

interface TestOutcome {
  readonly test: number;
  readonly result: TestResult;
}

export interface Clues {
  /** A test that has been run already. */
  readonly known?: TestOutcome;
  /** A test that is likely to fail, and so is run first. */
  readonly suspect?: number;
}

/** Runs a test to its end, in haste wherever that changes nothing that is shown. */
export function* quickRun(
  machine: Machine,
  test: Test,
  cycleLimit: number,
  haste?: Haste,
): Job<{ run: TestRun; result: TestResult }> {
  const run = new TestRun(machine, test, cycleLimit, haste);
  const result = yield* run.finishing();
  // The cycle of the stall is shown, and a hasty run does not find that.
  return haste && result.verdict === 'timeout' ? yield* quickRun(machine, test, cycleLimit) : { run, result };
}

/** Works towards the verdict on all tests: that of the first to fail, in their order, or else the score. */
export class SuiteCheck {
  state: SuiteState;
  /** Set as soon as any test is known to fail. An earlier one may yet turn out to fail too. */
  failure: Extract<SuiteState, { kind: 'failed' }> | undefined;
  private readonly job: Job = this.checking();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly seed: number,
    private readonly clues: Clues = {},
  ) {
    this.state = { kind: 'checking', ended: 0, count: puzzle.tests.count };
  }

  /** The caller may abandon the job. A later call goes on from where it stopped. */
  *finish(): Job {
    while (!this.job.next().done) yield;
  }

  private *checking(): Job {
    const { board, tests } = this.puzzle;
    const { count } = tests;
    const { known, suspect = count } = this.clues;
    yield* preparing(board, this.seed);
    const machine = new Machine(board, this.seed, { outputsOnly: true });
    const suspected = suspect < count ? yield* this.resultOf(machine, suspect, 0) : undefined;
    let mostCycles = -1;
    for (let test = 0; test < count; test++) {
      yield;
      const result = suspected && test === suspect ? suspected : yield* this.resultOf(machine, test, mostCycles);
      if (hasFailed(result)) {
        this.state = { kind: 'failed', test, result };
        return;
      }
      if (result.verdict === 'pass') mostCycles = Math.max(mostCycles, result.cycles);
      machine.foresee(machine.cycle * (count - test - 1));
      if (test + 1 < count) this.state = { kind: 'checking', ended: test + 1, count };
      else if (mostCycles < 0) this.state = { kind: 'done', result: known?.result ?? result };
      else this.state = { kind: 'passed', score: scoreOf(board, mostCycles), count };
    }
  }

  private *resultOf(machine: Machine, index: number, usualCycles: number): Job<TestResult> {
    const { tests, limits } = this.puzzle;
    const { known } = this.clues;
    if (index === known?.test) return known.result;
    const test = tests.at(index);
    const expects = expectsOutput(test);
    // A test that expects nothing can only end as `done`, however long it takes to get there.
    if (!expects && index < tests.listedCount) return { name: test.name, verdict: 'done', cycles: limits.cycles };
    const { result } = yield* quickRun(machine, test, limits.cycles, expects ? { usualCycles } : undefined);
    if (hasFailed(result)) this.failure = { kind: 'failed', test: index, result };
    return result;
  }
}
