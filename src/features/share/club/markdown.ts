/** As character references, since a backslash does not keep a pipe out of a table in every dialect. */
export const asText = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|&!#~$@:()]|(?<=\bwww)\./gi, (sign) => `&#${sign.charCodeAt(0)};`);

export const asAddress = (path: string): string =>
  path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`))
    .join('/');

export type Column = readonly [heading: string, alignment?: 'right' | 'centre'];

const RULES = { left: '---', right: '--:', centre: ':-:' };

export function markdownTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const head = [columns.map(([heading]) => heading), columns.map(([, alignment]) => RULES[alignment ?? 'left'])];
  return [...head, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Leaves out the paragraphs that are not there. */
export const markdownPage = (paragraphs: readonly (string | false | undefined)[]): string =>
  `${paragraphs.filter(Boolean).join('\n\n')}\n`;
