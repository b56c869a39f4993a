import { GameError } from '../game';

const PIECE = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|([^\s'"\\]+)/g;
const WORD = new RegExp(`(?:${PIECE.source})+|(?<stray>\\S)`, 'g');

/** Splits a line as a shell would, with quotes and backslashes, but expands nothing. */
export function splitShellWords(line: string): string[] {
  return [...line.matchAll(WORD)].map(({ 0: word, groups }) => {
    if (groups?.stray) throw new GameError(word === '\\' ? 'The line ends in a backslash.' : `The quote ${word} is not closed.`);
    return word.replace(PIECE, (_, single?: string, double?: string, escaped?: string, plain?: string) => {
      return single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? plain ?? '';
    });
  });
}

export const joinShellWords = (words: readonly string[]): string =>
  words.map((word) => (/^\w+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
