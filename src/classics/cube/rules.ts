import { range, type GridSize } from '../grid';
import { poseOf, ROLL_DIRECTIONS, ROW_HEIGHT, type Pose, type Shape, type Solid } from './solids';
import { vectorSum, type Vector } from './vector';

/** On triangles, `width` and `height` are the lengths of the grid's top and bottom edges. */
export interface CubeParams extends GridSize {
  readonly solid: Solid;
}

export interface Cell {
  readonly middle: Vector;
  readonly pose: Pose;
  /** By direction, the cell that a roll leads to. */
  readonly exits: readonly (number | undefined)[];
}

export interface CubeState {
  readonly solid: Solid;
  readonly cells: readonly Cell[];
  readonly at: number;
  /** For each cell, 1 if it is blue. */
  readonly ground: readonly number[];
  /** For each face, 1 if it is blue. The faces are numbered as in the pose on the present cell. */
  readonly faces: readonly number[];
}

export const countCells = ({ solid, width, height }: CubeParams): number =>
  solid === 'c' ? width * height : width ** 2 + height ** 2 + 4 * width * height;

/** In the order of an ID: row by row, and in a row of triangles all that point down before all that point up. */
function placesFor({ solid, width, height }: CubeParams): { middle: Vector; shape: Shape }[] {
  if (solid === 'c')
    return range(width * height).map((cell) => ({ middle: [cell % width, Math.floor(cell / width), 0], shape: 'square' }));
  return range(width + height).flatMap((row) => {
    const valleys = row < height ? width + row : width + 2 * height - row;
    const centred = (shape: Shape, count: number, depth: number): { middle: Vector; shape: Shape }[] =>
      range(count).map((place) => ({ middle: [place - (count - 1) / 2, (row + depth) * ROW_HEIGHT, 0], shape }));
    return [...centred('valley', valleys, 1 / 3), ...centred('peak', valleys + (row < height ? 1 : -1), 2 / 3)];
  });
}

export function cellsFor(params: CubeParams): Cell[] {
  const places = placesFor(params);
  const keyOf = ([x, y]: Vector): string => `${Math.round(2 * x)} ${Math.round((3 * y) / ROW_HEIGHT)}`;
  const numbers = new Map(places.map(({ middle }, cell) => [keyOf(middle), cell]));
  return places.map(({ middle, shape }) => {
    const pose = poseOf(params.solid, shape);
    return { middle, pose, exits: pose.rolls.map((roll) => roll && numbers.get(keyOf(vectorSum(middle, roll.step)))) };
  });
}

export const rollDirectionOf = (move: string): number => ROLL_DIRECTIONS.findIndex((direction) => direction === move);

export function play(state: CubeState, move: string): CubeState | undefined {
  const { pose, exits } = state.cells[state.at]!;
  const at = exits[rollDirectionOf(move)];
  if (at === undefined) return undefined;
  const faces = pose.rolls[rollDirectionOf(move)]!.sources.map((source) => state.faces[source]!);
  return { ...state, at, ground: state.ground.with(at, faces[0]!), faces: faces.with(0, state.ground[at]!) };
}

export const isSolved = ({ faces }: CubeState): boolean => !faces.includes(0);
