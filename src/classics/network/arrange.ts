import type { CheckTime } from '../game';
import { hasLoop } from './loops';
import { countNonBlank, joinedTo, opposite, reachedFrom, spareArms, WALL, type Network } from './network';

const ALL_ARMS = 15;

/**
 * Depth-first backtracking that fills the grid cell by cell. It drops a branch that closes a loop, cuts off a tile, or leaves
 * more arms unmet than the tiles have to spare. No solution does any of those, so finding nothing proves that there is none.
 * `choices` gives the tiles that may go on a cell, given those before it. Blank tiles stay where they are.
 */
export function arrange(
  { layout, tiles }: Network,
  choices: (cell: number, placed: readonly number[]) => number[],
  checkTime: CheckTime,
): number[] | undefined {
  const wanted = countNonBlank(tiles);
  const source = tiles.findIndex(Boolean);
  // A cell that is still to be filled might have any arm.
  const grid: number[] = tiles.map((tile) => tile && ALL_ARMS);

  const looseEnds = (cell: number): number => {
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const other = layout.neighbours[4 * cell + direction]!;
      if (other > cell || joinedTo(layout, grid, cell, direction) !== WALL) continue;
      count += ((grid[cell]! >> direction) & 1) + (other === WALL ? 0 : (grid[other]! >> opposite(direction)) & 1);
    }
    return count;
  };
  const closesLoop = (last: number): boolean => hasLoop(layout, grid.slice(0, last + 1));
  const optionsAt = (cell: number, spare: number): { tile: number; spare: number }[] =>
    choices(cell, grid.slice(0, cell))
      .map((tile) => ({ tile: (grid[cell] = tile), spare: spare - looseEnds(cell) }))
      .filter((option) => option.spare >= 0)
      .sort((one, other) => one.spare - other.spare);

  const stack = [optionsAt(0, spareArms(tiles))];
  while (stack.length > 0) {
    checkTime();
    const cell = stack.length - 1;
    const option = stack[cell]!.pop();
    grid[cell] = option?.tile ?? (tiles[cell]! && ALL_ARMS);
    if (!option) stack.pop();
    else if (reachedFrom(layout, grid, source).length < wanted || closesLoop(cell)) continue;
    else if (stack.length === grid.length) return grid;
    else stack.push(optionsAt(cell + 1, option.spare));
  }
  return undefined;
}
