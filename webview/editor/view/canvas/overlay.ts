import {
  cellId,
  directionOf,
  insideOutline,
  newTile,
  PORTS,
  whyNotFree,
  withChanges,
  type EditableBoard,
  type Flow,
  type Tile,
} from '../../../../src/model';
import {
  CELL_RADIUS,
  centreOf,
  drawGhosts,
  isTrack,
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
  const flow = editor.scenes.flow.value;
  if (!flow) return;
  const now = editor.gestures.current.value;
  const preview = editor.gestures.preview.value;
  const editable = preview && editor.edits.editable.value;
  if (editable) return drawPreview(painter, editable, flow, preview, box, zoom);
  if (now.kind === 'boxing') {
    const corners = [now.from, { x: now.to.x, y: now.from.y }, now.to, { x: now.from.x, y: now.to.y }];
    painter.shapes({ fill: 'focus', opacity: 0.08 }, (pen) => pen.polygon(corners));
    return painter.shapes({ stroke: 'focus', width: 1 / zoom }, (pen) => pen.polygon(corners));
  }
  if (now.kind !== 'panning') drawHover(editor, painter, flow, zoom);
}

function drawHover(editor: Editor, painter: Painter, flow: Flow, zoom: number): void {
  const hover = editor.pointer.hovered.value;
  const tool = editor.hand.tool.value;
  if (zoom >= ZOOM_FOR.details && !editor.board.isInsidePart.value) {
    for (const tile of new Set([flow.grid.get(cellId(editor.selection.cursor.value)), hover?.tile])) {
      if (!tile) continue;
      // Wire shows the tile that it is, with all six sides.
      if (isTrack(flow, tile)) painter.shapes({ stroke: 'faint', width: 1 }, (pen) => pen.hexagons([tile], TILE_RADIUS));
      if (!tile.fixed) drawClosedPorts(painter, tile);
    }
  }
  if (!hover) return;
  const { cell, tile, port } = hover;
  if (tile && port !== undefined) painter.shapes({ stroke: 'focus', width: 2 }, (pen) => pen.circle(portPoint(tile, port), 10));
  else if (tool === 'hole') {
    if (!tile && insideOutline(editor.board.view.value?.shape.outline, cell))
      painter.shapes({ stroke: 'text', width: 2, dashed: true }, (pen) => pen.hexagons([cell], CELL_RADIUS - 6));
  } else if (tool) {
    const editable = editor.edits.editable.value;
    if (editable && !whyNotFree(editable, cell)) drawGhosts(painter, flow, [newTile(cell, tool)], zoom, 0.5);
  }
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
  { parts }: Flow,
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
    painter.shapes({ fill: 'background', opacity: 0.8 }, (pen) => pen.hexagons(left, CELL_RADIUS));
  }
  const ghosts = path ? tiles.filter((tile) => !editable.grid.has(cellId(tile))) : tiles;
  // From far off, a dashed outline is too fine to see.
  if (refused && zoom < ZOOM_FOR.signs)
    return painter.shapes({ fill: 'error', opacity: 0.7 }, (pen) => pen.hexagons(ghosts, TILE_RADIUS));
  const after = { grid: withChanges(editable, changes).grid, parts };
  if (refused) {
    drawGhosts(painter, after, ghosts, zoom, 0.7);
    return painter.shapes({ stroke: 'error', width: 2, dashed: true }, (pen) => pen.hexagons(ghosts, CELL_RADIUS - 4));
  }
  // A tile that the change links anew may turn from a body into a track, so its cell is wiped first.
  painter.shapes({ fill: 'background', opacity: 0.85 }, (pen) => pen.hexagons(tiles, CELL_RADIUS - 2));
  painter.shapes({ fill: 'focus', opacity: 0.15 }, (pen) => pen.hexagons(ghosts, CELL_RADIUS - 2));
  drawGhosts(painter, after, tiles, zoom, 0.8);
}
