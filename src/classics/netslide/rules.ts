import { centreOf, type Size } from '../grid';
import { reachedFrom, type Layout, type Network } from '../network/network';
import { afterSlides, readSlide, type Torus } from '../sliding/slide';

export const torusOf = ({ width, height }: Size): Torus => ({ width, height, fixedCentre: true });

export const joinsAll = (layout: Layout, tiles: ArrayLike<number>): boolean =>
  reachedFrom(layout, tiles, centreOf(layout)).length === tiles.length;

export function play({ layout, tiles }: Network, move: string): Network | undefined {
  const slide = readSlide(torusOf(layout), move);
  return slide && { layout, tiles: afterSlides(layout, tiles, [slide]) };
}
