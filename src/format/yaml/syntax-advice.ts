import type { YAMLError } from 'yaml';
import { problemAt, type Problem } from '../problem';

const LINE_ADVICE: readonly [RegExp, string][] = [
  [/^```/, 'This is a Markdown code fence. Delete the lines with ```.'],
  [/^\s*\/[/*]/, 'A comment begins with #.'],
  [/[:,[{]\s*[“‘„]/, 'These are curly quotes. Use straight ones.'],
  [/\btype\s*:\s*[-*>]\s*([,}]|$)/i, 'This sign means something else in YAML. Put it in quotes, or write the type by name.'],
  [/^[^"']*:[^"']*\w\[\s*i\b/, 'YAML trips over this formula. Put it in double quotes.'],
  [/^\s*(title|author|description)\s*:.*:(\s|$)/i, 'This text has a colon in it. Put the text in double quotes.'],
];

export const MOST_ERRORS = 100;

export function syntaxProblems(text: string, errors: readonly YAMLError[]): Problem[] {
  // The parser often notices a tab only on a later line, and then blames that one.
  const tab = errors.length > 0 ? /^ *\t(?=[ \t]*[^\s#])/m.exec(text) : null;
  if (!tab || /^\s*\{/.test(text)) return errors.slice(0, MOST_ERRORS).map((error) => syntaxProblem(text, error));
  const end = tab.index + tab[0].length;
  return [problemAt({ start: end - 1, end }, 'syntax', 'A tab is used as indentation. Indent with spaces.')];
}

/** Says what is wrong in a player's words, where the cause is one that people often hit. */
function syntaxProblem(text: string, error: YAMLError): Problem {
  const start = Math.min(error.pos[0], text.trimEnd().length);
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const line = text.slice(lineStart, lineStart + 300).split(/\r?\n/, 1)[0] ?? '';
  const advice = LINE_ADVICE.find(([pattern]) => pattern.test(line))?.[1];
  const end = Math.max(start + 1, Math.min(error.pos[1], lineStart + line.length));
  return problemAt({ start, end }, 'syntax', advice ?? plainly(error));
}

function plainly({ message }: YAMLError): string {
  const unclosed = /^Flow (map|sequence).* end with a (.)$/.exec(message)?.[2];
  if (unclosed) return `A closing ${unclosed} is missing.`;
  if (message.startsWith('All mapping items must start at the same column'))
    return 'This line is not indented like those around it.';
  if (message.startsWith('Implicit map keys need to be followed')) return 'A colon and a space are missing after this key.';
  return `This is not valid YAML: ${message.slice(0, 200).replace(/\p{Cc}/gu, ' ')}.`;
}

export function conflictMarkers(text: string): Problem[] {
  const message = 'This is an unresolved git conflict. Keep one side, and delete the marker lines.';
  const marker = /^<{7}(?: .*)?$/m.exec(text) ?? /^>{7} .*$/m.exec(text);
  return marker ? [problemAt({ start: marker.index, end: marker.index + marker[0].length }, 'conflict-marker', message)] : [];
}
