import { distance, middleOf, turnedAbout, vectorDifference, type Vector } from './vector';

export const ROLL_DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** By their letter in an ID. `angle` is the one between two faces. */
export const SOLIDS = {
  t: { title: 'Tetrahedron', faces: 4, angle: Math.acos(1 / 3) },
  c: { title: 'Cube', faces: 6, angle: Math.PI / 2 },
  o: { title: 'Octahedron', faces: 8, angle: Math.acos(-1 / 3) },
  i: { title: 'Icosahedron', faces: 20, angle: Math.acos(-Math.sqrt(5) / 3) },
};

export type Solid = keyof typeof SOLIDS;
export type Polygon = readonly Vector[];

export const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The shapes of a cell about its middle: clockwise corners, and the direction that crosses the edge after each. */
const SHAPES = {
  square: {
    corners: [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
    exits: ['up', 'right', 'down', 'left'],
  },
  peak: {
    corners: [
      [0, (-2 * ROW_HEIGHT) / 3],
      [0.5, ROW_HEIGHT / 3],
      [-0.5, ROW_HEIGHT / 3],
    ],
    exits: ['right', 'down', 'left'],
  },
  valley: {
    corners: [
      [0, (2 * ROW_HEIGHT) / 3],
      [-0.5, -ROW_HEIGHT / 3],
      [0.5, -ROW_HEIGHT / 3],
    ],
    exits: ['left', 'up', 'right'],
  },
} as const;

export type Shape = keyof typeof SHAPES;

export interface Roll {
  /** The edge that stays on the ground. */
  readonly hinge: readonly [Vector, Vector];
  /** From the middle of the cell to that of the next. */
  readonly step: Vector;
  /** For each face of the pose after the roll, the face of this pose that it was. */
  readonly sources: readonly number[];
}

/** A solid as it stands on a cell of some shape. Face 0 is on the ground, and face 1 is next to it. */
export interface Pose {
  readonly faces: readonly Polygon[];
  /** By the place of their direction in ROLL_DIRECTIONS. */
  readonly rolls: readonly (Roll | undefined)[];
}

const isNear = (one: Vector, other: Vector): boolean => distance(one, other) < 1e-6;

const edgeOf = (face: Polygon, corner: number): [Vector, Vector] => [face[corner]!, face[(corner + 1) % face.length]!];

/** Folds the solid up from its bottom face. */
function facesOn(solid: Solid, shape: Shape): Polygon[] {
  const faces: Polygon[] = [SHAPES[shape].corners.map(([x, y]) => [x, y, 0])];
  for (const face of faces) {
    for (let corner = 0; corner < face.length; corner++) {
      const next = face.map((point) => turnedAbout(point, ...edgeOf(face, corner), SOLIDS[solid].angle)).reverse();
      if (!faces.some((other) => isNear(middleOf(other), middleOf(next)))) faces.push(next);
    }
  }
  return faces;
}

/** Where a point of the solid is, part of the way through a roll. */
export const pointDuringRoll = (solid: Solid, point: Vector, hinge: Roll['hinge'], progress: number): Vector =>
  turnedAbout(point, ...hinge, (Math.PI - SOLIDS[solid].angle) * progress);

function findPose(solid: Solid, shape: Shape): Pose {
  const faces = facesOn(solid, shape);
  const landed = facesOn(solid, ({ square: 'square', peak: 'valley', valley: 'peak' } as const)[shape]).map(middleOf);
  const rolls = ROLL_DIRECTIONS.map((direction) => {
    const corner = SHAPES[shape].exits.findIndex((exit) => exit === direction);
    if (corner < 0) return undefined;
    const hinge = edgeOf(faces[0]!, corner);
    const [x, y] = middleOf(hinge);
    const step: Vector = [2 * x, 2 * y, 0];
    const moved = faces.map((face) => vectorDifference(pointDuringRoll(solid, middleOf(face), hinge, 1), step));
    return { hinge, step, sources: landed.map((middle) => moved.findIndex((other) => isNear(middle, other))) };
  });
  return { faces, rolls };
}

const poses: Record<string, Pose> = {};

export const poseOf = (solid: Solid, shape: Shape): Pose => (poses[solid + shape] ??= findPose(solid, shape));
