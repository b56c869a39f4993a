/** x runs right and y down the page, as on the grid. z is the height above it. */
export type Vector = readonly [x: number, y: number, z: number];

export const plus = (one: Vector, other: Vector, times = 1): Vector => [
  one[0] + other[0] * times,
  one[1] + other[1] * times,
  one[2] + other[2] * times,
];

export const minus = (one: Vector, other: Vector): Vector => plus(one, other, -1);

export const dot = (one: Vector, other: Vector): number => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

export const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

export const middleOf = (points: readonly Vector[]): Vector =>
  points.reduce((total, point) => plus(total, point, 1 / points.length), [0, 0, 0]);

export const distance = (one: Vector, other: Vector): number => Math.hypot(...minus(one, other));

/** Turns a point about the line from `from` to `to`, which are one unit apart. */
export function turnedAbout(point: Vector, from: Vector, to: Vector, angle: number): Vector {
  const axis = minus(to, from);
  const offset = minus(point, from);
  const foot = plus(from, axis, dot(axis, offset));
  return plus(plus(foot, minus(point, foot), Math.cos(angle)), cross(axis, offset), Math.sin(angle));
}
