/** A value is a finite double, or NA, which is held as NaN. */
export const NA = NaN;

export const isValid = (value: number): boolean => value === value;

/** Applies the two rules for results: what is not finite is NA, and −0 is 0. */
export const normalised = (result: number): number => (Number.isFinite(result) ? result + 0 : NA);

export const isInteger = (value: number): boolean => Number.isSafeInteger(value);

export const kindOf = (value: number): string => (!isValid(value) ? 'NA' : isInteger(value) ? 'Integer' : 'Float');

/** Large whole Floats get an exponent, since digits alone would read back as an inexact Integer. */
export function valueText(value: number): string {
  if (!isValid(value)) return 'NA';
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/** For an item of a stream, which may have ended before it. */
export const itemText = (value: number | undefined): string => (value === undefined ? 'nothing' : valueText(value));
