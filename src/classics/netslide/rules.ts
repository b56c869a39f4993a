import { centreCellOf, type GridSize } from '../grid';
import { isTree } from '../network/loops';
import type { Network, NetworkLayout } from '../network/network';
import { afterSlides, readSlide, type Torus } from '../sliding/slide';

export const torusOf = ({ width, height }: GridSize): Torus => ({ width, height, fixedCentre: true });

export const isFinished = (layout: NetworkLayout, tiles: ArrayLike<number>): boolean =>
  isTree(layout, tiles, centreCellOf(layout), tiles.length);

export function play({ layout, tiles }: Network, move: string): Network | undefined {
  const slide = readSlide(torusOf(layout), move);
  return slide && { layout, tiles: afterSlides(layout, tiles, [slide]) };
}
