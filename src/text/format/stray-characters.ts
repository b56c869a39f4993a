// Text from a word processor, a chat or a web page brings characters that look like YAML's own, or like nothing at all.

export interface Stray {
  readonly message: string;
  /** The text as it was meant. */
  readonly mended: string;
}

/** After an emoji, such a character is part of the picture. */
const INVISIBLE = /(?<!\p{Extended_Pictographic}\uFE0F?)\p{Default_Ignorable_Code_Point}/gu;
const ODD_SPACE = /(?![ \u00A0])[\p{Z}\u0085]/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const WIDE_SIGN = /[：，［］｛｝＃]/g;
const CURLY_QUOTE = /(?<=^|[\s:,[{])[“”„«»‘’‚]|[“”«»’‘](?=\s*(?:$|[:,\]}]))/g;
export const BULLET = /^[\u2010-\u2015\u2212•◦▪‣·●*](?=\s)/;

const NAMES: Readonly<Record<string, string>> = {
  '\u00AD': 'a soft hyphen',
  '\u200B': 'a zero-width space',
  '\u200C': 'a zero-width non-joiner',
  '\u200D': 'a zero-width joiner',
  '\u2060': 'a word joiner',
  '\uFEFF': 'a byte-order mark',
};

const codeOf = (character: string): string => `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, '');

/** As in "a zero-width space (U+200B)". */
function invisibleIn(text: string): string | undefined {
  const character = text.match(INVISIBLE)?.[0];
  return character && `${NAMES[character] ?? 'a formatting mark'} (${codeOf(character)})`;
}

/** A Cyrillic or Greek letter can look just like a Latin one. This is a sentence to add to a message, or nothing. */
export function foreignLetterNote(word: string): string {
  const match = /(\p{Script=Cyrillic})|\p{Script=Greek}/u.exec(word);
  return match ? ` Here ${match[0]} (${codeOf(match[0])}) is a ${match[1] ? 'Cyrillic' : 'Greek'} letter.` : '';
}

/** Advice for a word that is typed correctly but matches no name, because the name was defined with a stray character in it. */
export function strayTwinAdvice(word: string, names: readonly string[]): string | undefined {
  const plain = (name: string): string => withoutInvisibles(name).replace(CURLY_QUOTE, '').toLowerCase();
  const twin = names.find((name) => strayIn(name, false) && plain(name) === word.toLowerCase());
  return twin && `Where that name is first given, it has ${invisibleIn(twin) ?? 'curly quotes, which count as part of it'}.`;
}

export const bulletAdvice = (text: string): string => `An item of a list begins with a plain hyphen (-), not with ${text[0]}.`;

export function beginsLine(text: string, offset: number): boolean {
  let before = offset - 1;
  while (text[before] === ' ') before--;
  return before < 0 || /[\r\n]/.test(text.charAt(before));
}

/** Finds the stray character that may be why a word or a line could not be read. */
export function strayIn(text: string, isFirstOnLine: boolean): Stray | undefined {
  if (isFirstOnLine && BULLET.test(text)) return { message: bulletAdvice(text), mended: text.replace(BULLET, '-') };
  if (text.match(COLOUR_CODE))
    return { message: "There is a terminal's colour code here. Delete it.", mended: text.replace(COLOUR_CODE, '') };
  const invisible = invisibleIn(text);
  if (invisible)
    return { message: `There is an invisible character here: ${invisible}. Delete it.`, mended: withoutInvisibles(text) };
  if (text.match(CURLY_QUOTE))
    return { message: 'These are curly quotes. Use straight ones.', mended: text.replace(CURLY_QUOTE, '"') };
  const space = text.match(ODD_SPACE)?.[0];
  if (space)
    return {
      message: `There is a special space here (${codeOf(space)}). Use a plain one.`,
      mended: text.replace(ODD_SPACE, ' '),
    };
  const sign = text.match(WIDE_SIGN)?.[0];
  if (!sign) return undefined;
  const mended = text.replace(WIDE_SIGN, (wide) => wide.normalize('NFKC').replace(/[:,]/, '$& '));
  return { message: `The sign ${sign} is a full-width one. Use a plain ${sign.normalize('NFKC')} in its place.`, mended };
}
