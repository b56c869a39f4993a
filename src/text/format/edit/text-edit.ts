import type { Span } from '../problem';

export interface TextEdit extends Span {
  readonly text: string;
}

export const insertion = (offset: number, text: string): TextEdit => ({ start: offset, end: offset, text });

export const replacement = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });

/** In text order. Insertions at one place keep their order, and come before a replacement that starts there. */
export const inTextOrder = (edits: readonly TextEdit[]): TextEdit[] =>
  edits.toSorted((a, b) => a.start - b.start || a.end - b.end);

/** The text of a span once the edits, which lie within it and do not overlap, are made. */
export function applyEdits(text: string, edits: readonly TextEdit[], span: Span = { start: 0, end: text.length }): string {
  let result = '';
  let offset = span.start;
  for (const edit of inTextOrder(edits)) {
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset, span.end);
}

/** Both lists as edits of the first text, when `later` were made for the result of `earlier`. Nothing if they touch. */
export function thenEdited(earlier: readonly TextEdit[], later: readonly TextEdit[]): TextEdit[] | undefined {
  const edits = [...earlier];
  const unpassed = inTextOrder(earlier).reverse();
  let growth = 0;
  for (const { start, end, text } of inTextOrder(later)) {
    for (let edit = unpassed.at(-1); edit && edit.start + growth <= end; edit = unpassed.at(-1)) {
      unpassed.pop();
      if (start <= edit.start + growth + edit.text.length) return undefined;
      growth += edit.text.length - (edit.end - edit.start);
    }
    edits.push({ start: start - growth, end: end - growth, text });
  }
  return inTextOrder(edits);
}

/** Leaves out what the edit would write back unchanged. Never splits a CRLF or a surrogate pair. */
export function narrowed(text: string, edit: TextEdit): TextEdit[] {
  const old = text.slice(edit.start, edit.end);
  if (old === edit.text) return [];
  const shortest = Math.min(old.length, edit.text.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && old[head] === edit.text[head]) head++;
  if (/[\r\uD800-\uDBFF]/.test(old[head - 1] ?? '')) head--;
  while (tail < shortest - head && old.at(-1 - tail) === edit.text.at(-1 - tail)) tail++;
  if (tail > 0 && /[\n\uDC00-\uDFFF]/.test(old.at(-tail) ?? '')) tail--;
  return [{ start: edit.start + head, end: edit.end - tail, text: edit.text.slice(head, edit.text.length - tail) }];
}
