// Ways to rule digits out, each of which says whether it did.
import { countBits, filled, lowestBit } from '../grid';
import type { CandidateGrid } from './candidate-grid';

const LARGEST_SET = 4;

/**
 * Locked candidates: if all of a digit's places in one house lie in a second house too, the rest of the second cannot have
 * it.
 */
export function useIntersections(grid: CandidateGrid): boolean {
  const { options } = grid;
  const { houses, housesOf, width } = grid.shape;
  const within = filled(houses.length, 0);
  let progress = false;
  const crossWith = (house: number, kind: number): void => {
    const cells = houses[house]!;
    for (const cell of cells) within[housesOf[3 * cell + kind]!]! |= options[cell]!;
    let once = 0;
    let twice = 0;
    for (let other = kind * width; other < (kind + 1) * width; other++) {
      twice |= once & within[other]!;
      once |= within[other]!;
    }
    const ownKind = Math.floor(house / width);
    for (let other = kind * width; other < (kind + 1) * width; other++) {
      const confined = within[other]! & ~twice;
      within[other] = 0;
      if (!confined) continue;
      for (const cell of houses[other]!)
        if (housesOf[3 * cell + ownKind] !== house && grid.ruleOut(cell, confined)) progress = true;
    }
  };
  for (let block = 0; block < width; block++) for (const kind of [1, 2]) crossWith(block, kind);
  for (let line = width; line < houses.length; line++) crossWith(line, 0);
  return progress;
}

/**
 * The pigeonhole principle. Each entry must take one bit of its mask, and no two the same. So when some n masks have only n
 * bits between them, the other entries cannot take those.
 */
function useSet(masks: readonly number[], ruleOut: (entry: number, bits: number) => boolean): boolean {
  const extend = (from: number, chosen: number, size: number, bits: number): boolean => {
    if (size > 0 && countBits(bits) === size) {
      let progress = false;
      masks.forEach((mask, entry) => {
        if (mask & bits && !((chosen >> entry) & 1) && ruleOut(entry, bits)) progress = true;
      });
      return progress;
    }
    for (let entry = from; entry < masks.length; entry++) {
      const wider = bits | masks[entry]!;
      if (masks[entry] && countBits(wider) <= LARGEST_SET && extend(entry + 1, chosen | (1 << entry), size + 1, wider))
        return true;
    }
    return false;
  };
  return extend(0, 0, 0, 0);
}

/** Looks for sets among the rows of a square table of bits, and then among its columns. */
function useTable(rows: readonly number[], ruleOut: (row: number, column: number) => boolean): boolean {
  const eachBit = (bits: number, visit: (bit: number) => unknown): boolean => {
    let any = false;
    for (let rest = bits; rest; rest &= rest - 1) if (visit(lowestBit(rest))) any = true;
    return any;
  };
  const columns = filled(rows.length, 0);
  rows.forEach((bits, row) => eachBit(bits, (column) => (columns[column]! |= 1 << row)));
  return (
    useSet(rows, (row, bits) => eachBit(bits, (column) => ruleOut(row, column))) ||
    useSet(columns, (column, bits) => eachBit(bits, (row) => ruleOut(row, column)))
  );
}

/** Naked and hidden sets: n cells of a house that can take only n digits, or n digits that have only n cells in it. */
export function useSets(grid: CandidateGrid): boolean {
  const used = grid.shape.houses.filter((cells) =>
    useTable(
      cells.map((cell) => grid.options[cell]!),
      (place, digit) => grid.ruleOut(cells[place]!, 1 << digit),
    ),
  );
  return used.length > 0;
}

/**
 * X-wing, swordfish and jellyfish: if a digit's places in n rows lie in n columns, it has no other place in those columns.
 * The same holds with rows and columns exchanged.
 */
export function useLineSets(grid: CandidateGrid): boolean {
  const { houses, width } = grid.shape;
  const rows = houses.slice(width, 2 * width);
  return rows.some((_, digit) =>
    useTable(
      rows.map((cells) => cells.reduce((places, cell, x) => places | (((grid.options[cell]! >> digit) & 1) << x), 0)),
      (y, x) => grid.ruleOut(y * width + x, 1 << digit),
    ),
  );
}

/**
 * XY-chains, which run through cells with two options. If one cell not being d forces another to be d, one of the two is d.
 * So no cell that shares a house with both can be d.
 */
export function useChains(grid: CandidateGrid): boolean {
  const { options } = grid;
  const { houses, housesOf } = grid.shape;
  const sees = (one: number, other: number): boolean =>
    one !== other && [0, 1, 2].some((kind) => housesOf[3 * one + kind] === housesOf[3 * other + kind]);
  const follow = (start: number, digit: number): boolean => {
    const forced = filled(options.length, 0);
    const queue = [[start, (forced[start] = options[start]! & ~digit)] as const];
    for (const [cell, value] of queue) {
      for (let kind = 0; kind < 3; kind++) {
        for (const other of houses[housesOf[3 * cell + kind]!]!) {
          if (other === cell || other === start || !(options[other]! & value)) continue;
          if (value === digit && sees(start, other)) return grid.ruleOut(other, digit);
          const next = options[other]! & ~value;
          if (countBits(next) !== 1 || forced[other]! & next) continue;
          forced[other]! |= next;
          queue.push([other, next]);
        }
      }
    }
    return false;
  };
  return options.some((pair, cell) => countBits(pair) === 2 && (follow(cell, pair & -pair) || follow(cell, pair & (pair - 1))));
}
