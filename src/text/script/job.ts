import type { Direction } from '../../model';

/** All that a script's tests depend on. */
export interface ScriptJob {
  readonly script: string;
  readonly count: number;
  readonly seed: number;
  /** Those of the listed tests, sorted. */
  readonly streams: Readonly<Record<Direction, readonly string[]>>;
}

export interface ScriptFailure {
  readonly message: string;
  /** Where in the script it failed. */
  readonly offset?: number;
  /** The name that is to blame, which the script most likely spells out somewhere. */
  readonly stream?: string;
  /** The machine may be to blame, so another run may succeed. */
  readonly isTransient?: boolean;
}

/** Plain JSON, since it passes between threads and processes. Each test is a `PackedTest` as text. */
export type ScriptOutcome = { readonly tests: readonly string[] } | { readonly failure: ScriptFailure };

/** Never rejects. What it gives once `signal` is aborted means nothing. */
export type RunScript = (job: ScriptJob, signal: AbortSignal) => Promise<ScriptOutcome>;

export const SCRIPT_LIMITS = {
  tests: 2000,
  megabytes: 64,
  /** Calls and branches, in all tests together. */
  steps: 40_000_000,
  seconds: 10,
} as const;

export const SCRIPT_PENDING = 'The script has not made its tests yet.';

export const jobKey = ({ script, count, seed, streams }: ScriptJob): string =>
  JSON.stringify([script, count, seed, streams.in, streams.out]);

/** When the fault is not the script's. */
export const couldNotRun = (cause: string): ScriptOutcome => ({
  failure: { message: `The script could not be run: ${cause}`, isTransient: true },
});

export const isTransient = (outcome: ScriptOutcome | undefined): boolean =>
  !!outcome && 'failure' in outcome && !!outcome.failure.isTransient;

/** `clause` goes on from "the script". */
export const failureIn = (test: number, clause: string, details?: Omit<ScriptFailure, 'message'>): ScriptFailure => ({
  message: `In test ${test}, the script ${clause}`,
  ...details,
});
