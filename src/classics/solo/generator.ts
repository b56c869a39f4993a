import type { CheckTime } from '../game';
import { filled, range } from '../grid';
import type { Random } from '../random';
import { CandidateGrid } from './candidate-grid';
import { housesFor, startWith, type Blocks, type Houses, type SoloState } from './rules';
import { BASIC, deduce, search, TRIVIAL, UNREASONABLE } from './solver';
import { orbits, type Symmetry } from './symmetry';

export interface SoloParams extends Blocks {
  readonly symmetry: Symmetry;
  readonly level: number;
}

/** The most guesses that may go into proving that a clue is not needed. If the proof takes more, the clue stays. */
const MOST_GUESSES = 200;

/** Starts from a regular grid and stirs it with exchanges that keep it valid, so that no size needs a search. */
function fullGrid({ across, down, width: side }: Houses, random: Random): number[] {
  const shuffledLines = (groups: number, each: number): number[] =>
    random.shuffle(range(groups)).flatMap((group) => random.shuffle(range(each)).map((line) => group * each + line));
  const names = random.shuffle(range(side));
  const columns = shuffledLines(across, down);
  const digits: number[] = [];
  for (const y of shuffledLines(down, across))
    for (const x of columns) digits.push(names[((y % across) * down + Math.floor(y / across) + x) % side]! + 1);

  const places = filled(side + 1, 0);
  for (let round = 0; round < side * side; round++) {
    // Two lines through the same blocks trade digits along one cycle of places.
    const isRow = round % 2 === 0;
    const group = isRow ? across : down;
    const along = isRow ? 1 : side;
    const line = random.below(side);
    const one = (line * side) / along;
    const other = ((line - (line % group) + ((line + 1 + random.below(group - 1)) % group)) * side) / along;
    for (let at = 0; at < side * along; at += along) places[digits[one + at]!] = at;
    const first = random.below(side) * along;
    let at = first;
    do {
      const digit = digits[other + at]!;
      digits[other + at] = digits[one + at]!;
      digits[one + at] = digit;
      at = places[digit]!;
    } while (at !== first);
  }
  return digits;
}

/**
 * Digging: starts from a full grid and removes clues in random order, a symmetric group at a time. A group is put back unless
 * the level's techniques can work its digits out from the other clues, so the solution stays unique. At the hardest level a
 * search shows instead that no other digit fits. If the level below also solves the result, it is too easy, and all starts
 * again.
 */
export function generate(params: SoloParams, random: Random, checkTime: CheckTime): SoloState {
  const { level } = params;
  const shape = housesFor(params);
  const grid = new CandidateGrid(shape);
  const groups = orbits(shape.width, params.symmetry);
  for (;;) {
    const solution = fullGrid(shape, random);
    const givens = [...solution];
    // Whether the removed cells follow from the other clues. The puzzle had one solution with them, so it then still has one.
    const follow = (cells: readonly number[]): boolean => {
      grid.start(givens);
      if (level < UNREASONABLE) return deduce(grid, level, cells);
      if (deduce(grid, BASIC, cells)) return true;
      const { emptyCount } = grid;
      let guesses = MOST_GUESSES;
      const mayDiffer = (cell: number): boolean => {
        grid.rewind(emptyCount);
        return !grid.digits[cell] && search(grid, BASIC, () => guesses-- > 0, [cell, 1 << (solution[cell]! - 1)]);
      };
      return !cells.some(mayDiffer) && guesses >= 0;
    };
    for (const cells of random.shuffle(groups)) {
      if (level > BASIC) checkTime();
      for (const cell of cells) givens[cell] = 0;
      if (!follow(cells)) for (const cell of cells) givens[cell] = solution[cell]!;
    }
    grid.start(givens);
    if (level === TRIVIAL || !deduce(grid, level - 1)) return startWith(shape, givens);
    checkTime();
  }
}
