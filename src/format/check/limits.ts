import { CATALOG, type TileType } from '../../board/catalog';
import { cellId, DIRECTIONS } from '../../board/hex';
import { allowanceFor, type Puzzle } from '../../board/puzzle';
import type { Tile } from '../../board/tile';
import { counted, grouped } from '../../board/words';
import type { ProblemList } from '../problem';
import { spanOf, type TileSource } from '../read/tiles';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const thisIs = (count: number): string =>
  ORDINALS[count - 1] ? `this is the ${ORDINALS[count - 1]}` : `this is number ${grouped(count)}`;

/** Goes through the player's tiles in the order of the text, so that those past a limit are the ones marked. */
export function checkLimits(puzzle: Puzzle, sources: ReadonlyMap<number, TileSource>, problems: ProblemList): void {
  const { board, limits } = puzzle;
  const used = new Map<TileType, number>();
  let total = 0;
  for (const source of sources.values()) {
    const tile = board.grid.get(cellId(source));
    if (!tile || tile.fixed) continue;
    const span = spanOf(source, 'type');
    const reached = (count: number): string =>
      tile.type === 'custom' ? `this custom tile brings the count to ${grouped(count)}` : thisIs(count);

    const cost = new Map<TileType, number>();
    for (const [type, count] of board.costOf(tile)) cost.set(type, (cost.get(type) ?? 0) + count);
    for (const [type, count] of cost) {
      const [allowed, sum, noun] = [allowanceFor(limits, type), (used.get(type) ?? 0) + count, `${CATALOG[type].title} tile`];
      used.set(type, sum);
      total += count;
      if (allowed === 0)
        problems.report(
          span,
          'tile-unavailable',
          `This puzzle allows no ${noun}s${type === tile.type ? '' : `, and this custom tile counts as ${grouped(count)}`}.`,
        );
      else if (sum > allowed)
        problems.report(span, 'tile-limit', `This puzzle allows ${counted(allowed, noun)}; ${reached(sum)}.`);
    }
    if (limits.total !== undefined && total > limits.total) {
      problems.report(
        spanOf(source),
        'tile-limit',
        `This puzzle allows ${counted(limits.total, 'tile')} in all; ${reached(total)}.`,
      );
    }
    checkPortsAndSpeed(puzzle, tile, source, problems);
  }
}

function checkPortsAndSpeed({ board, limits }: Puzzle, tile: Tile, source: TileSource, problems: ProblemList): void {
  const inner = board.partOf(tile)?.totals.most;
  for (const direction of DIRECTIONS) {
    const allowed = limits.ports[direction];
    if (allowed === undefined) continue;
    const rule = `This puzzle allows ${counted(allowed, `${direction} port`)} on a tile`;
    if (tile[direction].length > allowed)
      problems.report(spanOf(source, direction), 'port-limit', `${rule}; this one has ${tile[direction].length}.`);
    if (inner && inner[direction] > allowed)
      problems.report(spanOf(source, 'file'), 'port-limit', `${rule}; a tile inside this one has ${inner[direction]}.`);
  }
  if (limits.speed === undefined) return;
  const rule = limits.speed === 1 ? 'This puzzle allows only speed 1' : `This puzzle allows speeds up to ${limits.speed}`;
  if (tile.speed > limits.speed) problems.report(spanOf(source, 'speed'), 'speed-limit', `${rule}; this tile has ${tile.speed}.`);
  if (inner && inner.speed > limits.speed)
    problems.report(spanOf(source, 'file'), 'speed-limit', `${rule}; a tile inside this one has ${inner.speed}.`);
}
