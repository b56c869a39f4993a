import { areaOf, boxBetween, cellsIn, type Box, type GridSize } from '../grid';
import { readMove } from '../notation';

export const LEFT_EDGE = 1;
export const TOP_EDGE = 2;

export interface Clues extends GridSize {
  /** 0 where there is no number. */
  readonly clues: readonly number[];
}

export interface RectanglesState extends Clues {
  /** For each cell, the edges that are drawn on its left and top sides. The border is not among them. */
  readonly edges: Uint8Array;
}

export const boxMove = (verb: 'draw' | 'erase', { left, top, right, bottom }: Box): string =>
  `${verb} ${left},${top} ${right},${bottom}`;

/** Visits each edge on a box's outline or inside it, except on the grid's border. */
function forEachEdge(
  { width, height }: GridSize,
  box: Box,
  visit: (cell: number, side: number, onOutline: boolean) => void,
): void {
  const { left, top, right, bottom } = box;
  for (let y = top; y <= bottom && y < height; y++) {
    for (let x = left; x <= right && x < width; x++) {
      if (x > 0 && y < bottom) visit(y * width + x, LEFT_EDGE, x === left || x === right);
      if (y > 0 && x < right) visit(y * width + x, TOP_EDGE, y === top || y === bottom);
    }
  }
}

/** `draw` outlines a box and empties it. `erase` empties a box, or removes a line. */
export function playRectangles(state: RectanglesState, move: string): RectanglesState | undefined {
  const [verb, x = 0, y = 0, endX = 0, endY = 0] = readMove(move, { draw: 4, erase: 4 });
  const box = boxBetween({ x, y }, { x: endX, y: endY });
  if (!verb || box.right > state.width || box.bottom > state.height) return undefined;
  const edges = state.edges.slice();
  let changed = false;
  forEachEdge(state, box, (cell, side, onOutline) => {
    if (verb === 'erase' && onOutline && areaOf(box) > 0) return;
    edges[cell] = verb === 'draw' && onOutline ? edges[cell]! | side : edges[cell]! & ~side;
    changed ||= edges[cell] !== state.edges[cell];
  });
  return changed ? { ...state, edges } : undefined;
}

/** The rectangles that are outlined, have no edge inside, and hold one number, which is their area. */
export function finishedBoxes(state: RectanglesState): Box[] {
  const { width, height, edges, clues } = state;
  return clues.flatMap((clue, cell) => {
    if (!clue) return [];
    const x = cell % width;
    const y = Math.floor(cell / width);
    const box = { left: x, top: y, right: x + 1, bottom: y + 1 };
    while (box.left > 0 && !(edges[y * width + box.left]! & LEFT_EDGE)) box.left--;
    while (box.right < width && !(edges[y * width + box.right]! & LEFT_EDGE)) box.right++;
    while (box.top > 0 && !(edges[box.top * width + x]! & TOP_EDGE)) box.top--;
    while (box.bottom < height && !(edges[box.bottom * width + x]! & TOP_EDGE)) box.bottom++;
    let finished = areaOf(box) === clue && cellsIn(state, box).every((other) => other === cell || !clues[other]);
    if (finished) forEachEdge(state, box, (at, side, onOutline) => (finished &&= onOutline === !!(edges[at]! & side)));
    return finished ? box : [];
  });
}

export const isSolved = (state: RectanglesState): boolean =>
  finishedBoxes(state).reduce((area, box) => area + areaOf(box), 0) === state.clues.length;
