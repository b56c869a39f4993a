export type Inputs = readonly (readonly number[])[];

/** The cells of an entry of a log. */
export const enum Entry {
  Value,
  Cycle,
  /** The place of its register among the watched ones. */
  Column,
}
export const ENTRY_CELLS = 3;

/** The valid values that the watched registers held after each cycle of a run. It holds until any runner is called again. */
export interface Log {
  readonly cells: Float64Array;
  /** How many cells its entries fill. */
  readonly length: number;
  /** The last that was run. */
  readonly cycle: number;
}

/**
 * Runs the cycles after the `elapsed` ones, at least one, and leaves the new contents in the registers. It stops after cycle `end`,
 * or once it has logged `mostValues`, which is from 1 to `MOST_LOGGED`. A stream may change only if `inputs` is a new list.
 */
export type Runner = (elapsed: number, end: number, inputs: Inputs, mostValues?: number) => Log;

/** Few enough to stay in the processor's nearest cache. */
export const MOST_LOGGED = 512;

/** The last cycle is logged whole. */
export const logLengthFor = (watched: readonly number[]): number => ENTRY_CELLS * (MOST_LOGGED + watched.length);
