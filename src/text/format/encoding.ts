import type { FileContent, Text } from './files';
import { problemAt, type Problem } from './problem';

export const NOT_UTF8 = 'This is not UTF-8 text. Save the file with the UTF-8 encoding.';

/** What a decoder puts in place of bytes that are not UTF-8. A sound file may hold it too. */
const REPLACEMENT = '\uFFFD';
const BEYOND_ASCII = /[^\0-\x7F]/;

export function decodeUtf8(bytes: Uint8Array): Text {
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { text: new TextDecoder().decode(bytes), isMalformed: true };
  }
}

/** An editor hands over text, which does not show whether the bytes behind it are UTF-8. Only the saved file does. */
export async function withEncodingChecked(text: string, readSaved: () => Promise<FileContent>): Promise<Text> {
  if (!BEYOND_ASCII.test(text)) return { text };
  const saved = await readSaved();
  return { text, isMalformed: 'text' in saved ? saved.isMalformed : text.includes(REPLACEMENT) };
}

/**
 * Marks the first replacement character. An editor that decoded the file in its own encoding has none, so then it marks the
 * first character beyond ASCII.
 */
export function encodingProblem(text: string): Problem {
  const start = text.includes(REPLACEMENT) ? text.indexOf(REPLACEMENT) : Math.max(0, text.search(BEYOND_ASCII));
  const message = 'This character is not UTF-8. Reopen the file in its own encoding, such as Latin-1, and save it as UTF-8.';
  return problemAt({ start, end: start + 1 }, 'syntax', message);
}
