import { lineStart } from '../edit/lines';
import type { Span } from '../problem';
import type { Node } from '../yaml/tree';

/** A comment, or a blank line, which has no text. */
export interface Note {
  readonly start: number;
  readonly text: string;
  /** Set only if it has its line to itself. */
  readonly column?: number;
}

const NOTE = /(?<=^|\s)#[^\r\n]*|(?<=\n|\r(?!\n))[^\S\r\n]*(?=[\r\n])/g;

/** In the order of the text. Outside scalars, a `#` after a space always begins a comment. */
export function notesIn(text: string, root: Node | undefined): Note[] {
  const scalars: Span[] = [];
  const visit = (node: Node): void => {
    if (node.alias) return;
    if (node.kind === 'scalar') scalars.push(node);
    else if (node.kind === 'list') node.items.forEach(visit);
    else for (const { key, value } of node.entries) [key, value].forEach(visit);
  };
  if (root) visit(root);

  const notes: Note[] = [];
  const pattern = new RegExp(NOTE);
  let next = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: written, index: start } = match;
    while ((scalars[next]?.end ?? Infinity) <= start) next++;
    const scalar = scalars[next];
    // The first line of a block of text may end in a comment.
    const isHeader =
      scalar &&
      scalar.start < start &&
      /^[|>][-+\d]*\s+$/.test(text.slice(scalar.start, start)) &&
      !/[\r\n]/.test(text.slice(scalar.start, start));
    if (scalar && scalar.start <= start && !isHeader) {
      pattern.lastIndex = scalar.end;
      continue;
    }
    const lead = text.slice(lineStart(text, start), start);
    notes.push({ start, text: written.trim(), column: lead.trim() ? undefined : lead.length });
    pattern.lastIndex = Math.max(pattern.lastIndex, start + 1);
  }
  return notes;
}
