import { freshSeed } from '../board/random';
import { GameError, timeLimit, type Game } from './game';
import { Random } from './random';

const SECONDS_TO_GENERATE = 30;

/** `PARAMS:DESCRIPTION`, `PARAMS#SEED`, or parameters alone. */
export interface GameId {
  readonly params: object;
  /** Only a description gives it. */
  readonly start?: unknown;
  readonly seed?: string;
}

export interface Puzzle extends GameId {
  readonly game: Game;
  readonly start: unknown;
}

/** An ID that leaves out its parameters has the `usual` ones. */
export function readId(game: Game, text: string, usual = game.defaultParams): GameId {
  const [, head = '', mark, rest = ''] = /^([^:#]*)([:#])?([^]*)$/.exec(text.trim()) ?? [];
  const params = game.readParams(head.replace(/\s/g, '') || usual);
  // A long ID is often wrapped on its way here.
  if (mark === ':') return { params, start: game.load(params, rest.replace(/\s/g, '')) };
  if (/[\p{Cc}\u2028\u2029]/u.test(rest)) throw new GameError('A seed must be plain text on one line.');
  return { params, seed: rest.trim() || undefined };
}

/** The puzzle that an ID stands for. Generating one may take seconds. */
export function puzzleFor(game: Game, { params, start, seed = String(freshSeed()) }: GameId): Puzzle {
  if (start) return { game, params, start };
  const message = `No such puzzle was found in ${SECONDS_TO_GENERATE} seconds. Try another size or easier parameters.`;
  return { game, params, seed, start: game.generate(params, new Random(seed), timeLimit(SECONDS_TO_GENERATE, message)) };
}

export const writeId = ({ game, params, start }: Puzzle, full = false): string =>
  `${game.writeParams(params, full)}:${game.describe(start)}`;
