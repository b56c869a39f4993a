import { beamSearch } from '../beam';
import { isOdd, pointOf, range, type GridSize } from '../grid';
import { afterSlides, allSlides, canSlide, shift, simplified, type Slide, type Torus } from './slide';

const row = (line: number, by: number): Slide => ({ isRow: true, line, by });
const column = (line: number, by: number): Slide => ({ isRow: false, line, by });
const undone = (slides: readonly Slide[]): Slide[] => slides.map((slide) => ({ ...slide, by: -slide.by })).reverse();

/** Sliding a line of odd length is an even permutation. */
export const allowsOddPermutations = ({ width, height }: GridSize): boolean => width % 2 === 0 || height % 2 === 0;

/** The squared distance between two cells, the short way round. Squaring makes a search bring far tiles home first. */
export function separation(size: GridSize, one: number, other: number): number {
  const from = pointOf(size, one);
  const to = pointOf(size, other);
  const across = Math.abs(from.x - to.x);
  const down = Math.abs(from.y - to.y);
  return Math.min(across, size.width - across) ** 2 + Math.min(down, size.height - down) ** 2;
}

/**
 * Sorts by 3-cycles, which always works. Sliding a column, a row, the column back and the row back (a commutator) rotates
 * three tiles and leaves the rest alone. Two neighbouring cells of the top row, the hands, are in every cycle, and each cycle
 * sends a tile from a hand to its home or picks up a misplaced one. 3-cycles make every even permutation; an odd one is first
 * made even by sliding a line of even length.
 */
function sortByThrees(torus: Torus, start: readonly number[]): Slide[] {
  // The second hand is in the middle column, so that no other cell of the top row is in a column that cannot slide.
  const second = torus.width >> 1;
  const first = second - 1;
  const slides = isOdd(start) ? [torus.width % 2 === 0 ? row(0, 1) : column(0, 1)] : [];
  const homes = afterSlides(torus, start, slides);

  /** Sends the tile of the second hand to the cell, that one to the first hand, and that one to the second. */
  const round = (cell: number): Slide[] => {
    const place = pointOf(torus, cell);
    // The cell is first brought below the top row and into a column that slides, and the first hand above it.
    const x = canSlide(torus, false, place.x) ? place.x : first;
    const y = Math.max(1, place.y);
    const setup = [column(x, y - place.y), row(y, x - place.x), row(0, x - first)];
    return [...setup, column(x, -y), row(0, -1), column(x, y), row(0, 1), ...undone(setup)];
  };
  const isElsewhere = (cell: number): boolean => cell !== first && cell !== second;
  for (;;) {
    const [from, to] = isElsewhere(homes[first]!) ? [first, second] : [second, first];
    const cell = isElsewhere(homes[from]!) ? homes[from]! : homes.findIndex((home, at) => home !== at && isElsewhere(at));
    if (cell < 0) return slides;
    slides.push(...(from === second ? round(cell) : undone(round(cell))));
    [homes[cell], homes[to], homes[from]] = [homes[from]!, homes[cell]!, homes[to]!];
  }
}

/** Searches for slides that bring `distance` to 0. */
export function searchSlides(
  torus: Torus,
  cells: readonly number[],
  distance: (cells: Uint8Array) => number,
  depth: number,
  effort: number,
): { slides: Slide[]; arrived: boolean } {
  const choices = allSlides(torus);
  const apply = (state: Uint8Array, move: number): boolean => {
    shift(torus, state, choices[move]!);
    return true;
  };
  const { path, arrived } = beamSearch({ start: Uint8Array.from(cells), moves: choices.length, apply, distance, depth, effort });
  return { slides: path.map((move) => choices[move]!), arrived };
}

/**
 * The slides that take the tile on each cell to its home, which `homes` gives. The grid must allow that permutation. It gives
 * the shorter of two solutions: 3-cycles alone, or a beam search that 3-cycles then finish.
 */
export function slideHome(torus: Torus, homes: readonly number[]): Slide[] {
  const count = homes.length;
  const sure = simplified(torus, sortByThrees(torus, homes));
  if (count > 256) return sure;
  const costs = Uint16Array.from(range(count * count), (pair) => separation(torus, pair % count, Math.floor(pair / count)));
  const distance = (cells: Uint8Array): number => {
    let total = 0;
    for (let cell = 0; cell < count; cell++) total += costs[cell * count + cells[cell]!]!;
    return total;
  };
  const { slides } = searchSlides(torus, homes, distance, 3 * count, 5e7);
  const searched = simplified(torus, [...slides, ...sortByThrees(torus, afterSlides(torus, homes, slides))]);
  return searched.length < sure.length ? searched : sure;
}
