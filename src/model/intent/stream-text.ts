import { quoted } from '../../base';
import type { Direction } from '../board/hex';
import { NA_WORD, parseNumber } from '../board/number-text';
import { NA } from '../board/value';

/** Ways to write one number that could also be read as a list. */
const GROUPED_DIGITS = [
  // 1,234,567.5, also with a typesetter's spaces
  /(?<![\d.,])\d{1,3}([,\u00A0\u202F\u2009]\d{3})+(\.\d+)?(?![\d.]|,\d)/,
  // 1.234,5
  /(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+,\d+(?![\d.]|,\d)/,
  // 1 000, or 1,000 within a list
  /(?<![\d.])\d{1,3}[, ]0\d\d(?!\d)/,
];

/**
 * Reads a stream as it is typed (`1, 2, NA`) or copied from a spreadsheet: a row or a column, in which an empty cell is
 * a gap and a heading may come first. A string result says what is wrong.
 */
export function parseStream(text: string, direction: Direction): number[] | string {
  const lines = text.replace(/[\r\n\t]+$/, '').split(/\r\n|\r|\n/);
  if (lines.length > 1 && lines.some((line) => line.includes('\t')))
    return 'This is several rows and columns. Paste one row or one column.';
  const joined = lines.join('\t');
  const fromSheet = /[\t;]/.test(joined);
  const ambiguous = fromSheet ? undefined : GROUPED_DIGITS.map((form) => form.exec(joined)?.[0]).find(Boolean);
  if (ambiguous)
    return `${quoted(ambiguous)} could be one number or several. Write thousands without a separator (1500), and a comma and a space between values.`;
  // In a list that is spaced out, a comma without a space is inside a number.
  const cells = fromSheet
    ? joined.split(/[\t;]/)
    : joined
        .trim()
        .replace(/^\[|,?\s*\]?$/g, '')
        .split(/\s/.test(joined.trim()) ? /,?\s+/ : ',');
  const words = cells.map((cell) => cell.trim());
  if (fromSheet && /^\p{L}/u.test(words[0] ?? '') && !NA_WORD.test(words[0] ?? '')) words.shift();
  if (words.length === 1 && !words[0]) return [];

  const values: number[] = [];
  for (const [index, word] of words.entries()) {
    const isGap = NA_WORD.test(word);
    const value = !isGap ? parseNumber(word) : direction === 'in' ? NA : 'An output cannot have a gap.';
    if (typeof value === 'string') return `Value ${index + 1}: ${value}`;
    values.push(value);
  }
  return values;
}
