import { completeId, readGameId } from './game-id';
import { gameNamed } from './games';
import { readLink } from './link';
import { writeSize } from './notation';
import type { Launch } from './protocol';
import { puzzle15OptionsFor, readOptions } from './puzzle15/options';

/** Throws if the launch cannot start, and otherwise gives it with the game's proper name. */
export function checkedLaunch({ game: name, id, puzzle15 }: Launch): Launch {
  const game = gameNamed(name);
  const { params } = readGameId(game, id);
  if (puzzle15 !== undefined) puzzle15OptionsFor(game, params, puzzle15);
  return { game: game.name, id, puzzle15 };
}

/** What is meant by a text that was typed over the ID of a game with these `params`. A link may lead to another game. */
export function typedLaunch(current: Launch, params: string, typed: string): Launch {
  const link = readLink(typed.trim(), current.game);
  if (link && (link.game !== current.game || link.puzzle15 !== undefined)) return checkedLaunch(link);
  return checkedLaunch({ ...current, id: completeId(gameNamed(current.game), typed, params) });
}

export const puzzle15Launch = (line: string): Launch => ({
  game: 'fifteen',
  id: writeSize(readOptions(line).size),
  puzzle15: line.trim(),
});
