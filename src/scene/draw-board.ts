import { CATALOG, cellId, linkedTile, NA, type Cell, type Tile } from '../model';
import { drawFace } from './draw-face';
import { drawPortStreams, drawPortValues } from './draw-part-ports';
import { drawPhase } from './draw-phase';
import { carriesValue, drawLinks, drawPorts } from './draw-ports';
import { drawTiming } from './draw-timing';
import {
  between,
  CELL_RADIUS,
  cellCountIn,
  cellsIn,
  centreOf,
  shifted,
  TILE_RADIUS,
  touches,
  type Box,
  type Point,
} from './geometry';
import { shortValue } from './labels';
import { drawNoteCards, drawNotePins } from './note-cards';
import type { Painter, Pen } from './painter';
import { drawPastValues, drawPills, drawValues, VALUE_PILL } from './pills';
import type { Scene } from './scene';

/** Below these zooms a detail is too small to see, and there are too many of it to draw. */
export const ZOOM_FOR = { links: 0.15, ports: 0.3, signs: 0.22, details: 0.45 };
const MOST_CELLS = 4000;
const CATEGORIES = [...new Set(Object.values(CATALOG).map(({ category }) => category))];
const PADLOCK_BODY = [
  { x: -4, y: -1.5 },
  { x: 4, y: -1.5 },
  { x: 4, y: 4.5 },
  { x: -4, y: 4.5 },
];

/** Draws what lies in the box. */
export function drawBoard(painter: Painter, scene: Scene, box: Box, zoom: number): void {
  if (cellCountIn(box) < MOST_CELLS) {
    const cells = cellsIn(box).filter(scene.isOnBoard);
    painter.shapes({ fill: 'text', opacity: 0.035 }, (pen) => pen.hexagons(cells, CELL_RADIUS));
    painter.shapes({ stroke: 'grid', width: 1 / Math.max(zoom, 0.5) }, (pen) => pen.hexagons(cells, CELL_RADIUS));
  }
  drawNoteCards(painter, scene.notes, box, zoom >= ZOOM_FOR.details);
  const tiles = tilesIn(scene, box);
  // A tile's new value is not on its links until it is published.
  const wiring = scene.phase?.name === 'execute' ? { grid: scene.grid } : scene;
  if (zoom >= ZOOM_FOR.links) drawLinks(painter, wiring, tiles);
  drawTiles(painter, tiles, zoom);
  if (zoom >= ZOOM_FOR.ports) drawPorts(painter, wiring, tiles);
  if (zoom >= ZOOM_FOR.details) {
    drawPortStreams(painter, tiles);
    drawNotePins(painter, scene.notes, box);
    drawPadlocks(painter, tiles);
    if (scene.timingOf) drawTiming(painter, tiles, scene.timingOf, !scene.valueOn);
    if (scene.lastWrites?.size) drawPastValues(painter, tiles, scene);
    if (scene.phase) drawPhase(painter, tiles, scene);
    else if (scene.valueOn) drawValues(painter, tiles, scene.valueOn);
    if (!scene.phase && scene.valueOn) drawPortValues(painter, tiles, scene.valueOn);
  }
  drawFaults(painter, scene, [...tiles, ...scene.unreadable], zoom);
}

export function drawTiles(painter: Painter, tiles: readonly Tile[], zoom: number, opacity = 1): void {
  const byCategory = CATEGORIES.map(
    (category) => [category, tiles.filter((tile) => CATALOG[tile.type].category === category)] as const,
  );
  const bodies =
    (group: readonly Tile[], radius = TILE_RADIUS) =>
    (pen: Pen) =>
      pen.hexagons(group, radius);
  if (zoom < ZOOM_FOR.signs) {
    for (const [category, group] of byCategory) painter.shapes({ fill: category, opacity: 0.6 * opacity }, bodies(group));
    return;
  }

  painter.shapes({ fill: 'background', opacity }, bodies(tiles));
  for (const [category, group] of byCategory) {
    painter.shapes({ fill: category, opacity: 0.16 * opacity }, bodies(group));
    painter.shapes({ stroke: category, width: 2, opacity }, bodies(group));
    painter.shapes(
      { stroke: category, width: 1, opacity },
      bodies(
        group.filter((tile) => tile.fixed),
        TILE_RADIUS + 4.5,
      ),
    );
  }
  for (const tile of tiles) drawFace(painter, tile, zoom >= ZOOM_FOR.details);
}

export function tilesIn(scene: Scene, box: Box): Tile[] {
  return [...scene.grid.values()].filter((tile) => touches(box, tile));
}

function drawPadlocks(painter: Painter, tiles: readonly Tile[]): void {
  const places = tiles.filter(({ fixed }) => fixed).map((tile) => shifted(centreOf(tile), 0, 1 - TILE_RADIUS));
  painter.shapes({ fill: 'background' }, (pen) => places.forEach((at) => pen.circle(at, 8)));
  painter.shapes({ stroke: 'text', width: 1.3 }, (pen) => places.forEach((at) => pen.circle(shifted(at, 0, -2), 2.6)));
  painter.shapes({ fill: 'text' }, (pen) => places.forEach((at) => pen.polygon(PADLOCK_BODY, at)));
}

/** Each value of a scene, part of the way along each link that carries it. */
export function drawGliding(painter: Painter, scene: Scene, box: Box, progress: number): void {
  const pills = tilesIn(scene, box).flatMap((tile) =>
    tile.out.flatMap((port) => {
      const reader = carriesValue(scene, tile, port) && linkedTile(scene.grid, tile, port);
      return reader
        ? {
            at: between(centreOf(tile), centreOf(reader), 0.2 + 0.6 * progress),
            text: shortValue(scene.valueOn?.(tile, port) ?? NA),
          }
        : [];
    }),
  );
  drawPills(painter, pills, VALUE_PILL);
}

function drawFaults(painter: Painter, scene: Scene, cells: readonly Cell[], zoom: number): void {
  for (const cell of scene.unreadable) painter.text('?', centreOf(cell), { ink: 'error', size: 23, bold: true, maxWidth: 44 });
  if (scene.faults.size === 0) return;
  const atFault = cells.filter((cell) => scene.faults.get(cellId(cell)) === 'error');
  const badge = (cell: Cell): Point => shifted(centreOf(cell), 0, -TILE_RADIUS + 1);
  painter.shapes({ stroke: 'error', width: Math.max(3, 1.5 / zoom) }, (pen) => pen.hexagons(atFault, TILE_RADIUS));
  if (zoom < ZOOM_FOR.ports) return;
  painter.shapes({ fill: 'error' }, (pen) => atFault.forEach((cell) => pen.circle(badge(cell), 8)));
  for (const cell of atFault) painter.text('!', badge(cell), { ink: 'background', size: 12, bold: true, maxWidth: 12 });
}
