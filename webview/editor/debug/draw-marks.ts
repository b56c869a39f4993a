import { computed } from '@preact/signals';
import { cellId, neighbour, type Cell } from '../../../src/model';
import type { BreakpointView } from '../../../src/protocol';
import { samePath, type Path } from '../../../src/run';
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
} from '../../../src/scene';
import { frame, marks } from '../state';
import { inside } from './inside';
import { explanation } from './why';

const DIAMOND = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const CORNER = { upperRight: 1, lowerLeft: 4, upperLeft: 5 };

/** The cell on the board in view that a tile stands on, or lies inside. */
const cellInView = (path: Path): Cell | undefined =>
  samePath(path.slice(0, inside.value.length), inside.value) ? path[inside.value.length] : undefined;

const ownCell = (path: Path): Cell[] => (path.length === inside.value.length + 1 ? [cellInView(path) ?? []].flat() : []);

/** The tiles and links of the explanation that are in view. `valid` is true of one that has a value in any of its steps. */
const lit = computed(() => {
  const steps = explanation.value;
  if (!steps) return undefined;
  const cells = new Map<number, { cell: Cell; valid: boolean }>();
  const links = new Map<string, { ends: readonly [Point, Point]; valid: boolean }>();
  for (const { path, value, causes } of steps) {
    const cell = cellInView(path);
    if (cell) cells.set(cellId(cell), { cell, valid: value !== null || !!cells.get(cellId(cell))?.valid });
    for (const { step, link } of causes) {
      const [reader] = link ? ownCell(link.path) : [];
      if (!link || !reader) continue;
      const key = `${cellId(reader)} ${link.port}`;
      const ends = [centreOf(reader), centreOf(neighbour(reader, link.port))] as const;
      links.set(key, { ends, valid: steps[step]?.value !== null || !!links.get(key)?.valid });
    }
  }
  return { cells, links: [...links.values()] };
});

const hitCell = computed(() => frame.value?.hit?.cell);

/** Goes under the tiles. The way of a missing value is dashed. */
export function drawCauses(painter: Painter, zoom: number): void {
  const { cells, links = [] } = lit.value ?? {};
  for (const valid of [false, true]) {
    const width = Math.max(valid ? 5 : 2, 1 / zoom);
    const alike = [...(cells?.values() ?? [])].filter((each) => each.valid === valid).map(({ cell }) => cell);
    painter.shapes({ stroke: 'cause', width, dashed: !valid }, (pen) => pen.hexagons(alike, TILE_RADIUS + 4));
    painter.shapes({ stroke: 'cause', width: 20, opacity: valid ? 0.75 : 0.25 }, (pen) =>
      links.forEach(({ ends, valid: own }) => own === valid && pen.line(...ends)),
    );
  }
  const cell = hitCell.value;
  if (cell) painter.shapes({ fill: 'cause', opacity: 0.7 }, (pen) => pen.hexagons([cell], CELL_RADIUS - 1));
}

/** Goes over the tiles. The shapes are those of VS Code's own margin. */
export function drawMarks(painter: Painter, scene: Scene, box: Box, zoom: number): void {
  const cells = lit.value?.cells;
  if (cells) {
    const others = tilesIn(scene, box).filter((tile) => !cells.has(cellId(tile)));
    painter.shapes({ fill: 'background', opacity: 0.55 }, (pen) => pen.hexagons(others, TILE_RADIUS + 5));
  }
  const size = Math.max(7, 3 / zoom);
  const corner = (cell: Cell, which: number): Point =>
    shifted(centreOf(cell), CORNERS[which]!.x * TILE_RADIUS, CORNERS[which]!.y * TILE_RADIUS);
  const { breakpoints, watches, pins } = marks.value;
  const styleOf = ({ enabled, fault }: BreakpointView): Style =>
    enabled && !fault ? { fill: 'breakpoint', stroke: 'background' } : { fill: 'background', stroke: 'faint', width: 2 };

  for (const [id, breakpoint] of breakpoints) {
    const tile = scene.grid.get(id);
    if (!tile) continue;
    const at = corner(tile, CORNER.upperLeft);
    painter.shapes(styleOf(breakpoint), (pen) =>
      breakpoint.logMessage ? pen.polygon(DIAMOND, at, 1.25 * size) : pen.circle(at, size),
    );
    if ((breakpoint.condition || breakpoint.hitCondition) && zoom >= ZOOM_FOR.notes)
      painter.text('=', at, {
        ink: breakpoint.enabled && !breakpoint.fault ? 'background' : 'faint',
        size: 12,
        bold: true,
        maxWidth: 10,
      });
  }
  painter.shapes({ fill: 'breakpoint', stroke: 'background' }, (pen) =>
    watches.flatMap(({ path }) => ownCell(path)).forEach((cell) => pen.polygon(CORNERS, corner(cell, CORNER.lowerLeft), size)),
  );
  if (zoom < ZOOM_FOR.notes) return;
  const pinned = pins.flatMap((pin) => ('path' in pin ? ownCell(pin.path) : [])).map((cell) => corner(cell, CORNER.upperRight));
  painter.shapes({ fill: 'live', stroke: 'background' }, (pen) => pinned.forEach((at) => pen.circle(at, size)));
  for (const at of pinned) painter.text('~', at, { ink: 'liveText', size: 14, bold: true, maxWidth: 10 });
}
