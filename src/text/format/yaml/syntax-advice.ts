import type { YAMLError } from 'yaml';
import { problemAt, type Problem } from '../problem';
import { strayIn } from '../stray-characters';

export const BACKSLASH_ADVICE =
  'Inside double quotes, a backslash begins an escape, such as \\n. Write / in a path, or \\\\ for a backslash.';

const LINE_ADVICE: readonly [RegExp, string][] = [
  [/^```/, 'This is a Markdown code fence. Delete the lines with ```.'],
  [/^\s*\/[/*]/, 'A comment begins with #.'],
  [/\btype\s*:\s*[-*>]\s*([,}]|$)/i, 'This sign means something else in YAML. Put it in quotes, or write the type by name.'],
  [/^[^"']*:[^"']*\w\[\s*i\b/, 'YAML trips over this formula. Put it in double quotes.'],
  [/^\s*-[a-z]/i, 'A space is missing after the hyphen that begins this item.'],
];
const PROSE_WITH_COLON = /^\s*(title|author|description)\s*:(?!\s*[“‘„«]).*:(\s|$)/i;
const LOOK_BACK = 2000;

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
  const advice = error.code === 'BAD_DQ_ESCAPE' ? BACKSLASH_ADVICE : adviceOn(line);
  const earlier = advice ? undefined : strayOpeningBefore(text, lineStart);
  if (earlier) return earlier;
  const end = Math.max(start + 1, Math.min(error.pos[1], lineStart + line.length));
  return problemAt({ start, end }, 'syntax', advice ?? plainly(error));
}

function adviceOn(line: string): string | undefined {
  if (PROSE_WITH_COLON.test(line)) return 'This text has a colon in it. Put the text in double quotes.';
  // In a comment or between straight quotes any character may stand.
  const bare = line.replace(/^\uFEFF|"[^"]*"|(?:^| )#.*/g, '').replace(/^ +/, '');
  return strayIn(bare, true)?.message ?? LINE_ADVICE.find(([pattern]) => pattern.test(line))?.[1];
}

/**
 * Looks back for the real cause of a syntax error. A line that begins with a stray character reads as a key, so the parser
 * fails only on a later line of the same section.
 */
function strayOpeningBefore(text: string, offset: number): Problem | undefined {
  const from = Math.max(0, offset - LOOK_BACK);
  const lines = [...text.slice(from, offset).matchAll(/(?<=\n|^)( *)(.+)/g)];
  const section = lines.slice(
    Math.max(
      0,
      lines.findLastIndex(([line]) => /^\w/.test(line)),
    ),
  );
  if (section.some(([line]) => /^description\s*:|\s[|>][-+]?\s*$/i.test(line))) return undefined;
  for (const { 1: indent = '', 2: rest = '', index } of section) {
    const stray = /^[^ -~\uFEFF]/.test(rest) ? strayIn(rest.slice(0, 2), true) : undefined;
    const start = from + index + indent.length;
    if (stray) return problemAt({ start, end: start + 1 }, 'syntax', stray.message);
  }
  return undefined;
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
  const marker = /^<{7,}(?: .*)?$/m.exec(text) ?? /^>{7,} .*$/m.exec(text);
  return marker ? [problemAt({ start: marker.index, end: marker.index + marker[0].length }, 'conflict-marker', message)] : [];
}
