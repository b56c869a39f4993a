import { quoted } from '../../../base';
import {
  cellId,
  cellName,
  cellsOf,
  linkedTile,
  neighbour,
  opposite,
  PORT_NAMES,
  PORTS,
  propertyOf,
  type Board,
  type Cell,
  type Port,
  type Puzzle,
  type TestSuite,
} from '../../../model';
import { isError, type Problem, type ProblemCode, type ProblemList } from '../problem';
import type { PuzzleFile } from '../read/file';
import { spanOf, spanWithin, type TileSource } from '../read/tiles';
import { whyUnusable } from './fixed-ends';
import { warnOfUnusedViews } from './views';

/** Errors that leave no doubt about what a tile is and which ports it has. */
const CLEAR_ERRORS = new Set<ProblemCode>(['off-board', 'tile-unavailable', 'tile-limit', 'port-limit', 'speed-limit']);

/** The `cellId` of each tile that has one of these problems in its text. */
export function cellsWith(problems: readonly Problem[], sources: Iterable<TileSource>): Set<number> {
  const cells = new Set<number>();
  if (problems.length === 0) return cells;
  const starts = problems.map(({ start }) => start).sort((a, b) => b - a);
  for (const source of [...sources].sort((a, b) => a.entry.start - b.entry.start)) {
    while ((starts.at(-1) ?? Infinity) < source.entry.start) starts.pop();
    if ((starts.at(-1) ?? Infinity) <= source.entry.end) cells.add(cellId(source));
  }
  return cells;
}

/**
 * Fixed tiles get no warnings about loose ports, since a solution may leave some unused. A tile with an error gets no
 * warnings at all. If the error may have hidden its ports, its neighbours' ports are assumed to be linked to it.
 */
export function findWarnings(
  { board, limits, shape, tests }: Puzzle,
  file: PuzzleFile,
  sources: ReadonlyMap<number, TileSource>,
  problems: ProblemList,
): void {
  const errors = problems.all.filter(isError);
  const faulty = cellsWith(errors, sources.values());
  const misread = errors.filter(({ code }) => !CLEAR_ERRORS.has(code));
  const doubtful = cellsWith(misread, sources.values());
  for (const [id, source] of sources) if (!source.tile) doubtful.add(id);
  const useful = cellsFeedingOutputs(
    board,
    [...doubtful].flatMap((id) => sources.get(id) ?? []),
  );
  const hasOutputs = board.tiles.some(({ type }) => type === 'out');
  const isOnBoard = cellsOf(shape);
  if (doubtful.size === 0) warnOfUnusedViews(file, board, problems);

  for (const [id, source] of sources) {
    const tile = board.grid.get(id);
    if (!tile || faulty.has(id)) continue;
    if (!propertyOf(tile, 'useSeed')) {
      const message = 'This tile draws other numbers on every run, so results may not repeat. Remove useSeed to seed it.';
      problems.report(spanOf(source, 'useSeed'), 'unseeded-random', message);
    }
    const unusable = tile.fixed ? whyUnusable(tile, board.grid, isOnBoard) : undefined;
    if (unusable) problems.report(spanOf(source), 'unusable-stream', unusable);
    if (tile.fixed) continue;
    if (hasOutputs && !useful.has(id))
      problems.report(spanOf(source), 'unused-tile', 'No path leads from this tile to an Out tile. Wire it up, or remove it.');
    const isLinked = (port: Port): boolean => !!linkedTile(board.grid, tile, port);
    if (tile.in.every(isLinked) && tile.out.every(isLinked)) continue;
    for (const { port, direction, node } of source.ports) {
      if (isLinked(port) || doubtful.has(cellId(neighbour(tile, port)))) continue;
      const facing = `an ${direction === 'in' ? 'out' : 'in'} port on the ${PORT_NAMES[opposite(port)]} side of ${cellName(neighbour(tile, port))}`;
      const isNeeded = direction === 'in' && propertyOf(tile, 'needsAll') && port !== propertyOf(tile, 'resetPort');
      problems.report(
        spanWithin(source, node),
        'unconnected-port',
        `Port ${PORT_NAMES[port]} is not linked: it needs ${facing}.${isNeeded ? ' Until then this tile, which needs all its operands, gives nothing.' : ''}`,
        { port },
      );
    }
  }

  for (const span of limits.strict ? [] : file.emptyOutputs)
    problems.report(span, 'empty-stream', 'An empty expected stream checks nothing. List its values, or remove it.');
  // Do not warn of unwritten streams if the player has placed no sound tile yet, or if a tile with an error may be the
  // missing Out tile.
  const mayWrite = (id: number): boolean => (board.grid.get(id)?.type ?? 'out') === 'out';
  if (file.tiles.every((source) => faulty.has(cellId(source))) || [...doubtful].some(mayWrite)) return;
  const written = new Set(board.streams.out);
  for (const stream of tests.streams.out.filter((name) => !written.has(name) && !isAlwaysSilent(tests, name))) {
    const span = file.streamMentions.out.get(stream) ?? file.sections.puzzle?.value;
    const message = `The tests expect stream ${quoted(stream)}, but no Out tile writes it. Add one.`;
    if (span) problems.report(span, 'unwritten-stream', message);
  }
}

/** Such a stream needs no Out tile. Generated tests are taken to give it values. */
function isAlwaysSilent(tests: TestSuite, stream: string): boolean {
  for (let index = 0; index < tests.count; index++) {
    if (index >= tests.listedCount) return false;
    const { strict, outputs } = tests.at(index);
    if (!strict || outputs.get(stream)?.length) return false;
  }
  return true;
}

export function cellsFeedingOutputs({ tiles, grid }: Board, doubtful: readonly Cell[]): Set<number> {
  const reached = new Set([...tiles.filter((tile) => tile.type === 'out'), ...doubtful].map(cellId));
  for (const cell of doubtful) {
    for (const port of PORTS) {
      const id = cellId(neighbour(cell, port));
      if (grid.get(id)?.out.includes(opposite(port))) reached.add(id);
    }
  }
  for (const id of reached) {
    const tile = grid.get(id);
    for (const port of tile?.in ?? []) {
      const source = tile && linkedTile(grid, tile, port);
      if (source) reached.add(cellId(source));
    }
  }
  return reached;
}
