import { ASSISTS } from '../../model';
import { Notation } from '../format/edit/notation';
import { PACK_FORMAT } from './keys';

const YAML = new Notation(false);

export interface NewChapter {
  readonly title: string;
  readonly paths: readonly string[];
}

/** The text of a new pack. `paths` are those of the puzzles that belong to no chapter. */
export function packText(title: string, paths: readonly string[], chapters: readonly NewChapter[]): string {
  const listing = (indent: string, own: readonly string[]): string[] =>
    own.length > 0 ? [`${indent}puzzles:`, ...own.map((path) => `${indent}  - ${YAML.word(path)}`)] : [];
  const lines = [
    `format: ${PACK_FORMAT}`,
    `title: ${YAML.word(title)}`,
    `# forbid: [${ASSISTS.join(', ')}]`,
    ...listing('', paths),
    ...(chapters.length > 0 ? ['chapters:'] : []),
    ...chapters.flatMap((chapter) => [`  - title: ${YAML.word(chapter.title)}`, ...listing('    ', chapter.paths)]),
  ];
  return `${lines.join('\n')}\n`;
}
