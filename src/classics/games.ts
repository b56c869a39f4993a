import { listed, quoted } from '../base';
import { cube } from './cube/game';
import { fifteen } from './fifteen/game';
import { GameError, type Game } from './game';
import { classicNamed, CLASSICS, type ClassicName } from './names';
import { net } from './net/game';
import { netslide } from './netslide/game';
import { pattern } from './pattern/game';
import { rectangles } from './rectangles/game';
import { sixteen } from './sixteen/game';
import { solo } from './solo/game';

const RULES: Readonly<Record<ClassicName, Game>> = { net, cube, fifteen, sixteen, rectangles, netslide, pattern, solo };

export const GAMES: readonly Game[] = CLASSICS.map(({ name }) => RULES[name]);

export function gameNamed(name: string): Game {
  const classic = classicNamed(name);
  if (!classic)
    throw new GameError(`There is no game called ${quoted(name)}. The games are ${listed(GAMES.map((each) => each.name))}.`);
  return RULES[classic.name];
}
