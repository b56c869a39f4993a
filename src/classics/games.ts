import { listed, quoted } from '../board/words';
import { cube } from './cube/game';
import { fifteen } from './fifteen/game';
import { GameError, type Game } from './game';
import { net } from './net/game';
import { netslide } from './netslide/game';
import { pattern } from './pattern/game';
import { rectangles } from './rectangles/game';
import { sixteen } from './sixteen/game';
import { solo } from './solo/game';

export const GAMES: readonly Game[] = [net, cube, fifteen, sixteen, rectangles, netslide, pattern, solo];

/** Also takes `rect`, as the original program is called. */
export function gameNamed(name: string): Game {
  const game = GAMES.find((each) => each.name === name.toLowerCase().replace(/^rect$/, rectangles.name));
  if (!game)
    throw new GameError(`There is no game called ${quoted(name)}. The games are ${listed(GAMES.map((each) => each.name))}.`);
  return game;
}
