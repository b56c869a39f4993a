import { originalOf, type Scalar } from './tree';

const DOUBLE_QUOTED = /\\(?:x\w{2}|u\w{4}|U\w{8}|[^])|\S/g;
const SINGLE_QUOTED = /''|\S/g;
const BLANK_ESCAPE = /^\\[\stnvfr_LP]$/;

/** The UTF-16 units other than white space that a character, or an escape, stands for. */
function unitsOf(written: string): number {
  if (written.length <= 2) return BLANK_ESCAPE.test(written) ? 0 : 1;
  return String.fromCodePoint(Math.min(0x10ffff, parseInt(written.slice(2), 16) || 0)).trim().length;
}

/**
 * Where each character of a scalar's text is written. Folding and indentation change only white space, so the other characters
 * are written in the same order, each as itself or as one escape. White space takes the place of the character before it.
 */
export function sourceOffsets(source: string, scalar: Scalar): number[] {
  const { start, end } = originalOf(scalar);
  const written = source.slice(start, end);
  const style = scalar.plain ? '' : written[0];
  const pattern = style === '"' ? DOUBLE_QUOTED : style === "'" ? SINGLE_QUOTED : /\S/g;
  const lead = style === '|' || style === '>' ? written.search(/[\r\n]|$/) : Number(!scalar.plain);
  const places: number[] = [];
  for (const { 0: piece, index } of written.slice(lead).matchAll(pattern))
    for (let unit = unitsOf(piece); unit > 0; unit--) places.push(start + lead + index);
  let seen = 0;
  return scalar.text.split('').map((character) => places[character.trim() ? seen++ : seen - 1] ?? start);
}
