import { TextDocument, type Position, type Range } from 'vscode-languageserver-textdocument';
import type { Span } from './problem';

/** Turns offsets in a text into lines and columns, both counted from 0. */
export function positionsIn(text: string): (offset: number) => Position {
  const document = TextDocument.create('', '', 0, text);
  return (offset) => document.positionAt(offset);
}

const known = new WeakMap<object, (offset: number) => Position>();

export function rangeIn(file: { readonly text: string }, { start, end }: Span): Range {
  const positionOf = known.get(file) ?? positionsIn(file.text);
  known.set(file, positionOf);
  return { start: positionOf(start), end: positionOf(end) };
}
