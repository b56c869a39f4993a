import { TextDocument, type Position } from 'vscode-languageserver-textdocument';

/** Turns offsets in a text into lines and columns, both counted from 0. */
export function positionsIn(text: string): (offset: number) => Position {
  const document = TextDocument.create('', '', 0, text);
  return (offset) => document.positionAt(offset);
}
