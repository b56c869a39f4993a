import type { Score } from '../../model';

export type Verdict = 'pass' | 'mismatch' | 'timeout' | 'done';

/** The first place at which a failed test's output is wrong, missing or one too many. `position` counts from 0. */
export interface Fault {
  readonly stream: string;
  readonly position: number;
  /** Missing beyond the end of a strict stream. */
  readonly expected?: number;
  readonly got?: number;
}

/** How one test ended. Plain data, so that it can be sent to a webview. */
export interface TestResult {
  readonly name: string;
  readonly verdict: Verdict;
  /** The cycle of the verdict. For a pass it is that in which the streams were complete, though a strict test runs on. */
  readonly cycles: number;
  /** The cycle at which it became clear that nothing could change any more. */
  readonly stalledAt?: number;
  readonly fault?: Fault;
}

export const hasFailed = ({ verdict }: TestResult): boolean => verdict === 'mismatch' || verdict === 'timeout';

/** Where a run of all of a puzzle's tests stands. */
export type SuiteState =
  /** The test that the player watches has not ended. */
  | { readonly kind: 'running' }
  /** Tests are being run out of sight. */
  | { readonly kind: 'checking'; readonly ended: number; readonly count: number }
  /** The check was given up before it had a verdict. */
  | { readonly kind: 'too-long' }
  | { readonly kind: 'passed'; readonly score: Score; readonly count: number }
  | { readonly kind: 'failed'; readonly test: number; readonly result: TestResult }
  /** No test expects an output, so there is no score. */
  | { readonly kind: 'done'; readonly result: TestResult };

export const isOver = ({ kind }: SuiteState): boolean => kind === 'passed' || kind === 'failed' || kind === 'done';
