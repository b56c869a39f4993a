import { lineEnd, lineStart } from '../format/edit/lines';
import type { Span } from '../format/problem';
import { readFile, type PuzzleFile } from '../format/read/file';
import { touches } from '../format/yaml/tree';
import { placeAt, wordOf, type Place } from './place';

/** The file as it would be if the word at the cursor were finished, and the brackets around it closed. */
export interface Draft {
  readonly file: PuzzleFile;
  readonly place: Place;
  /** In the real text, quotes and all. */
  readonly word: Span;
  /** What stands before the cursor, without the quote. */
  readonly typed: string;
  readonly quote: string;
  /** A space, if the word follows a colon without one. */
  readonly gap: string;
  readonly hasColon: boolean;
  readonly followsDash: boolean;
  /** False if the word is only part of its scalar. */
  readonly isWhole: boolean;
}

const MARK = 'cursor0mark';
const QUOTED = /(?<=^|[\s,:[{])(?:"[^"\\]*(?:\\.[^"\\]*)*("?)|'[^']*('?))/g;
const WORD_CHARACTER = /[^\s,:[\]{}"'#]/;
const MAPPINGS = new Set(['keys', 'tile', 'tiles', 'streams', 'ports', 'settings', 'notes']);
/** The characters that all attempts together may read. */
const MOST_WORK = 1_000_000;

/**
 * Whether a word holds the marker that stands in for the word at the cursor. The draft may have it as a stream, but it must
 * never be suggested.
 */
export const isDraftWord = (word: string): boolean => word.includes(MARK);

export function wordAround(text: string, offset: number, character: RegExp): Span {
  let start = offset;
  let end = offset;
  while (character.test(text.charAt(start - 1))) start--;
  while (character.test(text.charAt(end))) end++;
  return { start, end };
}

export function draftAt(text: string, offset: number): Draft | undefined {
  const line = { start: lineStart(text, offset), end: lineEnd(text, offset) };
  const word = wordAt(text, line, offset);
  const before = text.slice(line.start, word.start);
  const after = text.slice(word.end, line.end);
  const quote = word.start < offset && /["']/.test(text.charAt(word.start)) ? text.charAt(word.start) : '';
  const gap = before.endsWith(':') ? ' ' : '';
  const hasColon = /^\s*:/.test(after);
  const followsDash = before.trim() === '-';
  const common = { word, quote, gap, hasColon, followsDash, typed: text.slice(word.start + quote.length, offset) };

  const rest = after.replace(/(?<=\s)#[^"']*$/, '');
  const closers = closersFor(before + MARK + rest);
  const endings = before.trim() || hasColon ? ['', ','] : [': ', '', ': ,', ','];
  const attempts = endings.flatMap((ending) => (closers ? [ending + rest + closers, ending + rest] : [ending + rest]));
  const at = word.start + gap.length;
  let best: Draft | undefined;
  for (const tail of attempts.slice(0, Math.ceil(MOST_WORK / (text.length + 1)))) {
    const file = readFile(text.slice(0, word.start) + gap + MARK + tail + text.slice(line.end));
    const place = placeAt(file, at + 1);
    if (!place?.form || !wordOf(place.node).includes(MARK) || (place.isKey && !MAPPINGS.has(place.form.kind))) continue;
    const draft = { ...common, file, place, isWhole: wordOf(place.node) === MARK };
    const { problems, brokenLines } = file.tree;
    const isSound = brokenLines ? !brokenLines.some((broken) => touches(broken, at)) : problems.length === 0;
    if (isSound && (draft.isWhole || !place.isKey)) return draft;
    best ??= draft;
  }
  return best;
}

function wordAt(text: string, line: Span, offset: number): Span {
  const plain = wordAround(text, offset, WORD_CHARACTER);
  for (const { 0: written, 1: double, 2: single, index } of text.slice(line.start, line.end).matchAll(QUOTED)) {
    const start = line.start + index;
    const end = line.start + index + written.length;
    if (start > offset) break;
    if (!(double || single)) return { start, end: Math.max(start + 1, plain.end) };
    if (offset < end) return { start, end };
  }
  // A cell has a comma in it.
  const cell = wordAround(text, offset, /[-\d,]/);
  const isCell = /^-?\d+,/.test(text.slice(cell.start, cell.end)) && !text.slice(line.start, cell.start).trim();
  return isCell ? cell : plain;
}

function closersFor(line: string): string {
  const open: string[] = [];
  for (const [bracket] of line.replace(QUOTED, '').matchAll(/[[\]{}]/g)) {
    if (bracket === '[' || bracket === '{') open.push(bracket === '[' ? ']' : '}');
    else open.pop();
  }
  return open.reverse().join('');
}
