import { freshSeed } from '../base';
import { GameError, gameErrorOf, timeLimit, type Game } from './game';
import { percentDecoded, readLink } from './link';
import { classicNamed, classicTitleOf } from './names';
import { Random } from './random';

const SECONDS_TO_GENERATE = 30;

/** `PARAMS:DESCRIPTION`, `PARAMS#SEED`, or parameters alone. */
export interface GameId {
  readonly params: object;
  /** The starting state, if the ID has a description. */
  readonly start?: unknown;
  readonly seed?: string;
}

export interface Puzzle extends GameId {
  readonly game: Game;
  readonly start: unknown;
}

/** Takes the ID out of a link, out of its percent-encoding, or from a notation that only this game knows. */
function plainId(game: Game, pasted: string): string {
  const text = pasted.trim();
  const link = readLink(text, game.name);
  if (link && classicNamed(link.game)?.name !== game.name)
    throw new GameError(`This is a link to a game of ${classicTitleOf(link.game)}, not of ${classicTitleOf(game.name)}.`);
  const id = link?.id ?? (/^[\w.]+%(3a|23)/i.test(text) ? percentDecoded(text) : text);
  return game.idFrom?.(id) ?? id;
}

/** An ID that leaves out its parameters has the default ones. */
export function readGameId(game: Game, text: string): GameId {
  const [, head = '', mark, rest = ''] = /^([^:#]*)([:#])?([^]*)$/.exec(plainId(game, text)) ?? [];
  const params = game.readParams(head.replace(/\s/g, '') || game.defaultParams);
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

export const writeGameId = ({ game, params, start }: Puzzle, full = false): string =>
  `${game.writeParams(params, full)}:${game.describe(start)}`;

/**
 * Completes what was typed over a game's ID. A bare seed or description takes the game's `params`, and the game's own
 * parameters keep the parts that an ID leaves out.
 */
export function completeId(game: Game, typed: string, params: string): string {
  const text = plainId(game, typed);
  if (/^\d{4,}$/.test(text)) return `${params}#${text}`;
  if (text.startsWith(`${game.writeParams(game.readParams(params), false)}:`)) return params + text.slice(text.indexOf(':'));
  if (/^([:#]|$)/.test(text)) return params + text;
  return /[:#]/.test(text) || gameErrorOf(() => readGameId(game, `${params}:${text}`)) ? text : `${params}:${text}`;
}
