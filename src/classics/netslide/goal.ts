// An ID does not say which network was shuffled, so the solver has to find one that these tiles can make.
import { unsolvable, type CheckTime } from '../game';
import { centreCellOf, filled, range, sum } from '../grid';
import { arrange } from '../network/arrange';
import { DOWN, LEFT, RIGHT, spareArms, UP, WALL, type Network } from '../network/network';
import { growTree, pathInTree, toggleLink } from '../network/tree';
import { Random } from '../random';

const TEMPERATURES = [0.35, 0.5, 0.7];
const STEPS_PER_TEMPERATURE = 2000;

/**
 * Simulated annealing over the grid's spanning trees. A step adds a link and removes another from the loop that this closes,
 * so the result is a tree again. Its misfit counts how far the tree's tiles differ from the puzzle's. A step that lowers the
 * misfit is kept, and one that raises it is kept by chance, which gets the search out of dead ends. At 0 the tree is made of
 * exactly the puzzle's tiles.
 */
function annealTree({ layout, tiles }: Network, steps: number, checkTime: CheckTime): number[] | undefined {
  const random = new Random('goal');
  const centre = centreCellOf(layout);
  const tree = growTree(layout, random, 4);
  if (tree.includes(0)) throw unsolvable('barriers shut off a part of the grid');
  const surplus = filled(16, 0);
  tiles.forEach((tile, cell) => {
    surplus[tile]!--;
    surplus[tree[cell]!]!++;
  });
  const toggle = (side: number): void => {
    const cell = side >> 2;
    const other = layout.neighbours[side]!;
    surplus[tree[cell]!]!--;
    surplus[tree[other]!]!--;
    toggleLink(layout, tree, cell, side & 3);
    surplus[tree[cell]!]!++;
    surplus[tree[other]!]!++;
  };
  const misfit = (): number => surplus.reduce((total, count) => total + Math.abs(count), tree[centre] === tiles[centre] ? 0 : 3);

  let current = misfit();
  for (let step = 0; current > 0; step++) {
    if (step === steps) return undefined;
    if (step % STEPS_PER_TEMPERATURE === 0) checkTime();
    const added = random.below(layout.neighbours.length);
    if (layout.neighbours[added] === WALL || tree[added >> 2]! & (1 << (added & 3))) continue;
    const removed = random.pick(pathInTree(layout, tree, added >> 2, layout.neighbours[added]!));
    toggle(added);
    toggle(removed);
    const temperature = TEMPERATURES[Math.floor(step / STEPS_PER_TEMPERATURE) % TEMPERATURES.length]!;
    const next = misfit();
    if (next <= current || random.fraction() < Math.exp((current - next) / (2 * temperature))) current = next;
    else [added, removed].forEach(toggle);
  }
  return tree;
}

function searchAll(network: Network, checkTime: CheckTime): number[] | undefined {
  const { layout, tiles } = network;
  const centre = centreCellOf(layout);
  const choices = (cell: number, placed: readonly number[]): number[] => {
    if (cell === centre) return [tiles[centre]!];
    const stock = filled(16, 0);
    tiles.forEach((tile, at) => {
      if (at !== centre) stock[tile]!++;
    });
    placed.forEach((tile, at) => {
      if (at !== centre) stock[tile]!--;
    });
    return range(16).filter((tile) => stock[tile]! > 0);
  };
  return arrange(network, choices, checkTime);
}

export function findGoal(network: Network, checkTime: CheckTime): number[] {
  const { tiles } = network;
  const spare = spareArms(tiles);
  const armsTo = (direction: number): number => sum(tiles.map((tile) => (tile >> direction) & 1));
  const pairs = Math.min(armsTo(LEFT), armsTo(RIGHT)) + Math.min(armsTo(UP), armsTo(DOWN));
  if (tiles.includes(0) || pairs < tiles.length - 1)
    throw unsolvable('too few of its arms can face each other to join all the tiles');
  const goal = (spare === 0 && annealTree(network, 2000 * tiles.length ** 2, checkTime)) || searchAll(network, checkTime);
  if (!goal) throw unsolvable('no arrangement of the tiles joins them all without a loop');
  return goal;
}
