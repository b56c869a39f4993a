import { isValid } from '../../../../src/model';

export interface Glyph {
  readonly text: string;
  /** It stands for something that cannot be shown as it is. */
  readonly isStandIn: boolean;
}

const TAB = 9;
export const NEW_LINE = 10;
const DELETE = 127;
const LAST_CODE_POINT = 0x10ffff;
const CONTROL_PICTURES = 0x2400;

/** Nothing for a value that is no Unicode character: a fraction, say, or half a surrogate pair. */
function characterOf(value: number): string | undefined {
  const character = Number.isInteger(value) && value >= 0 && value <= LAST_CODE_POINT ? String.fromCodePoint(value) : undefined;
  return character === undefined || /\p{Cs}/u.test(character) ? undefined : character;
}

/** Each value gets a glyph of its own, which can be seen and clicked, and which changes no other. */
export function glyphOf(value: number): Glyph {
  const standIn = (text: string): Glyph => ({ text, isStandIn: true });
  if (!isValid(value)) return standIn('·');
  const character = characterOf(value);
  if (character === undefined) return standIn('\uFFFD');
  if (value === NEW_LINE) return standIn('↵');
  if (value === TAB) return standIn('→');
  if (value === DELETE) return standIn('␡');
  if (value < 32) return standIn(String.fromCodePoint(CONTROL_PICTURES + value));
  if (/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u.test(character)) return standIn('▯');
  return { text: /\p{M}/u.test(character) ? `◌${character}` : character, isStandIn: false };
}

export function characterName(value: number): string {
  if (characterOf(value) === undefined) return 'no character';
  if (value === NEW_LINE) return 'new line';
  const { text, isStandIn } = glyphOf(value);
  if (text === ' ') return 'space';
  // The isolates keep a right-to-left letter from reordering the sentence around it.
  const isolated = value > DELETE ? `\u2068${text}\u2069` : text;
  return isStandIn ? `U+${value.toString(16).toUpperCase().padStart(4, '0')}` : `“${isolated}”`;
}
