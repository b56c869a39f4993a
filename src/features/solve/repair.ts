import type { Job } from '../../base';
import { allowanceFor, cellId, DIRECTIONS, gridOf, propertiesUsedBy, tilesUsed, type Puzzle, type Tile } from '../../model';
import { adjustmentsOf, minorAdjustmentsOf, type Adjustment } from './adjustments';
import { likelyConstants } from './constants';
import { before } from './deadline';
import { isSameTile } from './hint';
import { Judge, withOwnTiles } from './judge';
import type { Solution } from './report';

const withAdjustment = (tiles: readonly Tile[], adjustment: Adjustment): Tile[] => [
  ...gridOf([...tiles, ...adjustment]).values(),
];

/** On how many cells two boards differ. */
function tilesApart(a: readonly Tile[], b: readonly Tile[]): number {
  const grid = gridOf(a);
  const shared = b.filter((tile) => isSameTile(grid.get(cellId(tile)), tile));
  return gridOf([...a, ...b]).size - shared.length;
}

/** For hints: works on the player's own tiles, and runs each attempt in the engine. So it copes with custom tiles too. */
export class Repair {
  private readonly judge: Judge;
  private readonly own: readonly Tile[];

  constructor(private readonly puzzle: Puzzle) {
    this.judge = new Judge(puzzle);
    this.own = puzzle.board.tiles.filter(({ fixed }) => !fixed);
  }

  /** A solution that differs from the board in one tile or one link, if there is one. */
  *byOneAdjustment(): Job<Solution | undefined> {
    const { streams } = this.puzzle.tests;
    const numbers = likelyConstants(this.judge.tests, streams.in, streams.out);
    for (const adjustment of adjustmentsOf(this.puzzle, numbers)) {
      const solution = yield* this.attempt(this.own, adjustment);
      if (solution) return solution;
    }
    return undefined;
  }

  /** Starting from a solution that the search found, finds the one nearest to the player's board that it can by the deadline. */
  *nearestTo(found: Solution | undefined, deadline: number): Job<Solution | undefined> {
    const trimmed = found && (yield* this.withFewerChanges(found, deadline));
    if (trimmed && tilesApart(this.own, trimmed.tiles) <= 2) return trimmed;
    return (yield* before(deadline, this.byTwoAdjustments())) ?? trimmed;
  }

  private *byTwoAdjustments(): Job<Solution | undefined> {
    for (const first of minorAdjustmentsOf(this.puzzle.board)) {
      const adjusted = withAdjustment(this.own, first);
      if (!this.isWithinLimits(adjusted)) continue;
      for (const second of minorAdjustmentsOf(withOwnTiles(this.puzzle, adjusted))) {
        const solution = yield* this.attempt(adjusted, second);
        if (solution) return solution;
      }
    }
    return undefined;
  }

  /** Puts back each of the player's tiles that a solution has no need to change or remove, as far as time allows. */
  private *withFewerChanges(solution: Solution, deadline: number): Job<Solution> {
    const grid = gridOf(solution.tiles);
    let nearest = solution;
    for (const tile of this.own) {
      if (isSameTile(grid.get(cellId(tile)), tile)) continue;
      nearest = (yield* before(deadline, this.attempt(nearest.tiles, [tile]))) ?? nearest;
    }
    return nearest;
  }

  private *attempt(base: readonly Tile[], adjustment: Adjustment): Job<Solution | undefined> {
    yield;
    const tiles = withAdjustment(base, adjustment);
    const score = this.isWithinLimits(tiles) ? yield* this.judge.run(tiles) : undefined;
    return score && { tiles, score };
  }

  private isWithinLimits(tiles: readonly Tile[]): boolean {
    const { limits } = this.puzzle;
    const usage = withOwnTiles(this.puzzle, tiles).usage();
    const isAllowed = (tile: Tile): boolean =>
      !limits.forbid?.some((name) => propertiesUsedBy(tile).includes(name)) &&
      tile.speed <= (limits.speed ?? Infinity) &&
      DIRECTIONS.every((direction) => tile[direction].length <= (limits.ports[direction] ?? Infinity));
    return (
      tiles.every(isAllowed) &&
      tilesUsed(usage) <= (limits.total ?? Infinity) &&
      [...usage].every(([type, count]) => count <= allowanceFor(limits, type))
    );
  }
}
