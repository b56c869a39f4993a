import { gridOf, readingOrder, type Refusal, type Tile } from '../../model';
import { isError } from './problem';
import { readFile } from './read/file';

/** Reads tiles from lines of a file, however they are indented, or from a whole file. */
export function readCopiedTiles(text: string): Tile[] | Refusal {
  const whole = readFile(text);
  const lines = text.replace(/^\s*\n/, '').split(/\r\n|\r|\n/);
  // A selection in a text editor often starts after the first line's indent.
  const isCell = (line: string): boolean => /^\s*["'([]*\s*-?\d/.test(line);
  const file =
    whole.sections.tiles || whole.sections.fixed
      ? whole
      : readFile(`tiles:\n${lines.map((line) => (isCell(line) ? ` ${line.trimStart()}` : `  ${line}`)).join('\n')}`);

  const tiles = [...gridOf([...file.fixed, ...file.tiles].flatMap(({ tile }) => tile ?? [])).values()].sort(readingOrder);
  if (tiles.length === 0) return { refusal: 'The clipboard holds no tiles.' };
  // Lines of a file come without its format.
  const error = file.problems
    .filter(({ code }) => code !== 'needs-format')
    .find((problem) => isError(problem) && (!file.intact || problem.section === 'tiles' || problem.section === 'fixed'));
  return error ? { refusal: `The tiles on the clipboard have an error: ${error.message}` } : tiles;
}
