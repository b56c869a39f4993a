import { failureIn, SCRIPT_LIMITS, type ScriptFailure } from '../../../text';

export const SCRIPT_NAME = 'script';
export const TOO_DEEP = 'nested its calls too deeply. Look for endless recursion, or use a loop.';
const OUT_OF_MEMORY = `passed its limit of ${SCRIPT_LIMITS.megabytes} MB of memory.`;
const LONGEST_MESSAGE = 300;
const FRAME = new RegExp(`[( ]${SCRIPT_NAME}:(\\d+):(\\d+)`);

/** The script starts on the second line. */
export const asFunction = (script: string): string => `(function () {\n${script}\n})`;

export const shortened = (text: string): string => (text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text);

/** The innermost place in the script that a stack trace names. Its columns count code points. */
function offsetIn(script: string, stack: unknown): number | undefined {
  const [, line, column] = FRAME.exec(String(stack))?.map(Number) ?? [];
  if (line === undefined || column === undefined || line < 2) return undefined;
  const lines = script.split('\n');
  const before = lines.slice(0, line - 2).reduce((sum, { length }) => sum + length + 1, 0);
  return Math.min(script.length, before + [...(lines[line - 2] ?? '')].slice(0, column - 1).join('').length);
}

/** `thrown` is a copy of what was thrown, as plain data. Without a `test`, the script did not compile. */
export function failureOf(thrown: unknown, script: string, test?: number): ScriptFailure {
  const { name, message, stack } = Object(thrown) as Record<string, unknown>;
  const offset = offsetIn(script, stack);
  if (test === undefined) {
    // A fault on the line after the script is one of brackets that do not match.
    const cause = offset === script.length ? 'it ends too early, or has a bracket too many or too few' : String(message);
    return { message: `The script has a syntax error: ${shortened(cause)}.`, offset };
  }
  if (message === 'out of memory') return failureIn(test, OUT_OF_MEMORY, { offset });
  if (message === 'stack overflow') return failureIn(test, TOO_DEEP, { offset });
  const text = typeof name === 'string' && typeof message === 'string' ? `${name}: ${message}` : textOf(thrown);
  return failureIn(test, `threw ${shortened(text).replace(/\s+/g, ' ').replace(/\.$/, '')}.`, { offset });
}

const textOf = (thrown: unknown): string => (/object|string/.test(typeof thrown) ? JSON.stringify(thrown) : String(thrown));
