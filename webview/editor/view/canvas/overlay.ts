import {
  cellId,
  directionOf,
  insideOutline,
  newTile,
  PORTS,
  whyNotFree,
  withChanges,
  type EditableBoard,
  type Tile,
} from '../../../../src/model';
import {
  CELL_RADIUS,
  centreOf,
  drawLinks,
  drawPorts,
  drawTiles,
  portPoint,
  TILE_RADIUS,
  touches,
  ZOOM_FOR,
  type Box,
  type Painter,
} from '../../../../src/scene';
import type { Editor } from '../../model/editor';
import type { Preview } from '../../model/gestures/preview';

/** What lies over the tiles: handles and previews. */
export function drawOverlay(editor: Editor, painter: Painter, box: Box, zoom: number): void {
  const editable = editor.edits.editable.value;
  if (!editable) return;
  const now = editor.gestures.current.value;
  const preview = editor.gestures.preview.value;
  if (preview) return drawPreview(painter, editable, preview, box, zoom);
  if (now.kind === 'boxing') {
    const corners = [now.from, { x: now.to.x, y: now.from.y }, now.to, { x: now.from.x, y: now.to.y }];
    painter.shapes({ fill: 'focus', opacity: 0.08 }, (pen) => pen.polygon(corners));
    return painter.shapes({ stroke: 'focus', width: 1 / zoom }, (pen) => pen.polygon(corners));
  }
  if (now.kind !== 'panning') drawHover(editor, painter, editable, zoom);
}

function drawHover(editor: Editor, painter: Painter, editable: EditableBoard, zoom: number): void {
  const hover = editor.pointer.hovered.value;
  const tool = editor.hand.tool.value;
  if (zoom >= ZOOM_FOR.details && !editor.board.isInsidePart.value) {
    for (const tile of new Set([editable.grid.get(cellId(editor.selection.cursor.value)), hover?.tile]))
      if (tile && !tile.fixed) drawClosedPorts(painter, tile);
  }
  if (!hover) return;
  const { cell, tile, port } = hover;
  if (tile && port !== undefined) painter.shapes({ stroke: 'focus', width: 2 }, (pen) => pen.circle(portPoint(tile, port), 10));
  else if (tool === 'hole') {
    if (!tile && insideOutline(editor.board.view.value?.shape.outline, cell))
      painter.shapes({ stroke: 'text', width: 2, dashed: true }, (pen) => pen.hexagons([cell], CELL_RADIUS - 6));
  } else if (tool && !whyNotFree(editable, cell)) drawTiles(painter, [newTile(cell, tool)], zoom, 0.5);
}

/** Numbered as the keys that cycle them. */
function drawClosedPorts(painter: Painter, tile: Tile): void {
  const closed = PORTS.filter((port) => !directionOf(tile, port));
  painter.shapes({ fill: 'background', stroke: 'faint', width: 1 }, (pen) =>
    closed.forEach((port) => pen.circle(portPoint(tile, port), 6)),
  );
  for (const port of closed) painter.text(String(port + 1), portPoint(tile, port), { ink: 'faint', size: 8, maxWidth: 8 });
}

function drawPreview(
  painter: Painter,
  editable: EditableBoard,
  { changes, path, refused }: Preview,
  box: Box,
  zoom: number,
): void {
  const visible = changes.filter(({ from, to }) => (to && touches(box, to)) || (from && touches(box, from)));
  const tiles = visible.map(({ to }) => to).filter((to) => !!to);
  if (path && refused) {
    const points = path.map(centreOf);
    painter.shapes({ stroke: 'error', width: 8, opacity: 0.4 }, (pen) =>
      points.forEach((point, index) => pen.line(points[index - 1] ?? point, point)),
    );
  } else if (!path) {
    const left = visible.map(({ from }) => from).filter((from) => !!from);
    painter.shapes({ fill: 'background', opacity: 0.7 }, (pen) => pen.hexagons(left, CELL_RADIUS - 2));
  }
  const ghosts = path ? tiles.filter((tile) => !editable.grid.has(cellId(tile))) : tiles;
  // From far off, a dashed outline is too fine to see.
  if (refused && zoom < ZOOM_FOR.signs)
    return painter.shapes({ fill: 'error', opacity: 0.7 }, (pen) => pen.hexagons(ghosts, TILE_RADIUS));
  drawTiles(painter, ghosts, zoom, 0.7);
  if (refused) return painter.shapes({ stroke: 'error', width: 2, dashed: true }, (pen) => pen.hexagons(ghosts, CELL_RADIUS - 4));
  if (zoom < ZOOM_FOR.ports) return;
  const after = withChanges(editable, changes);
  const wired = path ? path.flatMap((cell) => after.grid.get(cellId(cell)) ?? []) : tiles;
  drawLinks(painter, after, wired);
  drawPorts(painter, after, wired);
}
