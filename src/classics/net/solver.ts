import { unsolvable, type CheckTime } from '../game';
import { isSingleBit, lowestBit, range } from '../grid';
import { arrange } from '../network/arrange';
import { spareArms, turned, type Network } from '../network/network';
import { writeCell } from '../notation';
import { Deduction } from './deduction';
import { TURNS, type NetState } from './rules';

/**
 * Backtracking over the deduction. Where that stalls, it guesses a turn for the first undecided cell, and stacks the opposite
 * guess for later, so no solution is missed. A guess is a cell and the set of tiles to which it is narrowed. To go back, it
 * deduces from the start with the stacked guesses, so nothing needs undoing.
 */
function findTree(network: Network, checkTime: CheckTime): Deduction | undefined {
  const untried: (readonly [number, number])[][] = [[]];
  for (let guesses = untried.pop(); guesses; guesses = untried.pop()) {
    checkTime();
    const deduction = new Deduction(network);
    for (const [cell, allowed] of guesses) deduction.narrow(cell, allowed);
    while (deduction.run()) {
      if (deduction.isComplete) return deduction;
      const cell = deduction.options.findIndex((options) => !isSingleBit(options));
      const guess = 1 << lowestBit(deduction.options[cell]!);
      untried.push([...guesses, [cell, ~guess]]);
      guesses.push([cell, guess]);
      deduction.narrow(cell, guess);
    }
  }
  return undefined;
}

export function solve(state: NetState, checkTime: CheckTime): string[] {
  const { layout, tiles, locked } = state;
  const spare = spareArms(tiles);
  if (spare < 0) throw unsolvable('its tiles have too few arms to join them all');
  const turnsOf = (cell: number): number[] => range(4).map((quarters) => turned(tiles[cell]!, quarters));
  const tree = spare === 0 ? findTree(state, checkTime) : undefined;
  const goal = spare === 0 ? tree?.options.map(lowestBit) : arrange(state, (cell) => [...new Set(turnsOf(cell))], checkTime);
  if (!goal) throw unsolvable('no way of turning the tiles joins them all without a loop');
  return (tree?.decided ?? range(tiles.length)).flatMap((cell) => {
    const turn = TURNS[turnsOf(cell).indexOf(goal[cell]!) - 1];
    const place = writeCell(layout, cell);
    return turn ? [...(locked.has(cell) ? [`unlock ${place}`] : []), `${turn} ${place}`] : [];
  });
}
