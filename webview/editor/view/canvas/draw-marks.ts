import { cellId, type Cell } from '../../../../src/model';
import type { BreakpointView } from '../../../../src/protocol';
import {
  CELL_RADIUS,
  centreOf,
  CORNERS,
  shifted,
  TILE_RADIUS,
  tilesIn,
  ZOOM_FOR,
  type Box,
  type Painter,
  type Point,
  type Scene,
  type Style,
} from '../../../../src/scene';
import type { Editor } from '../../model/editor';

const DIAMOND = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const CORNER = { upperRight: 1, lowerLeft: 4, upperLeft: 5 };

/** Goes under the tiles: the causes of an explanation, dashed where there was no value, and the breakpoint that was hit. */
export function drawCauses(editor: Editor, painter: Painter, zoom: number): void {
  const { cells, links = [] } = editor.explanation.lit.value ?? {};
  for (const valid of [false, true]) {
    const width = Math.max(valid ? 5 : 2, 1 / zoom);
    const alike = [...(cells?.values() ?? [])].filter((each) => each.valid === valid).map(({ cell }) => cell);
    painter.shapes({ stroke: 'cause', width, dashed: !valid }, (pen) => pen.hexagons(alike, TILE_RADIUS + 4));
    painter.shapes({ stroke: 'cause', width: 20, opacity: valid ? 0.75 : 0.25 }, (pen) =>
      links.filter((link) => link.valid === valid).forEach(({ from, to }) => pen.line(centreOf(from), centreOf(to))),
    );
  }
  const cell = editor.run.hitCell.value;
  if (cell) painter.shapes({ fill: 'cause', opacity: 0.7 }, (pen) => pen.hexagons([cell], CELL_RADIUS - 1));
}

/** Goes over the tiles. The shapes are those of VS Code's own margin. */
export function drawMarks(editor: Editor, painter: Painter, scene: Scene, box: Box, zoom: number): void {
  const cells = editor.explanation.lit.value?.cells;
  if (cells) {
    const others = tilesIn(scene, box).filter((tile) => !cells.has(cellId(tile)));
    painter.shapes({ fill: 'background', opacity: 0.55 }, (pen) => pen.hexagons(others, TILE_RADIUS + 5));
  }
  const size = Math.max(7, 3 / zoom);
  const corner = (cell: Cell, which: number): Point =>
    shifted(centreOf(cell), CORNERS[which]!.x * TILE_RADIUS, CORNERS[which]!.y * TILE_RADIUS);
  const { breakpoints, watches, pins } = editor.run.marks.value;
  const styleOf = ({ enabled, fault }: BreakpointView): Style =>
    enabled && !fault ? { fill: 'breakpoint', stroke: 'background' } : { fill: 'background', stroke: 'faint', width: 2 };

  for (const [id, breakpoint] of breakpoints) {
    const tile = scene.grid.get(id);
    if (!tile) continue;
    const at = corner(tile, CORNER.upperLeft);
    painter.shapes(styleOf(breakpoint), (pen) =>
      breakpoint.logMessage ? pen.polygon(DIAMOND, at, 1.25 * size) : pen.circle(at, size),
    );
    if ((breakpoint.condition || breakpoint.hitCondition) && zoom >= ZOOM_FOR.details)
      painter.text('=', at, {
        ink: breakpoint.enabled && !breakpoint.fault ? 'background' : 'faint',
        size: 12,
        bold: true,
        maxWidth: 10,
      });
  }
  painter.shapes({ fill: 'breakpoint', stroke: 'background' }, (pen) =>
    watches
      .flatMap(({ path }) => editor.board.ownCell(path) ?? [])
      .forEach((cell) => pen.polygon(CORNERS, corner(cell, CORNER.lowerLeft), size)),
  );
  if (zoom < ZOOM_FOR.details) return;
  const pinned = pins
    .flatMap((pin) => ('path' in pin ? (editor.board.ownCell(pin.path) ?? []) : []))
    .map((cell) => corner(cell, CORNER.upperRight));
  painter.shapes({ fill: 'live', stroke: 'background' }, (pen) => pinned.forEach((at) => pen.circle(at, size)));
  for (const at of pinned) painter.text('~', at, { ink: 'liveText', size: 14, bold: true, maxWidth: 10 });
}
