import { solutionFrom } from './game';
import { puzzleFor, type GameId } from './game-id';
import { gameNamed } from './games';

/** The work that a page hands to its worker. */
export const CLASSIC_JOBS = {
  generate(game: string, id: GameId): GameId {
    const { params, start, seed } = puzzleFor(gameNamed(game), id);
    return { params, start, seed };
  },
  solve: (game: string, state: unknown): string[] => solutionFrom(gameNamed(game), state),
};

export type ClassicJobs = typeof CLASSIC_JOBS;
