import { counted } from '../../base';
import type { Score } from './puzzle';

const NOUNS = [
  ['cycles', 'cycle'],
  ['tiles', 'tile'],
  ['links', 'link'],
] as const;

/** A par may leave out any of the three. */
export const scoreText = (score: Partial<Score>): string =>
  NOUNS.flatMap(([name, noun]) => (score[name] === undefined ? [] : counted(score[name], noun))).join(', ');
