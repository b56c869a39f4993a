import { listed } from '../../base';
import { ASSISTS } from '../../model';
import { key, type Form, type Keys } from '../format/read/keys';

export const PACK_FORMAT = 1;
export const MOST_PACK_PUZZLES = 1000;

const listOf = (keys: Keys): Form => ({ kind: 'list', of: { kind: 'keys', keys } });

export const CHAPTER_KEYS = {
  title: key('Its name in the Puzzles view.', { kind: 'text' }),
  description: key('What it is about, shown as a tooltip.', { kind: 'text' }),
  puzzles: key('Paths of puzzle files, relative to the pack, in the order of play.', { kind: 'list', of: { kind: 'path' } }),
};

export const ACT_KEYS = {
  title: CHAPTER_KEYS.title,
  description: CHAPTER_KEYS.description,
  chapters: key('Groups of puzzles, each with a title.', listOf(CHAPTER_KEYS)),
};

export const PACK_KEYS = {
  format: key('The version of the pack format.', { kind: 'integer', least: 1, most: PACK_FORMAT }),
  title: CHAPTER_KEYS.title,
  description: CHAPTER_KEYS.description,
  forbid: key(`The help that the editor turns off for these puzzles: ${listed(ASSISTS, 'or')}.`, {
    kind: 'list',
    of: { kind: 'text' },
  }),
  puzzles: CHAPTER_KEYS.puzzles,
  chapters: ACT_KEYS.chapters,
  acts: key('Groups of chapters, each with a title.', listOf(ACT_KEYS)),
};
