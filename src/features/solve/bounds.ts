import { Op } from '../../run';

/** For each step, the range in which a value must lie. */
export interface Bounds {
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** The operations that `invert` can run backwards. */
export const INVERTIBLE: readonly Op[] = [Op.Add, Op.Subtract, Op.Multiply, Op.Min, Op.Max, Op.Less];

/**
 * Runs an operation backwards: from the bounds on its result and the values of one operand, it fills in the bounds on the
 * other. Gives false if no operand would do. With `isWhole` all values are whole numbers, which rules out most products.
 */
export function invert(
  op: Op,
  result: Bounds,
  known: Float64Array,
  isKnownFirst: boolean,
  isWhole: boolean,
  operand: Bounds,
): boolean {
  for (let step = 0; step < operand.least.length; step++) {
    const value = known[step]!;
    let least = result.least[step]!;
    let most = result.most[step]!;
    if (value !== value) {
      // Arithmetic passes a lone operand on, and a comparison gives nothing.
      if (op === Op.Less) return false;
    } else if (op === Op.Add) {
      least -= value;
      most -= value;
    } else if (op === Op.Subtract) {
      const lower = isKnownFirst ? value - most : least + value;
      most = isKnownFirst ? value - least : most + value;
      least = lower;
    } else if (op === Op.Min) {
      if (value < least) return false;
      if (value <= most) most = Infinity;
    } else if (op === Op.Max) {
      if (value > most) return false;
      if (value >= least) least = -Infinity;
    } else if (op === Op.Multiply && value !== 0) {
      const lower = (value > 0 ? least : most) / value;
      const upper = (value > 0 ? most : least) / value;
      least = isWhole ? Math.ceil(lower) : lower;
      most = isWhole ? Math.floor(upper) : upper;
      if (least > most) return false;
    } else {
      const mayBeZero = least <= 0 && most >= 0;
      const mayBeOne = op === Op.Less && least <= 1 && most >= 1;
      if (!mayBeZero && !mayBeOne) return false;
      least = -Infinity;
      most = Infinity;
      if (op === Op.Less && mayBeZero !== mayBeOne) {
        const gap = mayBeOne && isWhole ? 1 : 0;
        if (mayBeOne === isKnownFirst) least = value + gap;
        else most = value - gap;
      }
    }
    operand.least[step] = least;
    operand.most[step] = most;
  }
  return true;
}
