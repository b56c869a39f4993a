// The entry of the worker in which a page generates and solves.
import { solutionFrom } from './game';
import { puzzleFor, type GameId } from './game-id';
import { gameNamed } from './games';

const JOBS = {
  generate(game: string, id: GameId): GameId {
    const { params, start, seed } = puzzleFor(gameNamed(game), id);
    return { params, start, seed };
  },
  solve: (game: string, state: unknown): string[] => solutionFrom(gameNamed(game), state),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: [job, game, input] }: MessageEvent<[keyof Jobs, string, never]>) => {
  try {
    postMessage({ result: JOBS[job](game, input) });
  } catch (error) {
    postMessage({ fault: (error as Error).message });
  }
});
