/** x runs right and y down the page, as on the grid. z is the height above it. */
export type Vector = readonly [x: number, y: number, z: number];

export const vectorSum = (one: Vector, other: Vector, times = 1): Vector => [
  one[0] + other[0] * times,
  one[1] + other[1] * times,
  one[2] + other[2] * times,
];

export const vectorDifference = (one: Vector, other: Vector): Vector => vectorSum(one, other, -1);

export const dotProduct = (one: Vector, other: Vector): number => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

export const crossProduct = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

export const middleOf = (points: readonly Vector[]): Vector =>
  points.reduce((total, point) => vectorSum(total, point, 1 / points.length), [0, 0, 0]);

export const distance = (one: Vector, other: Vector): number => Math.hypot(...vectorDifference(one, other));

/** Turns a point about the line from `from` to `to`, which are one unit apart. */
export function turnedAbout(point: Vector, from: Vector, to: Vector, angle: number): Vector {
  const axis = vectorDifference(to, from);
  const offset = vectorDifference(point, from);
  const foot = vectorSum(from, axis, dotProduct(axis, offset));
  return vectorSum(vectorSum(foot, vectorDifference(point, foot), Math.cos(angle)), crossProduct(axis, offset), Math.sin(angle));
}
