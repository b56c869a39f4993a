import type { Span } from '../format/problem';
import { streamIdentity } from '../format/read/spelling';

export interface Token extends Span {
  readonly text: string;
}

const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'`])(?:\\[^]|(?!\1)[^\\])*\1?|[\p{ID_Continue}$]+|\S/gu;
const QUOTED = /^(["'`])([^]*)\1$/;

/** A script's words, strings and signs, without its comments. A regular expression can mislead it, so it serves only for guesses. */
export const tokensOf = (script: string): Token[] =>
  [...script.matchAll(TOKEN)]
    .filter(([text]) => !/^\/[/*]/.test(text))
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));

export const unquoted = ({ text }: Token): string => QUOTED.exec(text)?.[2] ?? text;

/** Where a script seems to name a stream: as a key in the braces after `inputs` or `outputs`, or as a member of either. */
export function streamKeysIn(script: string, stream: string): (Token & { readonly role: 'key' | 'shorthand' | 'member' })[] {
  const tokens = tokensOf(script);
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const isSide = (index: number): boolean => /^["']?(in|out)puts["']?$/.test(textAt(index));
  const holdsStreams: boolean[] = [];
  const identity = streamIdentity(stream);
  return tokens.flatMap((token, index) => {
    const before = textAt(index - 1);
    if (/^[{[(]$/.test(token.text)) holdsStreams.push(token.text === '{' && /^[:=]$/.test(before) && isSide(index - 2));
    if (/^[}\])]$/.test(token.text)) holdsStreams.pop();
    if (streamIdentity(unquoted(token)) !== identity) return [];
    if (isSide(index - 2) && before === (QUOTED.test(token.text) ? '[' : '.')) return { ...token, role: 'member' };
    if (!holdsStreams.at(-1) || !/^[{,]$/.test(before)) return [];
    return { ...token, role: textAt(index + 1) === ':' ? 'key' : 'shorthand' };
  });
}
