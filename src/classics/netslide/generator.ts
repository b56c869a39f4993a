import type { CheckTime } from '../game';
import { layoutOf, type Network, type NetworkParams } from '../network/network';
import { growTree, withBarriers } from '../network/tree';
import type { Random } from '../random';
import { afterSlides, allSlides, scrambled } from '../sliding/slide';
import { isFinished, torusOf } from './rules';

export interface NetslideParams extends NetworkParams {
  readonly shuffles: number;
}

/** Grows a random spanning tree and scrambles it with legal slides, so undoing those always solves it. */
export function generate(params: NetslideParams, random: Random, checkTime: CheckTime): Network {
  const layout = layoutOf(params);
  const torus = torusOf(params);
  const isSolved = (tiles: number[]): boolean => isFinished(layout, tiles);
  for (;;) {
    checkTime();
    const tree = growTree(layout, random);
    // A few tiny wrapping networks survive every move.
    if (allSlides(torus).every((slide) => isSolved(afterSlides(torus, tree, [slide])))) continue;
    const tiles = scrambled(torus, tree, params.shuffles || 2 * (params.width - 1) * (params.height - 1), random, isSolved);
    return { layout: withBarriers(layout, tree, params.barrierShare, random), tiles };
  }
}
