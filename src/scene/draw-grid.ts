import { cellId, gridOf, neighbour, PORTS, type Cell, type Port } from '../model';
import { ZOOM_FOR } from './detail';
import { CELL_RADIUS, cellCountIn, cellsIn, centreOf, CORNERS, shifted, type Box, type Point } from './geometry';
import type { Painter } from './painter';

const MOST_CELLS = 4000;

const turned = (port: Port, steps: number): Port => PORTS[(port + steps + PORTS.length) % PORTS.length]!;

/** Where the side at this port begins, going clockwise. */
const cornerOf = (centre: Point, port: Port): Point =>
  shifted(centre, CORNERS[port]!.x * CELL_RADIUS, CORNERS[port]!.y * CELL_RADIUS);

/** Walks along each edge of a set of cells, keeping them on its right. A hole's edge so winds the other way, and is not filled. */
export function outlinesOf(cells: readonly Cell[]): Point[][] {
  const inside = gridOf(cells);
  const walked = new Set<number>();
  const sideId = (cell: Cell, port: Port): number => cellId(cell) * PORTS.length + port;
  function walkFrom(cell: Cell, port: Port): Point[] {
    const outline: Point[] = [];
    while (!walked.has(sideId(cell, port))) {
      walked.add(sideId(cell, port));
      outline.push(cornerOf(centreOf(cell), port));
      const ahead = inside.get(cellId(neighbour(cell, turned(port, 1))));
      cell = ahead ?? cell;
      port = turned(port, ahead ? -1 : 1);
    }
    return outline;
  }
  // Every edge has a side that faces east.
  const starts = cells.filter((cell) => !inside.has(cellId(neighbour(cell, 1))));
  return starts.map((cell) => walkFrom(cell, 1)).filter((outline) => outline.length > 0);
}

/** Fills the board as one shape, since a hexagon for each cell takes longer to paint than all the tiles. */
export function drawGrid(painter: Painter, isOnBoard: (cell: Cell) => boolean, box: Box, zoom: number): void {
  if (cellCountIn(box) >= MOST_CELLS) return;
  const cells = cellsIn(box).filter(isOnBoard);
  const outlines = outlinesOf(cells);
  painter.shapes({ fill: 'text', opacity: 0.035 }, (pen) => outlines.forEach((outline) => pen.polygon(outline)));
  // A line of less than a pixel is much quicker to paint than a wider one.
  painter.shapes({ stroke: 'grid', width: 0.99 / Math.max(zoom, 0.5) }, (pen) => {
    for (const outline of outlines) pen.polygon(outline);
    if (zoom < ZOOM_FOR.ports) return;
    for (const centre of cells.map(centreOf))
      for (const port of [0, 1, 2] as const) pen.line(cornerOf(centre, port), cornerOf(centre, turned(port, 1)));
  });
}
