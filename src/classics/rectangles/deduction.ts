import { filled, type Box } from '../grid';
import type { Clues } from './rules';

const NOBODY = -1;
const SEVERAL = -2;

/** Every box of the right area around a clue that holds no other clue. */
function boxesAround({ width, height, clues }: Clues, cluesBefore: readonly number[], cell: number): Box[] {
  const x = cell % width;
  const y = Math.floor(cell / width);
  const area = clues[cell]!;
  const boxes: Box[] = [];
  for (let across = 1; across <= width && across <= area; across++) {
    if (area % across) continue;
    const down = area / across;
    for (let top = Math.max(0, y - down + 1); top <= y && top + down <= height; top++) {
      for (let left = Math.max(0, x - across + 1); left <= x && left + across <= width; left++) {
        const upper = top * (width + 1) + left;
        const lower = upper + down * (width + 1);
        const held = cluesBefore[lower + across]! - cluesBefore[lower]! - cluesBefore[upper + across]! + cluesBefore[upper]!;
        if (held === 1) boxes.push({ left, top, right: left + across, bottom: top + down });
      }
    }
  }
  return boxes;
}

/** For each clue's cell, the boxes that it could be in. A summed-area table counts the clues in any box in constant time. */
export function allOptions(grid: Clues, cells: readonly number[]): Box[][] {
  const { width, height, clues } = grid;
  const cluesBefore = filled((width + 1) * (height + 1), 0);
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0, at = y * (width + 1) + 1; x < width; x++, at++)
      cluesBefore[at + width + 1] = cluesBefore[at]! + (inRow += Math.sign(clues[y * width + x]!));
  }
  return cells.map((cell) => boxesAround(grid, cluesBefore, cell));
}

/**
 * Constraint propagation, which narrows the options in place by two rules. A square that lies in all of a clue's boxes
 * belongs to that clue, so other clues lose their boxes over it. A square that only one clue can reach must be in that clue's
 * box. Gives the clues in the order in which they were settled, or undefined if there is a contradiction.
 */
export function deduce({ width, height }: Clues, options: Box[][]): number[] | undefined {
  const owners = filled(width * height, NOBODY);
  const reachers = filled(width * height, NOBODY);
  const settled: number[] = [];

  const isFree = ({ left, top, right, bottom }: Box, clue: number): boolean => {
    for (let y = top; y < bottom; y++) {
      for (let cell = y * width + left; cell < y * width + right; cell++)
        if (owners[cell] !== NOBODY && owners[cell] !== clue) return false;
    }
    return true;
  };
  /** Says whether any square is newly owned. */
  const claim = (boxes: readonly Box[], clue: number): boolean => {
    let left = 0;
    let top = 0;
    let right = width;
    let bottom = height;
    let claimed = false;
    for (const box of boxes) {
      left = Math.max(left, box.left);
      top = Math.max(top, box.top);
      right = Math.min(right, box.right);
      bottom = Math.min(bottom, box.bottom);
    }
    for (let y = top; y < bottom; y++) {
      for (let cell = y * width + left; cell < y * width + right; cell++) {
        claimed ||= owners[cell] === NOBODY;
        owners[cell] = clue;
      }
    }
    return claimed;
  };
  const reach = ({ left, top, right, bottom }: Box, clue: number): void => {
    for (let y = top; y < bottom; y++) {
      for (let cell = y * width + left; cell < y * width + right; cell++)
        reachers[cell] = reachers[cell] === NOBODY || reachers[cell] === clue ? clue : SEVERAL;
    }
  };

  for (let open = options.map((_, clue) => clue), progress = true; progress;) {
    progress = false;
    for (const clue of open) {
      const boxes = (options[clue] = options[clue]!.filter((box) => isFree(box, clue)));
      if (boxes.length === 0) return undefined;
      if (boxes.length === 1) settled.push(clue);
      if (claim(boxes, clue)) progress = true;
    }
    open = open.filter((clue) => options[clue]!.length > 1);
    if (progress) continue;

    reachers.fill(NOBODY);
    for (const clue of open) for (const box of options[clue]!) reach(box, clue);
    for (let cell = 0; cell < owners.length; cell++) {
      const clue = reachers[cell]!;
      if (owners[cell] !== NOBODY || clue === SEVERAL) continue;
      if (clue === NOBODY) return undefined;
      const x = cell % width;
      const y = Math.floor(cell / width);
      options[clue] = options[clue]!.filter((box) => box.left <= x && x < box.right && box.top <= y && y < box.bottom);
      progress = true;
    }
  }
  return settled;
}
