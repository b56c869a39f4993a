import { counted, grouped, listed } from '../../../base';
import {
  allowanceFor,
  CATALOG,
  cellId,
  DIRECTIONS,
  linkedTile,
  propertiesUsedBy,
  TILE_TYPES,
  tilesUsed,
  whyForbidden,
  whyPartForbidden,
  type Direction,
  type Limits,
  type Port,
  type Puzzle,
  type Tile,
  type TileType,
} from '../../../model';
import type { Details, ProblemList, Span } from '../problem';
import type { NamedFile, PuzzleFile } from '../read/file';
import { followPath, type Path } from '../read/paths';
import { spanOf, type TileSource } from '../read/tiles';
import { cellsFeedingOutputs } from './warnings';

/** These can give values without an operand. */
const SOURCE_TYPES: readonly TileType[] = ['in', 'constant', 'random', 'custom'];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const thisIs = (count: number): string =>
  ORDINALS[count - 1] ? `this is the ${ORDINALS[count - 1]}` : `this is number ${grouped(count)}`;

const knownLimits = new WeakMap<PuzzleFile, Map<string, Span | undefined>>();

/** The link from a problem to the limit at a path, or to as much of the path as is written. */
export function limitIn({ id, file }: NamedFile, ...path: Path): Details {
  const known = knownLimits.get(file) ?? new Map<string, Span | undefined>();
  const name = path.join();
  if (!known.has(name)) knownLimits.set(file, known.set(name, followPath(file, path, true).entry));
  const entry = known.get(name);
  const message = path[0] === 'board' ? 'The board is set here.' : 'The limit is set here.';
  return { related: entry && { file: id, start: entry.start, end: entry.end, message } };
}

/**
 * Puts loose and unused tiles last, so that these are the ones marked as over a limit. Otherwise tiles keep the order of the
 * text.
 */
function neededFirst({ board }: Puzzle, sources: readonly TileSource[]): readonly TileSource[] {
  const useful = cellsFeedingOutputs(board, []);
  const looseness = (source: TileSource): number => {
    const tile = board.grid.get(cellId(source));
    if (!tile) return 0;
    const linked = (ports: readonly Port[]): number => ports.filter((port) => linkedTile(board.grid, tile, port)).length;
    const linksIn = linked(tile.in);
    const linksOut = linked(tile.out);
    if (linksIn + linksOut === 0) return 3;
    if (!useful.has(cellId(tile))) return 2;
    return linksIn === 0 && !SOURCE_TYPES.includes(tile.type) ? 1 : 0;
  };
  return sources
    .map((source) => ({ source, rank: looseness(source) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ source }) => source);
}

export function checkLimits(
  puzzle: Puzzle,
  id: string,
  rules: NamedFile,
  sources: ReadonlyMap<number, TileSource>,
  problems: ProblemList,
): void {
  const { board, limits } = puzzle;
  const usage = board.usage();
  const isOver =
    tilesUsed(usage) > (limits.total ?? Infinity) || [...usage].some(([type, count]) => count > allowanceFor(limits, type));
  if (isOver) markExcess(puzzle, rules, sources, problems);
  for (const [cell, source] of sources) {
    const tile = board.grid.get(cell);
    if (!tile || tile.fixed) continue;
    checkPortsAndSpeed(puzzle, rules, tile, source, problems);
    checkProperties(puzzle, id, rules, tile, source, problems);
  }
}

/** Counts the player's tiles one by one, and marks those past a limit. */
function markExcess(puzzle: Puzzle, rules: NamedFile, sources: ReadonlyMap<number, TileSource>, problems: ProblemList): void {
  const { board, limits } = puzzle;
  const used = new Map<TileType, number>();
  let total = 0;
  for (const source of neededFirst(puzzle, [...sources.values()])) {
    const tile = board.grid.get(cellId(source));
    if (!tile || tile.fixed) continue;
    const reached = (count: number): string =>
      tile.type === 'custom' ? `this custom tile brings the count to ${grouped(count)}` : thisIs(count);

    const cost = new Map<TileType, number>();
    for (const [type, count] of board.costOf(tile)) cost.set(type, (cost.get(type) ?? 0) + count);
    for (const [type, count] of cost) {
      const allowed = allowanceFor(limits, type);
      const sum = (used.get(type) ?? 0) + count;
      const noun = `${CATALOG[type].title} tile`;
      used.set(type, sum);
      total += count;
      if (sum <= allowed) continue;
      const span = spanOf(source, 'type');
      const limit = limitIn(rules, 'limits', 'tiles', type);
      if (allowed > 0) {
        problems.report(span, 'tile-limit', `This puzzle allows ${counted(allowed, noun)}; ${reached(sum)}.`, limit);
      } else {
        const rest = type === tile.type ? `. ${typesOnOffer(limits)}` : `, and this custom tile counts as ${grouped(count)}.`;
        problems.report(span, 'tile-unavailable', `This puzzle allows no ${noun}s${rest}`, limit);
      }
    }
    if (limits.total !== undefined && total > limits.total) {
      const message = `This puzzle allows ${counted(limits.total, 'tile')} in all; ${reached(total)}.`;
      problems.report(spanOf(source), 'tile-limit', message, limitIn(rules, 'limits', 'total'));
    }
  }
}

function checkProperties(
  { board, limits }: Puzzle,
  id: string,
  rules: NamedFile,
  tile: Tile,
  source: TileSource,
  problems: ProblemList,
): void {
  // In the puzzle's own file such a key is reported as `needs-format`, whose quick fix mends both faults.
  const lacksOnlyFormat = limits.forbidsByFormat && rules.id === id;
  const limit = (): Details => (limits.forbidsByFormat ? limitIn(rules, 'format') : limitIn(rules, 'limits', 'forbid'));
  for (const name of limits.forbid ?? []) {
    if (propertiesUsedBy(tile).includes(name) && !lacksOnlyFormat)
      problems.report(
        spanOf(source, name in tile.properties ? name : 'set'),
        'tile-unavailable',
        `${whyForbidden(limits, [name])} Remove it.`,
        limit(),
      );
  }
  const ofPart = tile.type === 'custom' && whyPartForbidden(limits, board.propertiesInside(tile));
  if (ofPart) problems.report(spanOf(source, 'file'), 'tile-unavailable', ofPart, limit());
}

function typesOnOffer(limits: Limits): string {
  const types = TILE_TYPES.filter((type) => allowanceFor(limits, type) > 0);
  return types.length > 0 ? `Use ${listed(types, 'or')}.` : 'Remove it.';
}

function checkPortsAndSpeed(
  { board, limits }: Puzzle,
  rules: NamedFile,
  tile: Tile,
  source: TileSource,
  problems: ProblemList,
): void {
  const inner = board.partOf(tile)?.totals.most;
  const check = (field: Direction | 'speed', allowed: number | undefined, own: number): void => {
    const inside = inner?.[field] ?? 0;
    if (allowed === undefined || Math.max(own, inside) <= allowed) return;
    const speeds = allowed === 1 ? 'only speed 1' : `speeds up to ${allowed}`;
    const [code, rule, subject, limit] =
      field === 'speed'
        ? (['speed-limit', speeds, 'this tile', limitIn(rules, 'limits', 'speed')] as const)
        : ([
            'port-limit',
            `${counted(allowed, `${field} port`)} on a tile`,
            'this one',
            limitIn(rules, 'limits', 'ports', field),
          ] as const);
    if (own > allowed) problems.report(spanOf(source, field), code, `This puzzle allows ${rule}; ${subject} has ${own}.`, limit);
    if (inside > allowed)
      problems.report(spanOf(source, 'file'), code, `This puzzle allows ${rule}; a tile inside this one has ${inside}.`, limit);
  };
  for (const direction of DIRECTIONS) check(direction, limits.ports[direction], tile[direction].length);
  check('speed', limits.speed, tile.speed);
}
