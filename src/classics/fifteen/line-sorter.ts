import { pointOf, range } from '../grid';
import { GAP_TILE, type FifteenState } from './rules';

/**
 * Solves Fifteen as people do: it puts the tiles of an outer row or column in place and never moves them again, which leaves
 * a smaller puzzle of the same kind. A tile walks home one cell at a time, and for each step a breadth-first search brings
 * the gap in front of it. The last two tiles of a line cannot be placed one after the other, so they go in together.
 */
export class LineSorter {
  readonly tiles: Uint16Array;
  /** Each cell that the gap has been on. */
  readonly trail: number[];
  private readonly fixed: Uint8Array;
  private readonly neighbours: number[][];
  private readonly cameFrom: Int32Array;

  constructor(private readonly state: FifteenState) {
    const { width, tiles } = state;
    this.tiles = tiles.slice();
    this.trail = [tiles.indexOf(GAP_TILE)];
    this.fixed = new Uint8Array(tiles.length);
    this.cameFrom = new Int32Array(tiles.length).fill(-1);
    this.neighbours = range(tiles.length).map((cell) =>
      [cell - width, cell + width, cell - 1, cell + 1].filter(
        (other) => other >= 0 && other < tiles.length && this.distance(cell, other) === 1,
      ),
    );
  }

  get gap(): number {
    return this.trail[this.trail.length - 1]!;
  }

  step(cell: number): void {
    this.tiles[this.gap] = this.tiles[cell]!;
    this.tiles[cell] = GAP_TILE;
    if (this.trail[this.trail.length - 2] === cell) this.trail.pop();
    else this.trail.push(cell);
  }

  /** `inward` is the step from a cell of the line to the next line, and at least two more lines must lie that way. */
  finishLine(line: readonly number[], inward: number): void {
    for (const cell of line.slice(0, -2)) this.fixed[this.bring(cell + 1, cell)] = 1;
    const pair = line.slice(-2);
    if (pair.some((cell) => this.tiles[cell] !== cell + 1)) this.finishPair(pair[0]!, pair[1]!, inward);
    for (const cell of pair) this.fixed[cell] = 1;
  }

  /**
   * Gathers the last two tiles of a line and the gap in the six cells at its end, and searches those for moves that place
   * both.
   */
  private finishPair(first: number, last: number, inward: number): void {
    const corner = [0, inward, 2 * inward].flatMap((offset) => [first + offset, last + offset]);
    const inCorner = (cell: number): boolean => corner.includes(cell);
    this.fixed[this.bring(first + 1, last)] = 1;
    const second = this.bring(last + 1, last + inward, inCorner);
    for (const cell of this.route(inCorner, second)) this.step(cell);
    this.fixed[last] = 0;

    const queue = [{ one: last, other: second, gap: this.gap, way: [] as number[] }];
    const seen = new Set<string>();
    for (const { one, other, gap, way } of queue) {
      if (one === first && other === last) return way.forEach((cell) => this.step(cell));
      for (const next of this.neighbours[gap]!.filter(inCorner)) {
        const after = { one: one === next ? gap : one, other: other === next ? gap : other, gap: next, way: [...way, next] };
        const key = `${after.one} ${after.other} ${next}`;
        if (!seen.has(key)) queue.push(after);
        seen.add(key);
      }
    }
  }

  /** Walks a tile towards a cell, and says where it stopped. */
  private bring(tile: number, target: number, isThere = (cell: number): boolean => cell === target): number {
    let cell = this.tiles.indexOf(tile);
    while (!isThere(cell)) {
      const left = this.distance(cell, target);
      const closer = this.neighbours[cell]!.filter((next) => this.distance(next, target) < left);
      for (const next of this.route((at) => closer.includes(at), cell)) this.step(next);
      const arrival = this.gap;
      this.step(cell);
      cell = arrival;
    }
    return cell;
  }

  /** The gap's shortest way to a wanted cell, without crossing a fixed cell or the `avoided` one. */
  private route(isWanted: (cell: number) => boolean, avoided: number): number[] {
    const { cameFrom, gap } = this;
    const queue = [gap];
    cameFrom[gap] = gap;
    let index = 0;
    for (; !isWanted(queue[index]!); index++) {
      for (const next of this.neighbours[queue[index]!]!) {
        if (cameFrom[next]! >= 0 || this.fixed[next] || next === avoided) continue;
        cameFrom[next] = queue[index]!;
        queue.push(next);
      }
    }
    const way: number[] = [];
    for (let cell = queue[index]!; cell !== gap; cell = cameFrom[cell]!) way.push(cell);
    for (const cell of queue) cameFrom[cell] = -1;
    return way.reverse();
  }

  private distance(one: number, other: number): number {
    const from = pointOf(this.state, one);
    const to = pointOf(this.state, other);
    return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  }
}
