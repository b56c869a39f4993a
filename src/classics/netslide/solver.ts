import { unsolvable, type CheckTime } from '../game';
import { centreCellOf, filled, isOdd, range } from '../grid';
import { DOWN, joinedTo, RIGHT, WALL, type Network } from '../network/network';
import { writeSlide } from '../sliding/slide';
import { allowsOddPermutations, searchSlides, separation, slideHome } from '../sliding/solver';
import { findGoal } from './goal';
import { isFinished, torusOf } from './rules';

/** Gives each tile a cell of the goal that wants one like it, nearest pairs first. */
function assignHomes({ layout, tiles }: Network, goal: readonly number[]): number[] {
  const centre = centreCellOf(layout);
  const cells = range(tiles.length).filter((cell) => cell !== centre);
  const pairs = cells.flatMap((cell) =>
    cells.filter((home) => goal[home] === tiles[cell]).map((home) => ({ cell, home, cost: separation(layout, cell, home) })),
  );
  const homes = filled(tiles.length, -1).with(centre, centre);
  const taken = new Set<number>();
  for (const { cell, home } of pairs.sort((one, other) => one.cost - other.cost)) {
    if (homes[cell]! >= 0 || taken.has(home)) continue;
    homes[cell] = home;
    taken.add(home);
  }
  if (!isOdd(homes) || allowsOddPermutations(layout)) return homes;
  const twins = pairs.find(({ cell, home }) => homes[cell] !== home);
  if (!twins) throw unsolvable('no moves bring the tiles to where they would join');
  return homes.with(homes.indexOf(twins.home), homes[twins.cell]!).with(twins.cell, twins.home);
}

/**
 * First tries a beam search for any finished network. Failing that, it finds a network that the tiles can make, gives each
 * tile a home in it, and slides them there as in Sixteen. If the grid allows only even permutations and this one is odd, two
 * equal tiles swap homes, which changes the parity but not the network.
 */
export function solve(network: Network, checkTime: CheckTime): string[] {
  const { layout, tiles } = network;
  const torus = torusOf(layout);
  const missingLinks = (cells: Uint8Array): number => {
    let missing = cells.length - 1;
    for (let cell = 0; cell < cells.length; cell++) {
      if (joinedTo(layout, cells, cell, RIGHT) !== WALL) missing--;
      if (joinedTo(layout, cells, cell, DOWN) !== WALL) missing--;
    }
    return missing > 0 ? missing : Number(!isFinished(layout, cells));
  };
  // Any network will do, so a search for the nearest comes first. On a 3x3 grid it sees every position.
  const nearest = searchSlides(torus, tiles, missingLinks, 24, 2e7);
  const slides = nearest.arrived ? nearest.slides : slideHome(torus, assignHomes(network, findGoal(network, checkTime)));
  return slides.map(writeSlide);
}
