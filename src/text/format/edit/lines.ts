export const lineBreakOf = (text: string): string => /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

const isBreak = (character: string | undefined): boolean => character === '\n' || character === '\r';

/** After a byte-order mark, on the first line. */
export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isBreak(text[start - 1]) && text[start - 1] !== '\uFEFF') start--;
  return start;
}

/** Before the line break. */
export function lineEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && !isBreak(text[end])) end++;
  return end;
}

/** The end of the line before the one that holds the offset. */
export function previousLineEnd(text: string, offset: number): number {
  const start = lineStart(text, offset);
  return start - (text.startsWith('\r\n', start - 2) ? 2 : 1);
}

export const indentAt = (text: string, offset: number): string =>
  /^[ \u00A0]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
