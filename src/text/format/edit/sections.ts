import { SECTION_ORDER, type PuzzleFile, type Section } from '../read/file';
import { FIRST_FORMAT } from '../read/keys';
import { editCollection } from './collection-edits';
import { lineBreakOf } from './lines';
import type { Notation } from './notation';
import { insertion, replacement, type TextEdit } from './text-edit';

/** Adds a top-level key in its usual place, to a file that may be empty. A value that begins with a line break is a block. */
export function addSection(file: PuzzleFile, section: Section, value: string, notation: Notation): TextEdit[] {
  const {
    text,
    tree: { root },
    sections,
  } = file;
  const entry = /^[\r\n]/.test(value) ? `${section}:${value}` : notation.pair(section, value);
  if (root?.kind === 'mapping') {
    const before = SECTION_ORDER.slice(0, SECTION_ORDER.indexOf(section)).map((name) => sections[name]);
    const after = section === 'tiles' ? root.entries.at(-1) : root.entries.findLast((other) => before.includes(other));
    return editCollection(text, root, { added: [{ after, text: entry }] });
  }
  const lineBreak = lineBreakOf(text);
  const content = `format: ${FIRST_FORMAT}${lineBreak}${entry}${lineBreak}`;
  if (root && root.start < root.end) return [replacement(root, content)];
  const documentEnd = /(?<=^\uFEFF?)\.\.\.(?=\s|$)/m.exec(text);
  if (documentEnd) return [insertion(documentEnd.index, content)];
  return [insertion(text.length, (/(^\uFEFF?|[\r\n])$/.test(text) ? '' : lineBreak) + content)];
}
