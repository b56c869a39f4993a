import { cellId, stepsFromOrigin, type Cell } from './hex';
import { SIZE_LIMITS } from './size-limits';

export type Outline = { readonly radius: number } | { readonly width: number; readonly height: number };

export interface Shape {
  /** Without one, the board has no edge. */
  readonly outline?: Outline;
  readonly holes: readonly Cell[];
}

export const EDGELESS: Shape = { holes: [] };

export const withinCoordinateLimit = ({ q, r }: Cell): boolean => Math.max(Math.abs(q), Math.abs(r)) <= SIZE_LIMITS.coordinate;

export function insideOutline(outline: Outline | undefined, cell: Cell): boolean {
  if (!withinCoordinateLimit(cell)) return false;
  if (!outline) return true;
  if ('radius' in outline) return stepsFromOrigin(cell) <= outline.radius;
  const column = cell.q + Math.floor(cell.r / 2);
  return cell.r >= 0 && cell.r < outline.height && column >= 0 && column < outline.width;
}

/** Builds the test for whether a tile may stand on a cell. */
export function cellsOf({ outline, holes }: Shape): (cell: Cell) => boolean {
  const holeIds = new Set(holes.map(cellId));
  return (cell) => insideOutline(outline, cell) && !holeIds.has(cellId(cell));
}
