import { between, type Point } from './geometry';

/** A quadratic Bézier curve. */
export interface Curve {
  readonly from: Point;
  readonly via: Point;
  readonly to: Point;
}

export const straight = (from: Point, to: Point): Curve => ({ from, via: between(from, to, 0.5), to });

/** The curve's blossom, which gives its points and the control points of its pieces. */
const blossom = ({ from, via, to }: Curve, a: number, b: number): Point => between(between(from, via, a), between(via, to, a), b);

export const pointOn = (curve: Curve, share: number): Point => blossom(curve, share, share);

export const pieceOf = (curve: Curve, start: number, end: number): Curve => ({
  from: pointOn(curve, start),
  via: blossom(curve, start, end),
  to: pointOn(curve, end),
});
