import { grouped } from '../../base';
import { unsolvable, type CheckTime } from '../game';
import { range, sum, type Box } from '../grid';
import { allOptions, deduce } from './deduction';
import { boxMove, playRectangles, type Clues, type RectanglesState } from './rules';

/**
 * Backtracking over the deduction. Where that stalls, the first unsettled clue either has its first box or one of the others,
 * and both cases are tried, so no solution is missed.
 */
function findBoxes(grid: Clues, checkTime: CheckTime): Box[] {
  const { clues } = grid;
  if (sum(clues) !== clues.length)
    throw unsolvable(`its numbers add up to ${grouped(sum(clues))}, but it has ${grouped(clues.length)} squares`);
  const numbered = range(clues.length).filter((cell) => clues[cell]);
  const untried = [allOptions(grid, numbered)];
  for (let options = untried.pop(); options; options = untried.pop()) {
    checkTime();
    const settled = deduce(grid, options);
    if (!settled) continue;
    const clue = options.findIndex((boxes) => boxes.length > 1);
    if (clue < 0) return settled.map((each) => options[each]![0]!);
    untried.push(options.with(clue, options[clue]!.slice(1)), options.with(clue, options[clue]!.slice(0, 1)));
  }
  throw unsolvable('no rectangles fit its numbers');
}

export function solve(start: RectanglesState, checkTime: CheckTime): string[] {
  let state = start;
  // A rectangle may be there already, or be closed by its neighbours.
  return findBoxes(start, checkTime).flatMap((box) => {
    const move = boxMove('draw', box);
    const next = playRectangles(state, move);
    state = next ?? state;
    return next ? move : [];
  });
}
