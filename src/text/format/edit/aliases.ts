import type { Span } from '../problem';
import type { PuzzleFile } from '../read/file';
import { contains } from '../yaml/tree';
import type { Notation } from './notation';
import { replacement, type TextEdit } from './text-edit';

/**
 * Edits that change no meaning, after which the given spans share nothing with the rest of the file. An alias in
 * them is written out. An anchor in or around them passes to its first alias elsewhere.
 */
export function detach({ text, tree }: PuzzleFile, spans: readonly Span[], notation: Notation): TextEdit[] {
  const edits: TextEdit[] = [];
  const isEdited = (place: Span): boolean => spans.some((span) => contains(span, place));
  for (const { name, node, uses } of tree.anchors) {
    const written = (): string => notation.node(node);
    for (const use of uses.filter(isEdited)) edits.push(replacement(use, written()));
    const heir = uses.find((use) => !isEdited(use));
    // An anchor whose name is used twice could, once moved, capture the other's aliases.
    const matters = heir ?? tree.anchors.some((other) => other.name === name && other.node !== node);
    if (!matters || !(isEdited(node) || spans.some((span) => contains(node, span)))) continue;
    const mark = text.lastIndexOf(`&${name}`, node.start);
    const end = mark + name.length + 1;
    edits.push(replacement(text[end] === ' ' ? { start: mark, end: end + 1 } : { start: mark - 1, end }, ''));
    if (heir) edits.push(replacement(heir, `&${name} ${written()}`));
  }
  return edits;
}
