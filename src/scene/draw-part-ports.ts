import { DIRECTIONS, isValid, type Port, type Tile } from '../model';
import { centreOf, PORT_DISTANCE, shifted, towards, type Point } from './geometry';
import { shortValue } from './labels';
import type { Painter } from './painter';
import { drawPills, VALUE_PILL, type Pill } from './pills';
import type { Scene } from './scene';
import { clipped } from './text-fitting';

const LONGEST_STREAM = 6;

/**
 * Beside a level link, a name takes the side that the neighbour's own marks leave free. Beside a slanting one, it keeps away
 * from the tile's top and bottom corners, where the timing marks are.
 */
function placeOf(name: string, tile: Tile, port: Port): Point {
  const centre = centreOf(tile);
  const isEast = port < 3;
  const isLevel = port % 3 === 1;
  if (isLevel) return towards(centre, port, PORT_DISTANCE + 9, isEast === tile.out.includes(port) ? 12 : -12);
  const isUpper = port === 0 || port === 5;
  return shifted(centre, (isEast ? 1 : -1) * (28 + 2 * name.length), isUpper ? -25 : 25);
}

/** The stream of each port of a custom tile. */
export function drawPortStreams(painter: Painter, tiles: readonly Tile[]): void {
  const names: Pill[] = [];
  for (const tile of tiles) {
    if (!tile.portStreams) continue;
    for (const direction of DIRECTIONS) {
      for (const port of tile[direction]) {
        const text = clipped(tile.portStreams[port] ?? '', LONGEST_STREAM);
        if (text) names.push({ at: placeOf(text, tile, port), text });
      }
    }
  }
  drawPills(painter, names, { ink: 'background', text: 'text', size: 8 });
}

/** Each out port of a custom tile may hold another value. */
export function drawPortValues(painter: Painter, tiles: readonly Tile[], valueOn: NonNullable<Scene['valueOn']>): void {
  const pills = tiles
    .filter(({ type }) => type === 'custom')
    .flatMap((tile) =>
      tile.out.flatMap((port) => {
        const value = valueOn(tile, port);
        return isValid(value) ? { at: towards(centreOf(tile), port, PORT_DISTANCE + 9), text: shortValue(value) } : [];
      }),
    );
  drawPills(painter, pills, { ...VALUE_PILL, size: 9 });
}
