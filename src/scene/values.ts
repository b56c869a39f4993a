import { cellId, isValid, NA, propertyOf, type Port, type Tile } from '../model';
import type { LastWrite } from '../run';
import { extentOf, type Badge, type Extent, type Look, type PlacedBadge } from './badges';
import { legibleSize, ZOOM_FOR } from './detail';
import { moved, shifted, type Point } from './geometry';
import { shortValue } from './labels';
import type { Scene } from './scene';
import { figureOf, legOf, type Figure } from './tracks';

/** Room that is kept for a value, so that no other badge has to move when one comes. */
export interface Slot extends Extent {
  readonly figure: Figure;
  /** For the value on one out port of a custom tile. */
  readonly port?: Port;
  readonly at: Point;
}

export const LIVE: Look = { fill: 'live', text: 'liveText' };
const PAST: Look = { fill: 'background', text: 'faint', light: true };
const WIDEST = { tile: 46, port: 36 };

export const valueBadge = (value: number, zoom: number, look = LIVE): Badge => ({
  text: shortValue(value),
  look,
  size: legibleSize(12, zoom, 15),
  widest: WIDEST.tile,
});

export const portSlotExtent = (zoom: number): Extent => ({ width: WIDEST.port, height: legibleSize(9, zoom, 12) + 2 });

/** A constant that never ends has its value on its face already. */
const isEndless = (tile: Tile): boolean => tile.type === 'constant' && propertyOf(tile, 'repeat') === null;

/** A tile's value stands under its sign, and a wire's on its bead. */
export function ownSlot(figure: Figure, zoom: number): Slot | undefined {
  const { tile, track, centre } = figure;
  if (track?.lanes || isEndless(tile)) return undefined;
  const at = track ? moved(track.beads[0]!, centre) : shifted(centre, 0, 19.5);
  return { figure, at, width: WIDEST.tile, height: extentOf(valueBadge(0, zoom)).height };
}

export const lastBeadOf = ({ track, centre }: Figure, port: Port): Point => moved(legOf(track, port).way.to, centre);

/** The out ports whose values the tile's own does not give away. */
export function portsWithValues({ tile, track }: Figure): readonly Port[] {
  return track?.lanes || tile.out.some((port) => tile.portStreams?.[port] !== tile.portStreams?.[tile.out[0]!]) ? tile.out : [];
}

/** What an Out tile shows, dimmed, while it has no value. */
export function pastValueOn({ valueOn, lastWrites }: Pick<Scene, 'valueOn' | 'lastWrites'>, tile: Tile): LastWrite | undefined {
  return tile.type !== 'out' || isValid(valueOn?.(tile) ?? NA) ? undefined : lastWrites?.get(cellId(tile));
}

export function valueIn(
  scene: Scene,
  { figure: { tile, track }, port, at, width, height }: Slot,
  zoom: number,
): PlacedBadge | undefined {
  if (track && scene.isGliding) return undefined;
  // While the tiles observe, they show no values of their own, so every Out tile shows its last.
  const shown = scene.phase?.name === 'observe' ? { lastWrites: scene.lastWrites, valueOn: undefined } : scene;
  const value = shown.valueOn?.(tile, port) ?? NA;
  // As on any tile, a lit link with no value of its own carries the tile's.
  if (port !== undefined && !track && value === shown.valueOn?.(tile)) return undefined;
  if (isValid(value)) return { ...valueBadge(value, zoom), at, size: height - 2, widest: width };
  const past = pastValueOn(shown, tile);
  return past && { ...valueBadge(past.value, zoom, PAST), at };
}

/** Whether a point is on the value that a tile shows as its own. */
export function isOnValue(scene: Scene, tile: Tile, { x, y }: Point, zoom: number): boolean {
  const slot = zoom >= ZOOM_FOR.values ? ownSlot(figureOf(scene, tile), zoom) : undefined;
  const badge = slot && valueIn(scene, slot, zoom);
  if (!badge) return false;
  const { width, height } = extentOf(badge);
  return Math.abs(x - badge.at.x) <= width / 2 && Math.abs(y - badge.at.y) <= height / 2;
}
