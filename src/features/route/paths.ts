import TinyQueue from 'tinyqueue';
import { cellId, neighbour, opposite, PORTS, portTowards, sameCell, stepsBetween, type Cell, type Port } from '../../model';

/** A path runs from one cell to another over free cells. Its length is its steps, which is its delay in cycles. */
export interface Course {
  readonly from: Cell;
  readonly to: Cell;
  /** The sides by which it may leave and arrive, the best first. */
  readonly exits: readonly Port[];
  readonly entries: readonly Port[];
  readonly isFree: (cell: Cell) => boolean;
}

/** `none` is proved, and `unknown` means that the search gave up. */
export type Found = readonly Cell[] | 'none' | 'unknown';

/** Keeps a search, which runs as the pointer moves, to about a frame. */
const MOST_STEPS = 12_000;

function isAllowed(course: Course, cell: Cell, port: Port): boolean {
  if (sameCell(cell, course.from) && !course.exits.includes(port)) return false;
  const next = neighbour(cell, port);
  return sameCell(next, course.to) ? course.entries.includes(opposite(port)) : course.isFree(next);
}

export function shortestPath(course: Course): Found {
  const found = searchShortest(course);
  if (found !== 'unknown') return found;
  // On a board with no edge, a walled-in end shows only from the inside.
  const back = searchShortest({ ...course, from: course.to, to: course.from, exits: course.entries, entries: course.exits });
  return typeof back === 'string' ? back : back.toReversed();
}

interface Reached {
  readonly cell: Cell;
  readonly steps: number;
  readonly estimate: number;
  readonly order: number;
  readonly before?: Reached;
}

/** A* search. The steps between two cells on an empty board never overestimate a path, so the first to reach the end is shortest. */
function searchShortest(course: Course): Found {
  const start = { cell: course.from, steps: 0, estimate: 0, order: 0 };
  const queue = new TinyQueue<Reached>([start], (a, b) => a.estimate - b.estimate || b.steps - a.steps || a.order - b.order);
  const done = new Set<number>();
  let order = 0;
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (sameCell(here.cell, course.to)) return trailTo(here);
    if (done.has(cellId(here.cell))) continue;
    done.add(cellId(here.cell));
    if (done.size > MOST_STEPS) return 'unknown';
    for (const port of here === start ? course.exits : PORTS) {
      const cell = neighbour(here.cell, port);
      const steps = here.steps + 1;
      if (done.has(cellId(cell)) || !isAllowed(course, here.cell, port)) continue;
      queue.push({ cell, steps, estimate: steps + stepsBetween(cell, course.to), order: ++order, before: here });
    }
  }
  return 'none';
}

function trailTo(end: Reached): Cell[] {
  const trail = [];
  for (let at: Reached | undefined = end; at; at = at.before) trail.push(at.cell);
  return trail.reverse();
}

/** A path of exactly this length, as close to a given, shorter one as can be. */
export function pathOfLength(course: Course, length: number, shorter: readonly Cell[]): Found {
  return bentTo(course, length, shorter) ?? searchExact(course, length);
}

/** Any step can become two by way of a cell that touches both of its ends. The middle bends first, which spares the ports. */
function bentTo(course: Course, length: number, shorter: readonly Cell[]): Cell[] | undefined {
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
  while (path.length <= length) {
    const size = path.length;
    for (let index = size - 3; index > 0 && path.length <= length; index--) bendAt(index);
    if (path.length === size && !bendAt(0) && !bendAt(size - 2)) return undefined;
  }
  return path;
}

/** Depth-first search, which drops a path as soon as the end is too far for the steps that are left. */
function searchExact(course: Course, length: number): Found {
  const path = [course.from];
  const taken = new Set<number>();
  let steps = 0;
  function extend(cell: Cell, left: number): boolean {
    if (++steps > MOST_STEPS) return false;
    for (const port of PORTS) {
      const next = neighbour(cell, port);
      const distance = stepsBetween(next, course.to);
      if (distance >= left || (distance === 0) !== (left === 1)) continue;
      if (taken.has(cellId(next)) || !isAllowed(course, cell, port)) continue;
      path.push(next);
      taken.add(cellId(next));
      if (left === 1 || extend(next, left - 1)) return true;
      taken.delete(cellId(next));
      path.pop();
    }
    return false;
  }
  return extend(course.from, length) ? path : steps > MOST_STEPS ? 'unknown' : 'none';
}
