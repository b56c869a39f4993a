import { solutionFrom } from '../../src/classics/game';
import { puzzleFor, readGameId } from '../../src/classics/game-id';
import { gameNamed } from '../../src/classics/games';
import { MidEnd } from '../../src/classics/mid-end';

export const puzzleOf = (name, id) => puzzleFor(gameNamed(name), readGameId(gameNamed(name), id));

/** The game after some moves, which must be legal. */
export function played(name, id, ...moves) {
  const midEnd = new MidEnd(puzzleOf(name, id));
  for (const move of moves) if (!midEnd.play(move)) throw new Error(`${move} is not legal.`);
  return midEnd;
}

/** Whether the solver's moves are all legal and win. */
export const solves = (midEnd) =>
  solutionFrom(midEnd.puzzle.game, midEnd.state).every((move) => midEnd.play(move)) && midEnd.isSolved;
