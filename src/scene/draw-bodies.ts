import { groupedBy } from '../base';
import { CATALOG, isPlainWire, type Tile } from '../model';
import { ZOOM_FOR } from './detail';
import { centreOf, EDGE_DISTANCE, TILE_RADIUS, towards } from './geometry';
import type { Painter } from './painter';
import type { Figure } from './tracks';

const byCategory = (tiles: readonly Tile[]) => groupedBy(tiles, ({ type }) => CATALOG[type].category);

/** The hexagons. Wire has none, but a part that is only wire keeps a faint one, and any fixed tile its outer line. */
export function drawBodies(painter: Painter, figures: readonly Figure[], zoom: number, opacity = 1): void {
  const solid = figures.filter(({ track }) => !track).map(({ tile }) => tile);
  const parts = figures.filter(({ track }) => track?.lanes).map(({ tile }) => tile);
  painter.shapes({ fill: 'custom', opacity: 0.1 * opacity }, (pen) => pen.hexagons(parts, TILE_RADIUS));
  if (zoom < ZOOM_FOR.signs) {
    for (const [category, group] of byCategory(solid))
      painter.shapes({ fill: category, opacity: 0.7 * opacity }, (pen) => pen.hexagons(group, TILE_RADIUS));
    return;
  }
  painter.shapes({ fill: 'background', opacity }, (pen) => pen.hexagons(solid, TILE_RADIUS));
  for (const [category, group] of byCategory(solid)) {
    painter.shapes({ fill: category, opacity: 0.2 * opacity }, (pen) => pen.hexagons(group, TILE_RADIUS));
    painter.shapes({ stroke: category, width: Math.max(2.5, 0.99 / zoom), opacity }, (pen) => pen.hexagons(group, TILE_RADIUS));
  }
  for (const [category, group] of byCategory(figures.map(({ tile }) => tile).filter(({ fixed }) => fixed)))
    painter.shapes({ stroke: category, width: 1, opacity }, (pen) => pen.hexagons(group, TILE_RADIUS + 5));
}

/** From far off, a tile is a patch of colour, and wire a thin straight line. */
export function drawFarOff(painter: Painter, tiles: readonly Tile[], zoom: number, opacity = 1): void {
  const isLine = (tile: Tile): boolean => tile.in.length > 0 && tile.out.length > 0 && isPlainWire(tile);
  painter.shapes({ stroke: 'track', width: 0.99 / zoom, opacity }, (pen) => {
    for (const tile of tiles) {
      if (!isLine(tile)) continue;
      const centre = centreOf(tile);
      const start = towards(centre, tile.in[0]!, EDGE_DISTANCE);
      for (const port of tile.out) pen.line(start, towards(centre, port, EDGE_DISTANCE));
    }
  });
  for (const [category, group] of byCategory(tiles.filter((tile) => !isLine(tile))))
    painter.shapes({ fill: category, opacity: 0.7 * opacity }, (pen) => pen.hexagons(group, TILE_RADIUS));
}
