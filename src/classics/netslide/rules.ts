import { centreOf, type Size } from '../grid';
import { isTree } from '../network/loops';
import type { Layout, Network } from '../network/network';
import { afterSlides, readSlide, type Torus } from '../sliding/slide';

export const torusOf = ({ width, height }: Size): Torus => ({ width, height, fixedCentre: true });

export const isFinished = (layout: Layout, tiles: ArrayLike<number>): boolean =>
  isTree(layout, tiles, centreOf(layout), tiles.length);

export function play({ layout, tiles }: Network, move: string): Network | undefined {
  const slide = readSlide(torusOf(layout), move);
  return slide && { layout, tiles: afterSlides(layout, tiles, [slide]) };
}
