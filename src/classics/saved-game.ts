// The `.gridpuzzle` file: lines of `key: value`, and then one move a line. Other attempts follow, each under a heading.
import { listed, quoted } from '../base';
import { GameError } from './game';
import { readGameId, writeGameId } from './game-id';
import { gameNamed } from './games';
import type { Attempt, AttemptHistory } from './history';
import { MidEnd, type Step } from './mid-end';
import { puzzle15OptionsFor } from './puzzle15/options';

const FORMAT = 'gridpuzzle 1';
const KEYS = ['format', 'game', 'id', 'seed', 'puzzle15', 'seconds', 'assisted'];
/** In square brackets, each is the heading of an attempt. */
const SIDES = ['earlier', 'later'] as const;
/** The moves after this line are those for Redo. */
const UNDONE = 'undone';
/** Begins a move that is one step of Undo with the move before. */
const JOINED = '+';
const MOST_CHARACTERS = 8_000_000;
const SLICE_MILLISECONDS = 8;

/** The lines of one attempt, of which the `first` is counted from the start of the file. */
interface Section {
  readonly first: number;
  readonly lines: string[];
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

const writeStep = ({ move, joined }: Step): string => (joined ? `${JOINED} ${move}` : move);

function writeAttempt({ midEnd, puzzle15, seconds }: Attempt): string {
  const { puzzle, assisted, done, undone } = midEnd;
  const fields = {
    game: puzzle.game.name,
    id: writeGameId(puzzle, true),
    seed: puzzle.seed,
    puzzle15,
    seconds,
    assisted: assisted ? 'yes' : undefined,
  };
  const head = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`.trimEnd()));
  const paragraphs = [head, done.map(writeStep), midEnd.canRedo ? [UNDONE, ...undone.map(writeStep)] : []];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

/** Leaves out the farthest attempts if they would make the file too large to open. */
export function writeSavedGame(history: AttemptHistory): string {
  let text = `format: ${FORMAT}\n${writeAttempt(history.present)}`;
  for (const side of SIDES) {
    for (const attempt of history[side]) {
      const section = `\n[${side}]\n${writeAttempt(attempt)}`;
      if (text.length + section.length > MOST_CHARACTERS) break;
      text += section;
    }
  }
  return text;
}

/** Sets the clock of the present attempt, in a text that `writeSavedGame` wrote, and changes nothing else. */
export const withSeconds = (text: string, seconds: number): string => text.replace(/^seconds: \d+$/m, `seconds: ${seconds}`);

function readHead({ first, lines }: Section): Attempt {
  const fields = new Map<string, { value: string; line: number }>();
  lines.forEach((text, place) => {
    if (!text.includes(':')) return;
    const line = first + place;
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
    if (!fields.has(key)) throw new SavedGameError(first, `There is no "${key}:" line. A saved game needs format, game and id.`);
    return optional(key, read)!;
  };
  const matching = (pattern: RegExp, reason: string) => (value: string) => {
    if (!pattern.test(value)) throw new GameError(reason);
    return value;
  };

  if (first === 0) required('format', matching(new RegExp(`^${FORMAT}$`), `This version reads only the format "${FORMAT}".`));
  const game = required('game', gameNamed);
  const { params, start } = required('id', (text) => {
    const id = readGameId(game, text);
    if (!id.start) throw new GameError('The ID needs a description, after a colon.');
    return id;
  });
  const midEnd = new MidEnd({ game, params, start, seed: optional('seed', String) || undefined });
  midEnd.assisted = optional('assisted', matching(/^(yes|no)$/, 'It must be yes or no.')) === 'yes';
  return {
    midEnd,
    puzzle15: optional('puzzle15', (line) => puzzle15OptionsFor(game, params, line) && line),
    seconds: Number(optional('seconds', matching(/^\d{1,9}$/, 'The seconds must be a whole number.')) ?? 0),
  };
}

/** Replays the moves in slices, so that a long game does not hold up its thread. */
async function readAttempt(section: Section): Promise<Attempt> {
  const attempt = readHead(section);
  const { midEnd } = attempt;
  let played: number | undefined;
  let sliceEnd = Date.now() + SLICE_MILLISECONDS;
  for (const [place, text] of section.lines.entries()) {
    if (!text || text.includes(':')) continue;
    const joined = text.startsWith(JOINED);
    const move = (joined ? text.slice(JOINED.length).trim() : text).toLowerCase().replace(/ +/g, ' ');
    if (move === UNDONE && played === undefined) played = midEnd.done.length;
    else if (!midEnd.play(move, joined))
      throw new SavedGameError(section.first + place, `${quoted(text)} is not a legal move here.`);
    if (Date.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = Date.now() + SLICE_MILLISECONDS;
  }
  if (played !== undefined) midEnd.goTo(played);
  return attempt;
}

export async function readSavedGame(text: string): Promise<AttemptHistory> {
  if (text.length > MOST_CHARACTERS) throw new SavedGameError(0, 'The file is too large: a saved game can have 8 MB.');
  const top: Section = { first: 0, lines: [] };
  const others = { earlier: [] as Section[], later: [] as Section[] };
  let section = top;
  for (const [line, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const content = untrimmed.trim();
    const side = SIDES.find((each) => content.toLowerCase() === `[${each}]`);
    if (side) {
      section = { first: line + 1, lines: [] };
      others[side].push(section);
    } else section.lines.push(content);
  }
  const history = { present: await readAttempt(top), earlier: [] as Attempt[], later: [] as Attempt[] };
  for (const side of SIDES) for (const each of others[side]) history[side].push(await readAttempt(each));
  return history;
}
