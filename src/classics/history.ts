// The games that New and Restart have replaced, which Undo brings back.
import { writeGameId } from './game-id';
import type { MidEnd } from './mid-end';

/** One go at a puzzle. */
export interface Attempt {
  readonly midEnd: MidEnd;
  /** The argument line, if the game is played as puzzle15. */
  readonly puzzle15?: string;
  readonly seconds: number;
}

/** Undo leads on to the `earlier` attempts, and Redo to the `later` ones. Each list has the nearest first. */
export interface AttemptHistory {
  readonly present: Attempt;
  readonly earlier: readonly Attempt[];
  readonly later: readonly Attempt[];
}

const MOST_EARLIER = 30;

export const isBegun = ({ midEnd }: Attempt): boolean => midEnd.canUndo || midEnd.canRedo;

export const isUnfinished = (attempt: Attempt): boolean => isBegun(attempt) && !attempt.midEnd.isSolved;

export const attemptsIn = ({ present, earlier, later }: AttemptHistory): Attempt[] => [present, ...earlier, ...later];

/**
 * The history once a new attempt has replaced others. If there are too many, those without a move are dropped first, so that
 * holding down New cannot push out a game that was played.
 */
export function historyAfterStarting(replaced: readonly Attempt[], present: Attempt): AttemptHistory {
  const earlier = [...replaced];
  while (earlier.length > MOST_EARLIER) {
    const unplayed = earlier.findLastIndex((attempt) => !isBegun(attempt));
    earlier.splice(unplayed > 0 ? unplayed : earlier.length - 1, 1);
  }
  return { present, earlier, later: [] };
}

export function toEarlierAttempt({ present, earlier, later }: AttemptHistory): AttemptHistory | undefined {
  return earlier[0] && { present: earlier[0], earlier: earlier.slice(1), later: [present, ...later] };
}

export function toLaterAttempt({ present, earlier, later }: AttemptHistory): AttemptHistory | undefined {
  return later[0] && { present: later[0], earlier: [present, ...earlier], later: later.slice(1) };
}

/** Leaves out the attempts at other puzzles. */
export function withoutOtherPuzzles({ present, earlier, later }: AttemptHistory): AttemptHistory {
  const id = writeGameId(present.midEnd.puzzle);
  const isSame = ({ midEnd }: Attempt): boolean => writeGameId(midEnd.puzzle) === id;
  return { present, earlier: earlier.filter(isSame), later: later.filter(isSame) };
}
