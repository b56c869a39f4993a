import { beamSearch } from '../beam';
import { unsolvable } from '../game';
import { cellsIn, range } from '../grid';
import { LineSorter } from './line-sorter';
import { GAP_TILE, isSolvable, tileSlideMove, type FifteenState } from './rules';

const MOST_CELLS_SEARCHED = 25;

/**
 * Beam search on a small grid, which gives the cells that the gap visits. `homes` has, for each cell, the cell where its tile
 * belongs; the gap belongs on the last.
 */
function search(homes: readonly number[], width: number): number[] | undefined {
  const count = homes.length;
  const gapHome = count - 1;
  const columns = Uint8Array.from(homes, (_, cell) => cell % width);
  const rows = Uint8Array.from(homes, (_, cell) => cell / width);
  const steps = [-1, 1, -width, width];
  const apply = (state: Uint8Array, move: number): boolean => {
    const gap = state.indexOf(gapHome);
    const next = gap + steps[move]!;
    if (next < 0 || next >= count || (move < 2 && rows[next] !== rows[gap])) return false;
    state[gap] = state[next]!;
    state[next] = gapHome;
    return true;
  };
  // Manhattan distance with linear conflicts: two neighbours that are in their own line but in the wrong order cost two more
  // moves, since one must step aside.
  const distance = (state: Uint8Array): number => {
    let total = 0;
    for (let cell = 0; cell < count; cell++) {
      const home = state[cell]!;
      if (home === gapHome) continue;
      const across = Math.abs(columns[home]! - columns[cell]!);
      const down = Math.abs(rows[home]! - rows[cell]!);
      total += across + down;
      if (down === 0 && columns[cell]! + 1 < width && state[cell + 1]! < home && rows[state[cell + 1]!] === rows[cell])
        total += 2;
      if (across === 0 && cell + width < count && state[cell + width]! < home && columns[state[cell + width]!] === columns[cell])
        total += 2;
    }
    return total;
  };
  const { path, arrived } = beamSearch({
    start: Uint8Array.from(homes),
    moves: 4,
    apply,
    distance,
    depth: 10 * count,
    effort: 3e7,
  });
  let gap = homes.indexOf(gapHome);
  return arrived ? path.map((move) => (gap += steps[move]!)) : undefined;
}

/** One move for each straight stretch of the gap's trail. */
function movesAlong(state: FifteenState, trail: readonly number[]): string[] {
  const tiles = state.tiles.slice();
  return trail.slice(1).flatMap((cell, index) => {
    const gap = trail[index]!;
    const tile = tiles[cell]!;
    tiles[gap] = tile;
    tiles[cell] = GAP_TILE;
    return trail[index + 2] === 2 * cell - gap ? [] : tileSlideMove(tile);
  });
}

/**
 * Finishes outer rows and columns with the `LineSorter` until the rest is small enough for a beam search, whose solutions are
 * much shorter. If the search misses, one more line is finished and it tries again.
 */
export function solve(state: FifteenState): string[] {
  if (!isSolvable(state)) throw unsolvable('no moves can swap just two tiles, as this one needs');
  const { width, height } = state;
  const sorter = new LineSorter(state);
  for (let left = 0, top = 0; ;) {
    const across = width - left;
    const down = height - top;
    if (across * down <= MOST_CELLS_SEARCHED) {
      const cells = cellsIn(state, { left, top, right: width, bottom: height });
      const way = search(
        cells.map((cell) => cells.indexOf((sorter.tiles[cell]! || width * height) - 1)),
        across,
      );
      for (const place of way ?? []) sorter.step(cells[place]!);
      if (way) return movesAlong(state, sorter.trail);
    }
    const corner = top * width + left;
    const [length, along, inward] = down >= across ? [across, 1, width] : [down, width, 1];
    sorter.finishLine(
      range(length).map((place) => corner + place * along),
      inward,
    );
    if (down >= across) top++;
    else left++;
  }
}
