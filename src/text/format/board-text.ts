import { readingOrder, type Tile } from '../../model';
import { Notation } from './edit/notation';
import { FORMAT } from './read/keys';

const YAML = new Notation(false);

/** The text of a new file that holds only tiles: a solution or a part. */
export function boardText(
  heading: Readonly<Partial<Record<'title' | 'description' | 'puzzle', string>>>,
  tiles: readonly Tile[],
): string {
  const lines = [
    `format: ${FORMAT}`,
    ...Object.entries(heading).map(([key, text]) => YAML.pair(key, YAML.word(text))),
    'tiles:',
    ...tiles.toSorted(readingOrder).map((tile) => `  ${YAML.cell(tile, false)}: ${YAML.tile(tile)}`),
  ];
  return `${lines.join('\n')}\n`;
}
