import { quoted } from '../../base';
import { GameError } from '../game';
import { sum, type GridSize } from '../grid';
import { checkCount, checkSymbols } from '../notation';
import { BLACK, GREY, WHITE, type PatternState } from './rules';

/** A letter skips as many squares as its place here. All but `z` then fix one, black if the letter is a capital. */
const SKIPS = 'abcdefghijklmnopqrstuvwxyz';
const LONGEST_SKIP = SKIPS.length - 1;

function readGivens(letters: string, count: number): Uint8Array {
  const givens = new Uint8Array(count).fill(GREY);
  let cell = 0;
  for (const letter of letters) {
    const skip = SKIPS.indexOf(letter.toLowerCase());
    cell += skip;
    if (skip < LONGEST_SKIP && cell !== count) givens[cell++] = SKIPS.includes(letter) ? WHITE : BLACK;
  }
  if (letters) checkCount(cell, count, 'square');
  return givens;
}

function writeGivens(givens: Uint8Array): string {
  const skipping = (gap: number): string => 'z'.repeat(gap / LONGEST_SKIP) + SKIPS.charAt(gap % LONGEST_SKIP);
  let text = '';
  let gap = 0;
  for (const colour of givens) {
    if (colour !== GREY) text += skipping(gap).replace(/.$/, (letter) => (colour === BLACK ? letter.toUpperCase() : letter));
    gap = colour === GREY ? gap + 1 : 0;
  }
  return `,${text}${skipping(gap).replace(/a$/, '')}`;
}

export function load({ width, height }: GridSize, description: string): PatternState {
  const [, lists = '', letters = ''] = /^([^]*?)(?:,([a-zA-Z]+))?$/.exec(description) ?? [];
  checkSymbols(lists, /[^\d./]|(?<!\d)\.|\.(?!\d)/, 'run lengths, with dots between runs and slashes between lines');
  const texts = lists.split('/');
  checkCount(texts.length, width + height, 'line');
  const clues = texts.map((text, line) => {
    const runs = /^0*$/.test(text) ? [] : text.split('.').map(Number);
    const [name, length] = line < width ? [`column ${line + 1}`, height] : [`row ${line - width + 1}`, width];
    if (runs.includes(0)) throw new GameError(`There is a run of 0 in ${name}. A 0 can only stand alone, for an empty line.`);
    if (sum(runs) + runs.length - 1 > length) throw new GameError(`The runs ${quoted(text)} do not fit in ${name}.`);
    return runs;
  });
  const givens = readGivens(letters, width * height);
  return { width, height, clues, givens, cells: givens };
}

export const describe = ({ clues, givens }: PatternState): string =>
  clues.map((runs) => runs.join('.')).join('/') + (givens.some((colour) => colour !== GREY) ? writeGivens(givens) : '');
