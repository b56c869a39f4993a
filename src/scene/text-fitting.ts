/** Text cannot be measured without a font, so its width is guessed. Both are shares of the font's size. */
const CHARACTER_WIDTH = 0.6;
const WIDE_CHARACTER_WIDTH = 1;
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF00-\uFF60\u{1F300}-\u{3FFFD}]/u;

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += WIDE.test(character) ? WIDE_CHARACTER_WIDTH : CHARACTER_WIDTH;
  return width;
}

export function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** Lines of about so many narrow characters. They break between words, and within a word that is longer than a line. */
export function wrapped(text: string, columns: number): string[] {
  const fits = (line: string): boolean => widthOf(line) < (columns + 0.5) * CHARACTER_WIDTH;
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.split(/\s+/)) {
      if (line && fits(`${line} ${word}`)) {
        line += ` ${word}`;
        continue;
      }
      if (line) lines.push(line);
      line = '';
      for (const character of word) {
        if (!fits(line + character)) {
          lines.push(line);
          line = '';
        }
        line += character;
      }
    }
    return [...lines, line];
  });
}

/** The first so many lines. The last ends in an ellipsis if others follow. */
export function firstLines(lines: readonly string[], most: number): string[] {
  return lines.slice(0, most).map((line, index) => (index === most - 1 && lines.length > most ? `${line}…` : line));
}
