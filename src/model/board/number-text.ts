import { grouped, quoted } from '../../base';
import type { PropertyKind } from './properties';
import { isInteger, valueText } from './value';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const DIGITS_ALONE = /^([-+]?\d+|0x[\da-f]+|0o[0-7]+)$/i;

export const NA_WORD = /^(#?n\/?a|\.?nan|null|~|)$/i;

export const commaAdvice = (written: string): string =>
  `${quoted(written)} has a comma in it. Write decimals with a point (1.5), and thousands without a separator (1500).`;

/** Reads a number as a file or a text field holds it. A string result says what is wrong. */
export function parseNumber(written: string): number | string {
  const text = written.trim().replace(/^−/, '-');
  const digitsAlone = DIGITS_ALONE.test(text);
  if (!digitsAlone && !DECIMAL.test(text)) {
    if (/^[-+]?\d[\d.]*,[\d.,]+$/.test(text)) return commaAdvice(text);
    return text ? `${quoted(text)} is not a number.` : 'A number is missing here.';
  }
  const value = Number(text) + 0;
  if (digitsAlone && !isInteger(value)) {
    return `${quoted(text)} is too large to be exact: Integers end at ±${grouped(Number.MAX_SAFE_INTEGER)}. For a Float, write an exponent, as in 1e20.`;
  }
  return Number.isFinite(value) ? value : `${quoted(text)} is too large: Floats end near ±1.8e308.`;
}

export function parseInteger(written: string, least = -Infinity, most = Infinity): number | string {
  const value = parseNumber(written);
  if (typeof value === 'string' || (isInteger(value) && value >= least && value <= most)) return value;
  const range =
    most < Infinity ? ` from ${grouped(least)} to ${grouped(most)}` : least > -Infinity ? `, ${grouped(least)} or more` : '';
  return `This must be a whole number${range}, not ${valueText(value)}.`;
}

export function parseNumericProperty(kind: PropertyKind, written: string): number | string {
  return kind === 'number' ? parseNumber(written) : parseInteger(written, kind === 'count' ? 0 : -Infinity);
}
