import { GameError, type CheckTime } from '../game';
import { countBits, isSingleBit } from '../grid';
import { layoutOf, turned, WALL, type NetworkLayout, type NetworkParams } from '../network/network';
import { growTree, pathInTree, toggleLink, withBarriers } from '../network/tree';
import type { Random } from '../random';
import { Deduction } from './deduction';
import { isSolved, type NetState } from './rules';

export interface NetParams extends NetworkParams {
  readonly mayBeAmbiguous: boolean;
}

const UNDECIDED_CELLS_PER_CHANGE = 5;
const ROUNDS_PER_TREE = 100;

/** Swings one arm of a tile to another neighbour, so that the network is still a tree. */
function rewire(layout: NetworkLayout, tree: number[], cell: number, random: Random): void {
  for (let tries = 0, direction = random.below(4); tries < 4; tries++, direction = (direction + 1) & 3) {
    const other = layout.neighbours[4 * cell + direction]!;
    if (other === WALL || tree[cell]! & (1 << direction) || countBits(tree[other]!) === 3) continue;
    toggleLink(layout, tree, cell, pathInTree(layout, tree, cell, other)[0]! & 3);
    return toggleLink(layout, tree, cell, direction);
  }
}

/**
 * Generate and repair: grows a random spanning tree and runs the deduction on it. Where cells stay undecided it rewires a few
 * of them and tries again, which is much quicker than starting afresh. A tree that deduction finishes has exactly one
 * solution, and needs no guess.
 */
function unambiguousTree(layout: NetworkLayout, random: Random, checkTime: CheckTime): number[] {
  for (;;) {
    const tiles = growTree(layout, random);
    for (let round = 0; round < ROUNDS_PER_TREE; round++) {
      const deduction = new Deduction({ layout, tiles });
      deduction.run();
      if (deduction.isComplete) return tiles;
      checkTime();
      const undecided: number[] = [];
      deduction.options.forEach((options, cell) => {
        if (!isSingleBit(options)) undecided.push(cell);
      });
      const changes = Math.min(undecided.length / UNDECIDED_CELLS_PER_CHANGE, Math.sqrt(undecided.length));
      for (let change = 0; change < changes; change++) rewire(layout, tiles, random.pick(undecided), random);
    }
  }
}

export function generate(params: NetParams, random: Random, checkTime: CheckTime): NetState {
  const layout = layoutOf(params);
  // Two tiles that touch on both sides can be linked on either.
  const alwaysAmbiguous = params.wraps && (params.width === 2 || params.height === 2);
  if (alwaysAmbiguous && !params.mayBeAmbiguous)
    throw new GameError('A wrapping grid with a side of 2 never has exactly one solution. Choose another size.');
  const tree = alwaysAmbiguous ? growTree(layout, random) : unambiguousTree(layout, random, checkTime);
  let tiles: number[];
  do tiles = tree.map((tile) => turned(tile, random.below(4)));
  while (isSolved({ layout, tiles }));
  return { layout: withBarriers(layout, tree, params.barrierShare, random), tiles, locked: new Set() };
}
