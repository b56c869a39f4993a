export type Inputs = readonly (readonly number[])[];

/**
 * Runs the cycles after the `elapsed` ones, up to cycle `end`: at least one, and at most `mostCyclesFor` its watched registers.
 * It leaves the new contents in the registers, and gives a log with a row for each cycle, of what the watched ones then held.
 * The log is valid until any runner is called again. A stream may change only if `inputs` is a new list.
 */
export type Runner = (elapsed: number, end: number, inputs: Inputs) => Float64Array;

/** Few enough to stay in the processor's nearest cache. */
const LOGGED_VALUES = 2048;

export const mostCyclesFor = (watched: readonly number[]): number => Math.max(1, Math.floor(LOGGED_VALUES / watched.length));

export const logLengthFor = (watched: readonly number[]): number => watched.length && Math.max(LOGGED_VALUES, watched.length);
