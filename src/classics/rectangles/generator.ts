import type { CheckTime } from '../game';
import { areaOf, filled, range, type Box, type GridSize } from '../grid';
import type { Random } from '../random';
import { allOptions, deduce } from './deduction';
import { partition } from './partition';
import type { RectanglesState } from './rules';

export interface RectanglesParams extends GridSize {
  readonly expansion: number;
}

/** Where each line of a smaller grid falls, once rows or columns are added at random to reach `length`. */
function stretchedLines(length: number, expansion: number, random: Random): number[] {
  const widths = filled(Math.max(Math.min(2, length), Math.floor(length / (1 + expansion))), 1);
  for (let total = widths.length; total < length; total++) widths[random.below(widths.length)]!++;
  let place = 0;
  return [0, ...widths.map((width) => (place += width))];
}

function stretchedPartition({ width, height, expansion }: RectanglesParams, random: Random): Box[] {
  const xs = stretchedLines(width, expansion, random);
  const ys = stretchedLines(height, expansion, random);
  const boxes = partition({ width: xs.length - 1, height: ys.length - 1 }, random);
  return boxes.map(({ left, top, right, bottom }) => ({
    left: xs[left]!,
    top: ys[top]!,
    right: xs[right]!,
    bottom: ys[bottom]!,
  }));
}

/**
 * Generate and repair: cuts the grid into random rectangles and puts each one's area on a random square of it. Numbers that
 * deduction cannot settle move to another square of their rectangle, and after too many rounds the grid is cut anew. A puzzle
 * that deduction finishes has exactly one solution.
 */
export function generate(params: RectanglesParams, random: Random, checkTime: CheckTime): RectanglesState {
  const { width, height } = params;
  const cellIn = ({ left, top, right, bottom }: Box): number =>
    (top + random.below(bottom - top)) * width + left + random.below(right - left);
  for (;;) {
    const boxes = stretchedPartition(params, random);
    const cells = boxes.map(cellIn);
    for (let round = 0; boxes.length > 1 && round < 10 + boxes.length; round++) {
      const grid = { width, height, clues: filled(width * height, 0) };
      cells.forEach((cell, clue) => (grid.clues[cell] = areaOf(boxes[clue]!)));
      const options = allOptions(grid, cells);
      if (deduce(grid, options)?.length === boxes.length) return { ...grid, edges: new Uint8Array(width * height) };
      checkTime();
      for (const clue of range(boxes.length)) if (options[clue]!.length > 1) cells[clue] = cellIn(boxes[clue]!);
    }
  }
}
