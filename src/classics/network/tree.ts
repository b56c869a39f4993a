import { centreCellOf, countBits, filled } from '../grid';
import type { Random } from '../random';
import { DOWN, layoutOf, opposite, RIGHT, WALL, type NetworkLayout } from './network';

/** Makes or breaks the link between a cell and its neighbour. */
export function toggleLink({ neighbours }: NetworkLayout, tiles: number[], cell: number, direction: number): void {
  tiles[cell]! ^= 1 << direction;
  tiles[neighbours[4 * cell + direction]!]! ^= 1 << opposite(direction);
}

/**
 * Randomised Prim's algorithm: grows a tree from the centre, each time by a random link from the tree to a cell outside it,
 * so no loop can form.
 */
export function growTree(layout: NetworkLayout, random: Random, mostArms = 3): number[] {
  const { neighbours } = layout;
  const tiles = filled(layout.width * layout.height, 0);
  const frontier: number[] = [];
  const offer = (cell: number): void => {
    for (let side = 4 * cell; side < 4 * cell + 4; side++)
      if (neighbours[side] !== WALL && !tiles[neighbours[side]!]) frontier.push(side);
  };
  offer(centreCellOf(layout));
  while (frontier.length > 0) {
    const place = random.below(frontier.length);
    const side = frontier[place]!;
    frontier[place] = frontier[frontier.length - 1]!;
    frontier.pop();
    if (tiles[neighbours[side]!] || countBits(tiles[side >> 2]!) === mostArms) continue;
    toggleLink(layout, tiles, side >> 2, side & 3);
    offer(neighbours[side]!);
  }
  return tiles;
}

/** The way through a tree between two cells, as `4 * cell + direction` for each step. */
export function pathInTree({ neighbours }: NetworkLayout, tiles: readonly number[], from: number, to: number): number[] {
  // Breadth first from the far end, since the path is usually short. In a tree it is enough never to turn back.
  const steps = [4 * to];
  const earlier = [-1];
  for (let index = 0; index < steps.length; index++) {
    const cell = steps[index]! >> 2;
    if (cell === from) {
      const path: number[] = [];
      for (let at = index; at > 0; at = earlier[at]!) path.push(steps[at]!);
      return path;
    }
    const onward = index === 0 ? tiles[cell]! : tiles[cell]! & ~(1 << (steps[index]! & 3));
    for (let direction = 0; direction < 4; direction++) {
      if (!(onward & (1 << direction))) continue;
      steps.push(4 * neighbours[4 * cell + direction]! + opposite(direction));
      earlier.push(index);
    }
  }
  return [];
}

/**
 * Puts barriers on a share of the sides that the tree does not cross. Call it after all other random draws, so that a larger
 * share only adds barriers to the same puzzle.
 */
export function withBarriers(layout: NetworkLayout, tree: readonly number[], share: number, random: Random): NetworkLayout {
  if (share === 0) return layout;
  const unused = tree.flatMap((tile, cell) =>
    [RIGHT, DOWN].flatMap((way) => (tile & (1 << way) || layout.neighbours[4 * cell + way] === WALL ? [] : 4 * cell + way)),
  );
  const barriers = filled(tree.length, 0);
  for (const side of random.shuffle(unused).slice(0, Math.floor(share * unused.length))) barriers[side >> 2]! |= 1 << (side & 3);
  return layoutOf(layout, barriers);
}
