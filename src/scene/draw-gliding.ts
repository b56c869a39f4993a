import { isValid, linkedTile, NA, opposite, type Port } from '../model';
import { drawBadges, type PlacedBadge } from './badges';
import { pointOn } from './curves';
import { tilesIn } from './draw-board';
import { moved, type Box, type Point } from './geometry';
import type { Painter } from './painter';
import type { Scene } from './scene';
import { figureOf, legOf, type Figure } from './tracks';
import { valueBadge } from './values';

/** From 0 at the cell's edge to 1 where a value rests. */
const alongLeg = ({ track, centre }: Figure, port: Port, share: number): Point =>
  moved(pointOn(legOf(track, port).way, share), centre);

/**
 * The values of one cycle on their way along the tracks, to where they are in the next. Between two bodies there is no
 * room for figures, so a spark passes there.
 */
export function drawGliding(
  painter: Painter,
  [before, after]: readonly [Scene, Scene],
  box: Box,
  zoom: number,
  progress: number,
): void {
  const badges: PlacedBadge[] = [];
  const sparks: Point[] = [];
  for (const tile of tilesIn(before, box)) {
    const sender = figureOf(before, tile);
    for (const { to, curve } of sender.track?.lanes ?? []) {
      const value = after.valueOn?.(tile, to) ?? NA;
      if (isValid(value)) badges.push({ ...valueBadge(value, zoom), at: moved(pointOn(curve, progress), sender.centre) });
    }
    for (const port of tile.out) {
      const value = before.valueOn?.(tile, port) ?? NA;
      const next = isValid(value) && linkedTile(before.grid, tile, port);
      if (!next) continue;
      const reader = figureOf(before, next);
      // A stub is short, and so takes little of the time.
      const edge = !sender.track === !reader.track ? 0.5 : sender.track ? 0.8 : 0.2;
      const at =
        progress < edge
          ? alongLeg(sender, port, 1 - progress / edge)
          : alongLeg(reader, opposite(port), (progress - edge) / (1 - edge));
      if (sender.track ?? reader.track) badges.push({ ...valueBadge(value, zoom), at });
      else sparks.push(at);
    }
  }
  painter.shapes({ fill: 'live' }, (pen) => sparks.forEach((at) => pen.circle(at, 6)));
  drawBadges(painter, badges);
}
