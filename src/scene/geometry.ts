import { minus, PORTS, stepsFromOrigin, type Cell, type Outline, type Port } from '../model';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Lengths are in scene units, which are CSS pixels at a zoom of 1. */
export const CELL_RADIUS = 48;
export const TILE_RADIUS = 37;
const COLUMN_WIDTH = CELL_RADIUS * Math.sqrt(3);
const ROW_HEIGHT = CELL_RADIUS * 1.5;
/** From a tile's centre to the middle of a side, where the port is. */
export const PORT_DISTANCE = (TILE_RADIUS * Math.sqrt(3)) / 2;
/** From a cell's centre to the middle of a side, where one cell's track meets the next. */
export const EDGE_DISTANCE = COLUMN_WIDTH / 2;
/** A press nearer the centre than this is on the tile itself. */
const BODY_RADIUS = 21;
const PORT_REACH = 16;

const unit = (degrees: number): Point => ({ x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) });
export const CORNERS = PORTS.map((port) => unit(60 * port - 90));
export const ORIGIN: Point = { x: 0, y: 0 };
export const SQUARE: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const PORT_UNITS = PORTS.map((port) => unit(60 * port - 60));

export const centreOf = ({ q, r }: Cell): Point => ({ x: COLUMN_WIDTH * (q + r / 2), y: ROW_HEIGHT * r });

/** The point so far out from a centre towards a port, and so far to the side of that line. */
export function towards(centre: Point, port: Port, out: number, aside = 0): Point {
  const { x, y } = PORT_UNITS[port]!;
  return { x: centre.x + x * out - y * aside, y: centre.y + y * out + x * aside };
}

/** Where a port's mark is drawn: just outside the tile's side, clear of what is written on it. */
export const portPoint = (cell: Cell, port: Port): Point => towards(centreOf(cell), port, PORT_DISTANCE + 4);

export const shifted = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });

export const moved = (point: Point, by: Point): Point => shifted(point, by.x, by.y);

export const between = (from: Point, to: Point, share: number): Point =>
  shifted(from, (to.x - from.x) * share, (to.y - from.y) * share);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The nearest centre is in one of the two rows around the point. */
export function cellAt(point: Point): Cell {
  // Adding 0 turns -0 into 0.
  const nearestInRow = (r: number): Cell => ({ q: Math.round(point.x / COLUMN_WIDTH - r / 2) + 0, r: r + 0 });
  const row = Math.floor(point.y / ROW_HEIGHT);
  const above = nearestInRow(row);
  const below = nearestInRow(row + 1);
  return distance(point, centreOf(above)) <= distance(point, centreOf(below)) ? above : below;
}

/** The cells on a straight line after `from`, up to and including `to`. A line can run along edges, so there is one for each side. */
export function linesBetween(from: Cell, to: Cell): Cell[][] {
  const steps = stepsFromOrigin(minus(to, from));
  const pointAt = (step: number): Point => between(centreOf(from), centreOf(to), (step + 1) / steps);
  return [1, -1].map((side) =>
    Array.from({ length: steps }, (_, step) => cellAt(shifted(pointAt(step), 0.1 * side, 0.2 * side))),
  );
}

export function portAt(cell: Cell, point: Point): Port | undefined {
  const centre = centreOf(cell);
  if (distance(point, centre) < BODY_RADIUS) return undefined;
  return PORTS.find((port) => distance(point, towards(centre, port, PORT_DISTANCE)) < PORT_REACH);
}

export function touches(box: Box, cell: Cell): boolean {
  const { x, y } = centreOf(cell);
  return (
    x > box.left - COLUMN_WIDTH && x < box.right + COLUMN_WIDTH && y > box.top - COLUMN_WIDTH && y < box.bottom + COLUMN_WIDTH
  );
}

export function cellsIn(box: Box): Cell[] {
  const cells: Cell[] = [];
  for (let r = Math.floor(box.top / ROW_HEIGHT); r <= Math.ceil(box.bottom / ROW_HEIGHT); r++) {
    for (let q = Math.floor(box.left / COLUMN_WIDTH - r / 2); q <= Math.ceil(box.right / COLUMN_WIDTH - r / 2); q++)
      cells.push({ q, r });
  }
  return cells;
}

export const cellCountIn = (box: Box): number => ((box.right - box.left) * (box.bottom - box.top)) / (COLUMN_WIDTH * ROW_HEIGHT);

export function boxAround(cells: readonly Cell[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of cells.map(centreOf)) {
    box.left = Math.min(box.left, x - COLUMN_WIDTH / 2);
    box.right = Math.max(box.right, x + COLUMN_WIDTH / 2);
    box.top = Math.min(box.top, y - CELL_RADIUS);
    box.bottom = Math.max(box.bottom, y + CELL_RADIUS);
  }
  return box;
}

/** Enough of an outline's cells to span it. */
export function extremesOf(outline: Outline): Cell[] {
  if ('radius' in outline) {
    const { radius } = outline;
    return [
      { q: -radius, r: 0 },
      { q: radius, r: 0 },
      { q: 0, r: -radius },
      { q: 0, r: radius },
    ];
  }
  const { width, height } = outline;
  return [
    { q: 0, r: 0 },
    { q: width - 1, r: Math.min(1, height - 1) },
    { q: -Math.floor((height - 1) / 2), r: height - 1 },
  ];
}

/** A board with no edge, or a vast one, is framed by its tiles and this much room to build in. */
const ROOM = { radius: 2 };
const LARGEST_FRAMED_OUTLINE = 3000;

/** What to show of a board with tiles on these cells. */
export function frameOf(outline: Outline | undefined, cells: readonly Cell[], largest = LARGEST_FRAMED_OUTLINE): Box {
  const whole = outline && boxAround([...extremesOf(outline), ...cells]);
  if (whole && Math.max(whole.right - whole.left, whole.bottom - whole.top) <= largest) return whole;
  if (cells.length === 0) return boxAround(extremesOf(ROOM));
  const { left, top, right, bottom } = boxAround(cells);
  const room = boxAround(extremesOf({ radius: 1 }));
  return {
    left: left + room.left / 1.5,
    top: top + room.top / 1.5,
    right: right + room.right / 1.5,
    bottom: bottom + room.bottom / 1.5,
  };
}

/** For a board that is only looked at. The empty part of one that is over nine cells wide would dwarf its tiles. */
export const closeFrameOf = (outline: Outline | undefined, cells: readonly Cell[]): Box =>
  frameOf(outline, cells, 17 * CELL_RADIUS);
