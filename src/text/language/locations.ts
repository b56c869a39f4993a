import type { Location, TextEdit as LineEdit } from 'vscode-languageserver';
import { notationOf } from '../format/edit/plan';
import { replacement, type TextEdit } from '../format/edit/text-edit';
import { rangeIn } from '../format/positions';
import type { Span } from '../format/problem';
import type { NamedFile, PuzzleFile } from '../format/read/file';

export const locationIn = ({ id, file }: NamedFile, span: Span): Location => ({ uri: id, range: rangeIn(file, span) });

/** Aliases bring the same text up more than once. */
export const distinct = <Item extends Span>(spans: readonly Item[]): Item[] =>
  [...new Map(spans.map((span) => [span.start, span])).values()].sort((a, b) => a.start - b.start);

export const lineEdits = (file: PuzzleFile, edits: readonly TextEdit[]): LineEdit[] =>
  edits.map((edit) => ({ range: rangeIn(file, edit), newText: edit.text }));

/** Puts another word in place of a scalar, in the same quotes. */
export function reworded(file: Pick<PuzzleFile, 'tree' | 'text'>, scalar: Span, word: string): TextEdit {
  const quote = file.text[scalar.start];
  if (quote === "'") return replacement(scalar, `'${word.replaceAll("'", "''")}'`);
  return replacement(scalar, quote === '"' ? JSON.stringify(word) : notationOf(file).word(word));
}
