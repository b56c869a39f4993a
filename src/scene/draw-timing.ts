import { operandOrderMatters, type Tile } from '../model';
import { arrivalMark, shortSamples, type TileTiming } from '../run';
import { centreOf, PORT_DISTANCE, shifted, TILE_RADIUS, towards } from './geometry';
import type { Painter } from './painter';
import { drawPills, type Pill } from './pills';

/** Samples are drawn where a running board shows values, so only at cycle 0. */
export function drawTiming(
  painter: Painter,
  tiles: readonly Tile[],
  timingOf: (tile: Tile) => TileTiming | undefined,
  withSamples: boolean,
): void {
  const arrivals: Pill[] = [];
  const firsts: Pill[] = [];
  const marks: Pill[] = [];
  for (const tile of tiles) {
    const timing = timingOf(tile);
    if (!timing) continue;
    const { first, samples, operands, skew, leaksUntil } = timing;
    const centre = centreOf(tile);
    const arrival = arrivalMark(first);
    if (arrival) arrivals.push({ at: shifted(centre, 0, TILE_RADIUS), text: arrival });
    if (samples && withSamples)
      painter.text(shortSamples(samples), shifted(centre, 0, 17), { ink: 'live', size: 10.5, maxWidth: 46 });
    if (leaksUntil ?? skew) marks.push({ at: shifted(centre, 0, -TILE_RADIUS), text: leaksUntil ? 'leak' : `Δ${skew}` });
    const leading = operandOrderMatters(tile) ? operands?.[0]?.[0] : undefined;
    if (leading !== undefined)
      firsts.push({ at: towards(centre, leading, PORT_DISTANCE + 7, leading < 3 ? -15 : 15), text: '1st' });
  }
  drawPills(painter, arrivals, { ink: 'background', text: 'text', size: 9.5 });
  drawPills(painter, firsts, { ink: 'text', text: 'background', size: 8 });
  drawPills(painter, marks, { ink: 'warning', text: 'background', size: 10 });
}
