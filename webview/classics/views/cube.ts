import {
  crossProduct,
  dotProduct,
  pointDuringRoll,
  ROLL_DIRECTIONS,
  rollDirectionOf,
  sum,
  vectorDifference,
  vectorSum,
  type CubeState,
  type Point,
  type Vector,
} from '../../../src/classics';
import { widened, type Brush } from './brush';
import type { Frame, View, ViewContext } from './view';

/** Points from the grid to the eye. */
const SIGHT: Vector = [0.25, 0.35, 1];
const LIGHT: Vector = [-0.35, -0.25, 0.9];

const projected = ([x, y, z]: Vector): Point => ({ x: x - SIGHT[0] * z, y: y - SIGHT[1] * z });

/** By their place on the numeric keypad. */
const KEYPAD = [
  ['1', 'End', -1, 1],
  ['2', 'ArrowDown', 0, 1],
  ['3', 'PageDown', 1, 1],
  ['4', 'ArrowLeft', -1, 0],
  ['6', 'ArrowRight', 1, 0],
  ['7', 'Home', -1, -1],
  ['8', 'ArrowUp', 0, -1],
  ['9', 'PageUp', 1, -1],
] as const;

/** A bare face is white whatever the theme, and each face is darker the more it is turned from the light. */
function faceColour(isBlue: boolean, normal: Vector): `#${string}` {
  const brightness = 0.72 + (0.28 * dotProduct(normal, LIGHT)) / Math.hypot(...normal);
  const channels = (isBlue ? [56, 140, 255] : [250, 250, 250]).map((channel) => Math.round(channel * brightness));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function drawSolid(brush: Brush, { before, move, state, progress }: Frame<CubeState>): void {
  const { solid, cells, at, faces } = progress < 1 ? before : state;
  const { middle, pose } = cells[at]!;
  const hinge = progress < 1 ? pose.rolls[rollDirectionOf(move)]?.hinge : undefined;
  pose.faces.forEach((face, index) => {
    const corners = face.map((corner) => vectorSum(middle, hinge ? pointDuringRoll(solid, corner, hinge, progress) : corner));
    const normal = crossProduct(vectorDifference(corners[2]!, corners[0]!), vectorDifference(corners[1]!, corners[0]!));
    if (dotProduct(normal, SIGHT) > 0)
      brush.polygon(corners.map(projected), faceColour(faces[index] === 1, normal), 1, '#202020');
  });
}

export function cubeView(context: ViewContext<CubeState>): View<CubeState> {
  const { cells, solid } = context.state;
  const extent = cells.flatMap(({ middle, pose }) => pose.faces.flat().map((corner) => projected(vectorSum(middle, corner))));
  const farthest = (pick: typeof Math.min, axis: keyof Point): number =>
    extent.reduce((most, point) => pick(most, point[axis]), extent[0]![axis]);
  const here = (): CubeState['cells'][number] => cells[context.state.at]!;
  /** Over the edge that faces most nearly that way, if any does within the angle. */
  const rollTowards = (x: number, y: number, degrees: number): void => {
    const cosines = here().pose.rolls.map((roll) =>
      roll ? dotProduct(roll.step, [x, y, 0]) / Math.hypot(...roll.step) / Math.hypot(x, y) : -1,
    );
    const best = Math.max(...cosines);
    if (best > Math.cos((degrees * Math.PI) / 180)) context.play(ROLL_DIRECTIONS[cosines.indexOf(best)]!);
  };

  return {
    bounds: widened(
      {
        left: farthest(Math.min, 'x'),
        top: farthest(Math.min, 'y'),
        right: farthest(Math.max, 'x'),
        bottom: farthest(Math.max, 'y'),
      },
      0.2,
    ),
    milliseconds: 190,
    help: [
      ['Click', 'Roll towards the pointer'],
      ['Arrows', 'Roll that way'],
      ['7 9 1 3', 'Roll diagonally, on triangles'],
    ],
    draw(brush, frame) {
      const { ground } = frame.progress < 1 ? frame.before : frame.state;
      cells.forEach(({ middle, pose }, cell) => {
        const corners = pose.faces[0]!.map((corner) => projected(vectorSum(middle, corner)));
        brush.polygon(corners, ground[cell] ? '#2f7fe8' : 'text', ground[cell] ? 1 : 0.05, 'wire');
      });
      drawSolid(brush, frame);
    },
    press: ({ x, y }) => void rollTowards(x - here().middle[0], y - here().middle[1], 90),
    key({ key }) {
      const [, , x, y] = KEYPAD.find(([digit, name]) => key === digit || key === name) ?? [];
      if (x === undefined) return false;
      // A diagonal is 45° from an edge's direction on both grids, but on squares it is as near to two.
      rollTowards(x, y, solid === 'c' ? 44 : 46);
      return true;
    },
    spot: () => ({ x: here().middle[0] - 0.5, y: here().middle[1] - 0.5 }),
    describe: () =>
      here()
        .exits.flatMap((cell, direction) =>
          cell === undefined ? [] : `${ROLL_DIRECTIONS[direction]} is ${context.state.ground[cell] ? 'blue' : 'bare'}`,
        )
        .join(', '),
    tally: () => `${sum(context.state.faces)} of ${context.state.faces.length} faces blue`,
  };
}
