import { readId } from './game-id';
import { gameNamed } from './games';
import { writeSize } from './notation';
import type { Launch } from './protocol';
import { optionsFor, readOptions } from './puzzle15/options';

/** Throws if the launch cannot start, and otherwise gives it with the game's proper name. */
export function checkedLaunch({ game: name, id, puzzle15 }: Launch): Launch {
  const game = gameNamed(name);
  const { params } = readId(game, id);
  if (puzzle15 !== undefined) optionsFor(game, params, puzzle15);
  return { game: game.name, id, puzzle15 };
}

export const puzzle15Launch = (line: string): Launch => ({
  game: 'fifteen',
  id: writeSize(readOptions(line).size),
  puzzle15: line.trim(),
});
