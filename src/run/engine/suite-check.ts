import type { Job } from '../../base';
import { expectsOutput, scoreOf, type Puzzle } from '../../model';
import { Machine, preparing } from './machine';
import { hasFailed, type SuiteState, type TestResult } from './result';
import { TestRun } from './test-run';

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

/** The first test to fail among those from `from` up to `to`, with the values that the board wrote in it. */
export function* firstFailure(
  machine: Machine,
  { tests, limits }: Puzzle,
  { from, to }: { readonly from: number; readonly to: number },
): Job<TestRun | undefined> {
  let usualCycles = 0;
  for (let index = from; index < to; index++) {
    yield;
    const test = tests.at(index);
    if (!expectsOutput(test)) continue;
    const result = yield* new TestRun(machine, test, limits.cycles, { usualCycles }).finishing();
    if (hasFailed(result)) {
      // A hasty run has neither the values nor the cycle of a stall.
      const run = new TestRun(machine, test, limits.cycles);
      yield* run.finishing();
      return run;
    }
    usualCycles = Math.max(usualCycles, result.cycles);
    machine.foresee(machine.cycle * (to - index - 1));
  }
  return undefined;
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
    let result = yield* new TestRun(machine, test, limits.cycles, expects ? { usualCycles } : undefined).finishing();
    // The cycle of the stall is shown, and a hasty run does not find that.
    if (result.verdict === 'timeout') result = yield* new TestRun(machine, test, limits.cycles).finishing();
    if (hasFailed(result)) this.failure = { kind: 'failed', test: index, result };
    return result;
  }
}
