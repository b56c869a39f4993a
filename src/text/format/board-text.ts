import { readingOrder, type Note, type Tile } from '../../model';
import { Notation } from './edit/notation';
import { formatNeededBy, readFile } from './read/file';

const YAML = new Notation(false);

/** The text of a new file that holds only tiles and notes: a solution or a part. It is in the oldest format that has their keys. */
export function boardText(
  heading: Readonly<Partial<Record<'title' | 'author' | 'description' | 'puzzle', string>>>,
  tiles: readonly Tile[],
  notes: readonly Note[] = [],
): string {
  const lines = [
    ...Object.entries(heading).map(([key, text]) => YAML.pair(key, YAML.word(text))),
    ...(notes.length > 0 ? ['notes:'] : []),
    ...notes.toSorted(readingOrder).map((note) => `  ${YAML.cell(note, false)}: ${YAML.word(note.text)}`),
    'tiles:',
    ...tiles.toSorted(readingOrder).map((tile) => `  ${YAML.cell(tile, false)}: ${YAML.tile(tile)}`),
  ];
  const body = `${lines.join('\n')}\n`;
  return `format: ${formatNeededBy(readFile(body))}\n${body}`;
}
