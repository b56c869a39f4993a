import { cellId, neighbour, opposite, PORTS, portTowards, sameCell, type Cell, type Port } from '../../model';

/** What a wire is to join, and where it may run. */
export interface Course {
  readonly from: Cell;
  readonly to: Cell;
  /** The sides by which it may leave and arrive, the best first. */
  readonly exits: readonly Port[];
  readonly entries: readonly Port[];
  readonly isFree: (cell: Cell) => boolean;
}

function isAllowed(course: Course, cell: Cell, port: Port): boolean {
  if (sameCell(cell, course.from) && !course.exits.includes(port)) return false;
  const next = neighbour(cell, port);
  return sameCell(next, course.to) ? course.entries.includes(opposite(port)) : course.isFree(next);
}

/**
 * Lengthens a path by detours: a step becomes two by way of a cell that touches both its ends. That keeps it close to where
 * it was. The middle is bent first, to leave the ports at the ends as they are.
 */
export function withDetours(course: Course, shorter: readonly Cell[], steps: number): Cell[] | undefined {
  const path = [...shorter];
  const taken = new Set(path.map(cellId));
  function bendAt(index: number): boolean {
    const cell = path[index]!;
    const next = path[index + 1]!;
    for (const port of PORTS) {
      const corner = neighbour(cell, port);
      const onward = portTowards(corner, next);
      if (onward === undefined || taken.has(cellId(corner))) continue;
      if (!isAllowed(course, cell, port) || (sameCell(next, course.to) && !isAllowed(course, corner, onward))) continue;
      taken.add(cellId(corner));
      path.splice(index + 1, 0, corner);
      return true;
    }
    return false;
  }
  while (path.length <= steps) {
    const size = path.length;
    for (let index = size - 3; index > 0 && path.length <= steps; index--) bendAt(index);
    if (path.length === size && !bendAt(0) && !bendAt(size - 2)) return undefined;
  }
  return path;
}
