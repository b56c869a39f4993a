import TinyQueue from 'tinyqueue';
import { cellId, neighbour, opposite, PORTS, portTowards, sameCell, stepsBetween, type Cell, type Port } from '../../model';

/** A path runs from one cell to another over free cells. Its length is its steps, which is its delay in cycles. */
export interface PathRequest {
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

function isAllowed(request: PathRequest, cell: Cell, port: Port): boolean {
  if (sameCell(cell, request.from) && !request.exits.includes(port)) return false;
  const next = neighbour(cell, port);
  return sameCell(next, request.to) ? request.entries.includes(opposite(port)) : request.isFree(next);
}

export function shortestPath(request: PathRequest): Found {
  const found = searchShortest(request);
  if (found !== 'unknown') return found;
  // On a board with no edge, a search for a walled-in end never runs out of cells. Searching back from that end does.
  const back = searchShortest({ ...request, from: request.to, to: request.from, exits: request.entries, entries: request.exits });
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
function searchShortest(request: PathRequest): Found {
  const start = { cell: request.from, steps: 0, estimate: 0, order: 0 };
  const queue = new TinyQueue<Reached>([start], (a, b) => a.estimate - b.estimate || b.steps - a.steps || a.order - b.order);
  const done = new Set<number>();
  let order = 0;
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (sameCell(here.cell, request.to)) return trailTo(here);
    if (done.has(cellId(here.cell))) continue;
    done.add(cellId(here.cell));
    if (done.size > MOST_STEPS) return 'unknown';
    for (const port of here === start ? request.exits : PORTS) {
      const cell = neighbour(here.cell, port);
      const steps = here.steps + 1;
      if (done.has(cellId(cell)) || !isAllowed(request, here.cell, port)) continue;
      queue.push({ cell, steps, estimate: steps + stepsBetween(cell, request.to), order: ++order, before: here });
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
export function pathOfLength(request: PathRequest, length: number, shorter: readonly Cell[]): Found {
  return bentTo(request, length, shorter) ?? searchExact(request, length);
}

/**
 * Lengthens a path by detours: a step becomes two by way of a cell that touches both its ends. The middle is bent first, to
 * leave the ports at the ends as they are.
 */
function bentTo(request: PathRequest, length: number, shorter: readonly Cell[]): Cell[] | undefined {
  const path = [...shorter];
  const taken = new Set(path.map(cellId));
  function bendAt(index: number): boolean {
    const cell = path[index]!;
    const next = path[index + 1]!;
    for (const port of PORTS) {
      const corner = neighbour(cell, port);
      const onward = portTowards(corner, next);
      if (onward === undefined || taken.has(cellId(corner))) continue;
      if (!isAllowed(request, cell, port) || (sameCell(next, request.to) && !isAllowed(request, corner, onward))) continue;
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
function searchExact(request: PathRequest, length: number): Found {
  const path = [request.from];
  const taken = new Set<number>();
  let steps = 0;
  function extend(cell: Cell, left: number): boolean {
    if (++steps > MOST_STEPS) return false;
    for (const port of PORTS) {
      const next = neighbour(cell, port);
      const distance = stepsBetween(next, request.to);
      if (distance >= left || (distance === 0) !== (left === 1)) continue;
      if (taken.has(cellId(next)) || !isAllowed(request, cell, port)) continue;
      path.push(next);
      taken.add(cellId(next));
      if (left === 1 || extend(next, left - 1)) return true;
      taken.delete(cellId(next));
      path.pop();
    }
    return false;
  }
  return extend(request.from, length) ? path : steps > MOST_STEPS ? 'unknown' : 'none';
}
