import { counted, quoted } from '../../base';
import { fifteen } from '../fifteen/game';
import { GameError, type Game } from '../game';
import type { GridSize } from '../grid';
import { splitShellWords } from './words';

export type MoveMethod = 'moveblank' | 'movetile' | 'selecttile';

export interface Puzzle15Options {
  readonly size: GridSize;
  readonly moveMethod: MoveMethod;
  /** Up, down, left and right. With face keys there are none. */
  readonly keys?: readonly string[];
  /** The tiles' faces in order, if they are not numbered. */
  readonly faces?: readonly string[];
}

export const ARROW_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const DIGITS = '0123456789';
const LONGEST_LINE = 10_000;

export const KEYWORDS = `The keywords, at most one from each group:
  size: WIDTH or WIDTHxHEIGHT;
  move method: moveblank, movetile, selecttile;
  cursor method: vikeys, arrowkeys, numberkeys, facekeys, keys <up><down><left><right>;
  face method: numberfaces, alphafaces, numberalphafaces, alphanumberfaces, faces <characters>.
facekeys goes only with selecttile. Every tile needs a face, and faces and keys must not repeat.`;

const refusal = (reason: string): GameError => new GameError(`${reason}\n${KEYWORDS}`);

function charactersAfter(keyword: string, word: string | undefined): string[] {
  if (!word) throw refusal(`"${keyword}" needs its characters after it.`);
  const characters = [...word.normalize()];
  const unfit = characters.find((character, place) => /\p{C}|[^\S ]/u.test(character) || characters.indexOf(character) < place);
  if (unfit) throw refusal(`"${keyword}" cannot have ${quoted(unfit)} twice, or a character that does not print.`);
  return characters;
}

/** What a keyword sets, and its group. `next` takes the word after it. */
function meaningOf(keyword: string, next: () => string | undefined): [group: string, Partial<Puzzle15Options>] | undefined {
  switch (keyword) {
    case 'moveblank':
    case 'movetile':
    case 'selecttile':
      return ['move method', { moveMethod: keyword }];
    case 'vikeys':
      return ['cursor method', {}];
    case 'arrowkeys':
      return ['cursor method', { keys: ARROW_KEYS }];
    case 'numberkeys':
      return ['cursor method', { keys: [...'8246'] }];
    case 'facekeys':
      return ['cursor method', { keys: undefined }];
    case 'keys':
      return ['cursor method', { keys: charactersAfter(keyword, next()) }];
    case 'numberfaces':
      return ['face method', {}];
    case 'alphafaces':
      return ['face method', { faces: [...LETTERS] }];
    case 'numberalphafaces':
      return ['face method', { faces: [...DIGITS, ...LETTERS] }];
    case 'alphanumberfaces':
      return ['face method', { faces: [...LETTERS, ...DIGITS] }];
    case 'faces':
      return ['face method', { faces: charactersAfter(keyword, next()) }];
    default:
      return /^\d+([x×]\d+)?$/.test(keyword) ? ['size', { size: fifteen.readParams(keyword) }] : undefined;
  }
}

/** Reads an argument line, which may begin with the command's name. A `size` from elsewhere wins over the line's. */
export function readOptions(line: string, size?: GridSize): Puzzle15Options {
  if (line.length > LONGEST_LINE) throw new GameError('The argument line is too long.');
  const words = splitShellWords(line.replace(/^\s*(hexpuzzle\s+)?puzzle15(\s|$)/i, ''));
  const chosen = new Map<string, string>();
  let options: Puzzle15Options = { size: { width: 4, height: 4 }, moveMethod: 'moveblank', keys: [...'kjhl'] };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [group, change] = meaningOf(word.toLowerCase(), () => words.shift()) ?? [];
    if (!group) throw refusal(`${quoted(word)} is not a keyword.`);
    if (chosen.has(group)) throw refusal(`"${chosen.get(group)}" and "${word}" both set the ${group}.`);
    chosen.set(group, word);
    options = { ...options, ...change };
  }
  const { keys, faces, moveMethod } = options;
  const { width, height } = size ?? options.size;
  if (keys && keys.length !== 4) throw refusal(`"keys" needs 4 characters, not ${keys.length}.`);
  if (!keys && chosen.has('move method') && moveMethod !== 'selecttile')
    throw refusal(`"facekeys" does not go with "${moveMethod}".`);
  if (faces && faces.length < width * height - 1)
    throw refusal(
      `A ${width}x${height} grid has ${counted(width * height - 1, 'tile')}, which is too many for ${counted(faces.length, 'face')}.`,
    );
  return { ...options, size: { width, height }, moveMethod: keys ? moveMethod : 'selecttile' };
}

/** The options of a line, as they apply to a game with these parameters. */
export function puzzle15OptionsFor(game: Game, params: object, line: string): Puzzle15Options {
  if (game !== fifteen) throw new GameError('Only Fifteen has puzzle15 options.');
  return readOptions(line, params as GridSize);
}
