import type { Port } from '../model';
import { CORNERS, EDGE_DISTANCE, shifted, TILE_RADIUS, towards, type Point } from './geometry';

// Where a badge may go, best place first.

export const CORNER = { top: 0, upperRight: 1, lowerRight: 2, bottom: 3, lowerLeft: 4, upperLeft: 5 } as const;
export type Corner = keyof typeof CORNER;

const TURNS = [0, 1, 5, 2, 4, 3];

export function onCorner(centre: Point, corner: number, further = 0): Point {
  const { x, y } = CORNERS[corner % CORNERS.length]!;
  return shifted(centre, x * (TILE_RADIUS + further), y * (TILE_RADIUS + further));
}

/** On this corner of a tile or just beyond it, and then on the others. */
export const onCorners = (centre: Point, corner: Corner): Point[] =>
  TURNS.flatMap((turn) => [0, 5, 10].map((further) => onCorner(centre, CORNER[corner] + turn, further)));

const ASIDE = [12, -12, 16, -16, 20, -20];

/** On either side of the link at a port, as near to its own tile as can be. */
export const besideLink = (centre: Point, port: Port): Point[] =>
  [-8, -4, 0].flatMap((out) => ASIDE.map((aside) => towards(centre, port, EDGE_DISTANCE + out, aside)));

export const onLink = (centre: Point, port: Port): Point[] => [
  ...[0, -4, 4].map((out) => towards(centre, port, EDGE_DISTANCE + out)),
  ...besideLink(centre, port),
];

/** Above or below a point, by each of these distances. */
export const around = (point: Point, ...distances: number[]): Point[] =>
  distances.flatMap((distance) => [shifted(point, 0, -distance), shifted(point, 0, distance)]);
