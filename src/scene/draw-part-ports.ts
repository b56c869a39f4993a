import { DIRECTIONS, isValid, type Port, type Tile } from '../model';
import { centreOf, PORT_DISTANCE, towards } from './geometry';
import { shortValue } from './labels';
import type { Painter } from './painter';
import { drawPills, VALUE_PILL, type Pill } from './pills';
import type { Scene } from './scene';
import { clipped } from './text-fitting';

const LONGEST_STREAM = 6;

/** How far from its link a name stands. Beside a slanting link, a longer one needs more room. */
const clearanceOf = (name: string, port: Port): number => (port % 3 === 1 ? 12 : 12 + 2 * name.length);

/** The stream of each port of a custom tile. It stands on the side of the link that the neighbour's own marks leave free. */
export function drawPortStreams(painter: Painter, tiles: readonly Tile[]): void {
  const names: Pill[] = [];
  for (const tile of tiles) {
    if (!tile.portStreams) continue;
    for (const direction of DIRECTIONS) {
      for (const port of tile[direction]) {
        const text = clipped(tile.portStreams[port] ?? '', LONGEST_STREAM);
        const aside = clearanceOf(text, port) * (port < 3 === (direction === 'out') ? 1 : -1);
        if (text) names.push({ at: towards(centreOf(tile), port, PORT_DISTANCE + 8, aside), text });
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
