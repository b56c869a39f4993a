// The `.gridpuzzle` file: lines of `key: value`, and then one move a line.
import { listed, quoted } from '../board/words';
import { GameError } from './game';
import { readId, writeId } from './game-id';
import { gameNamed } from './games';
import { MidEnd } from './mid-end';
import { optionsFor } from './puzzle15/options';

const FORMAT = 'gridpuzzle 1';
const KEYS = ['format', 'game', 'id', 'seed', 'puzzle15', 'seconds', 'assisted'];
const MOST_CHARACTERS = 8_000_000;
const SLICE_MILLISECONDS = 8;

export interface SavedGame {
  readonly midEnd: MidEnd;
  /** The argument line, if the game is played as puzzle15. */
  readonly puzzle15?: string;
  readonly seconds: number;
}

/** A fault in a saved game, on a line counted from 0. */
export class SavedGameError extends GameError {
  constructor(
    readonly line: number,
    reason: string,
  ) {
    super(`Line ${line + 1}: ${reason}`);
  }
}

export function writeSavedGame({ midEnd, puzzle15, seconds }: SavedGame): string {
  const { puzzle, assisted, moves } = midEnd;
  const values = [FORMAT, puzzle.game.name, writeId(puzzle, true), puzzle.seed, puzzle15, seconds, assisted ? 'yes' : undefined];
  const head = KEYS.flatMap((key, place) => (values[place] === undefined ? [] : `${key}: ${values[place]}`.trimEnd()));
  return `${[...head, ...(moves.length > 0 ? [''] : []), ...moves].join('\n')}\n`;
}

function readHead(lines: readonly string[]): SavedGame {
  const fields = new Map<string, { value: string; line: number }>();
  lines.forEach((text, line) => {
    if (!text.includes(':')) return;
    const key = text.slice(0, text.indexOf(':')).trim().toLowerCase();
    if (!KEYS.includes(key)) throw new SavedGameError(line, `${quoted(key)} is not one of ${listed(KEYS, 'or')}.`);
    if (fields.has(key)) throw new SavedGameError(line, `"${key}" is given twice.`);
    fields.set(key, { value: text.slice(text.indexOf(':') + 1).trim(), line });
  });
  const optional = <Value>(key: string, read: (value: string) => Value): Value | undefined => {
    const field = fields.get(key);
    try {
      return field && read(field.value);
    } catch (error) {
      throw field && error instanceof GameError ? new SavedGameError(field.line, error.message) : error;
    }
  };
  const required = <Value>(key: string, read: (value: string) => Value): Value => {
    if (!fields.has(key)) throw new SavedGameError(0, `There is no "${key}:" line. A saved game needs format, game and id.`);
    return optional(key, read)!;
  };
  const matching = (pattern: RegExp, reason: string) => (value: string) => {
    if (!pattern.test(value)) throw new GameError(reason);
    return value;
  };

  required('format', matching(new RegExp(`^${FORMAT}$`), `This version reads only the format "${FORMAT}".`));
  const game = required('game', gameNamed);
  const { params, start } = required('id', (id) =>
    readId(game, matching(/^[^#]*:/, 'The ID needs a description, after a colon.')(id)),
  );
  const midEnd = new MidEnd({ game, params, start, seed: optional('seed', String) || undefined });
  midEnd.assisted = optional('assisted', matching(/^(yes|no)$/, 'It must be yes or no.')) === 'yes';
  return {
    midEnd,
    puzzle15: optional('puzzle15', (line) => optionsFor(game, params, line) && line),
    seconds: Number(optional('seconds', matching(/^\d{1,9}$/, 'The seconds must be a whole number.')) ?? 0),
  };
}

/** Replays the moves in slices, so that a long game does not hold up its thread. */
export async function readSavedGame(text: string): Promise<SavedGame> {
  if (text.length > MOST_CHARACTERS) throw new SavedGameError(0, 'The file is too large: a saved game can have 8 MB.');
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const saved = readHead(lines);
  let sliceEnd = Date.now() + SLICE_MILLISECONDS;
  for (const [line, move] of lines.entries()) {
    if (!move || move.includes(':')) continue;
    if (!saved.midEnd.play(move.toLowerCase())) throw new SavedGameError(line, `${quoted(move)} is not a legal move here.`);
    if (Date.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = Date.now() + SLICE_MILLISECONDS;
  }
  return saved;
}
