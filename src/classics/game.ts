import type { ClassicName } from './names';
import type { Random } from './random';

/** A fault in what the player gave or asked for. Its message is written for them. */
export class GameError extends Error {}

/** Does the work, and gives the message of the `GameError` that it throws, if any. */
export function gameErrorOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error.message;
    throw error;
  }
}

export const unsolvable = (reason: string): GameError => new GameError(`This puzzle has no solution: ${reason}.`);

/** Called now and then by open-ended work. It throws once the time is up. */
export type CheckTime = () => void;

export function timeLimit(seconds: number, message: string): CheckTime {
  const end = Date.now() + seconds * 1000;
  return () => {
    if (Date.now() > end) throw new GameError(message);
  };
}

/** One parameter in the Custom form. Its control follows from the type of its value. */
export interface ParamField {
  readonly key: string;
  readonly label: string;
  readonly fractional?: boolean;
  readonly choices?: readonly (readonly [value: string | number, label: string])[];
}

/** The rules of one game. A move is a line of text, and makes a new state from the old one. */
export interface Game<Params extends object = object, State = unknown> {
  readonly name: ClassicName;
  readonly defaultParams: string;
  readonly presets: readonly (readonly [params: string, title: string])[];
  readonly fields: readonly ParamField[];
  readParams(text: string): Params;
  /** Only the `full` form has the parameters that merely steer generation. */
  writeParams(params: Params, full: boolean): string;
  generate(params: Params, random: Random, checkTime: CheckTime): State;
  /** Checks syntax, counts and ranges, but not that there is a solution. */
  load(params: Params, description: string): State;
  /** The ID of a puzzle that is written in a notation from elsewhere, if this text is one. */
  idFrom?(text: string): string | undefined;
  describe(start: State): string;
  /** Undefined if the move is not legal. */
  play(state: State, move: string): State | undefined;
  isSolved(state: State): boolean;
  /** The moves that win from an unsolved state. The first is the hint. */
  solve(state: State, checkTime: CheckTime): string[];
  /** What a legal move adds to the move counter, if not always 1. */
  cost?(state: State, move: string): number;
  rows?(state: State): number[][];
}

const SECONDS_TO_SOLVE = 20;

/** The moves that win from any state. It may take seconds. */
export function solutionFrom(game: Game, state: unknown): string[] {
  const message = `The solver gave up after ${SECONDS_TO_SOLVE} seconds. This puzzle may have no solution.`;
  return game.isSolved(state) ? [] : game.solve(state, timeLimit(SECONDS_TO_SOLVE, message));
}
