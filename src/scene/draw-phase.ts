import { isValid, linkedTile, type Port, type Tile } from '../model';
import { centreOf, CORNERS, PORT_DISTANCE, TILE_RADIUS, towards } from './geometry';
import { shortValue } from './labels';
import type { Painter } from './painter';
import { drawPills, drawValues, VALUE_PILL, type Pill } from './pills';
import type { Scene } from './scene';

const OPERAND_PILL = { ink: 'text', text: 'background', size: 11 } as const;

function onPorts(
  tiles: readonly Tile[],
  direction: 'in' | 'out',
  out: number,
  valueOn: (tile: Tile, port: Port) => number,
): Pill[] {
  return tiles.flatMap((tile) =>
    tile[direction].flatMap((port) => {
      const value = valueOn(tile, port);
      return isValid(value) ? { at: towards(centreOf(tile), port, out), text: shortValue(value) } : [];
    }),
  );
}

/** Values stand at the in ports, then in the tiles that fire, and then on the links that lead on. */
export function drawPhase(painter: Painter, tiles: readonly Tile[], { grid, phase, valueOn }: Scene): void {
  if (!phase || !valueOn) return;
  if (phase.name === 'publish') {
    drawValues(painter, tiles, valueOn);
    const linked = (tile: Tile, port: Port): number => (linkedTile(grid, tile, port) ? valueOn(tile, port) : NaN);
    return drawPills(painter, onPorts(tiles, 'out', PORT_DISTANCE + 9, linked), VALUE_PILL);
  }
  if (phase.name === 'execute') {
    const working = tiles.filter((tile) => phase.fires(tile) && isValid(valueOn(tile)));
    painter.shapes({ stroke: 'live', width: 5 }, (pen) =>
      working.forEach((tile) => pen.polygon(CORNERS, centreOf(tile), TILE_RADIUS)),
    );
  }
  drawPills(painter, onPorts(tiles, 'in', PORT_DISTANCE, phase.observed), phase.name === 'observe' ? VALUE_PILL : OPERAND_PILL);
  if (phase.name === 'execute') drawValues(painter, tiles, valueOn);
}
