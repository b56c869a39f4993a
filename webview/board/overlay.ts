import { cellId, PORTS, sameCell, type Cell } from '../../src/board/hex';
import { whyNotFree, type Workbench } from '../../src/board/intent';
import { directionOf, newTile, type Tile } from '../../src/board/tile';
import { drawTiles, hexagon } from '../../src/scene/draw-board';
import { portPoint } from '../../src/scene/draw-ports';
import { CELL_RADIUS, centreOf, PORT_DISTANCE, towards } from '../../src/scene/geometry';
import type { Painter } from '../../src/scene/painter';
import { armed, cursor } from '../state';
import { gesture, pointer, targetAt } from './pointer';

const ZOOM_FOR_HANDLES = 0.4;

/** What belongs to editing and not to the board: the cursor, port handles, and the ghost of a tile about to land. */
export function drawOverlay(painter: Painter, bench: Workbench, zoom: number, focused: boolean): void {
  const now = gesture.value;
  const hover = pointer.value && now.kind !== 'panning' ? targetAt(pointer.value) : undefined;
  painter.shapes({ stroke: 'focus', width: Math.max(focused ? 2.5 : 1.5, 1.5 / zoom), dashed: !focused }, (pen) =>
    hexagon(pen, cursor.value, CELL_RADIUS - 1),
  );

  if (now.kind === 'moving') {
    if (hover && !sameCell(hover.cell, now.tile)) drawGhost(painter, bench, { ...now.tile, ...hover.cell }, zoom);
    return;
  }
  if (zoom >= ZOOM_FOR_HANDLES) {
    const selected = bench.grid.get(cellId(cursor.value));
    for (const tile of new Set([selected, hover?.tile])) if (tile && !tile.fixed) drawClosedPorts(painter, tile);
  }
  if (!hover) return;
  const { cell, tile, port } = hover;
  if (tile && port !== undefined) painter.shapes({ stroke: 'focus', width: 2 }, (pen) => pen.circle(portPoint(tile, port), 10));
  else if (armed.value && !whyNotFree(bench, cell)) drawGhost(painter, bench, newTile(cell, armed.value), zoom);
}

/** Numbered as the keys that cycle them. */
function drawClosedPorts(painter: Painter, tile: Tile): void {
  const closed = PORTS.filter((port) => !directionOf(tile, port));
  painter.shapes({ fill: 'background', stroke: 'faint', width: 1 }, (pen) =>
    closed.forEach((port) => pen.circle(portPoint(tile, port), 6)),
  );
  for (const port of closed)
    painter.text(String(port + 1), towards(centreOf(tile), port, PORT_DISTANCE), { ink: 'faint', size: 8, maxWidth: 8 });
}

function drawGhost(painter: Painter, bench: Workbench, tile: Tile & Cell, zoom: number): void {
  if (whyNotFree(bench, tile))
    painter.shapes({ stroke: 'error', width: 2, dashed: true }, (pen) => hexagon(pen, tile, CELL_RADIUS - 3));
  else drawTiles(painter, [tile], zoom, 0.5);
}
