import type { Board } from '../../board/board';
import { cellId, cellName, neighbour, opposite, PORT_NAMES } from '../../board/hex';
import type { Puzzle } from '../../board/puzzle';
import { linkedTile, propertyOf, type Tile } from '../../board/tile';
import { quoted } from '../../board/words';
import type { ProblemList } from '../problem';
import type { PuzzleFile } from '../read/file';
import { spanOf, type TileSource } from '../read/tiles';

/** Fixed tiles draw no warnings about wiring: they wait for the player, and a solution may leave some unused. */
export function findWarnings(
  { board, tests }: Puzzle,
  file: PuzzleFile,
  sources: ReadonlyMap<number, TileSource>,
  problems: ProblemList,
): void {
  const useful = tilesFeedingOutputs(board);
  for (const source of sources.values()) {
    const tile = board.grid.get(cellId(source));
    if (!tile) continue;
    if (!propertyOf(tile, 'useSeed'))
      problems.report(
        spanOf(source, 'useSeed'),
        'unseeded-random',
        'This tile draws other numbers on every run, so results may not repeat.',
      );
    if (tile.fixed) continue;
    if (useful.size > 0 && !useful.has(tile))
      problems.report(spanOf(source), 'unused-tile', 'No path leads from this tile to an Out tile.');
    for (const { port, direction, node } of source.ports) {
      if (linkedTile(board.grid, tile, port)) continue;
      const facing = `an ${direction === 'in' ? 'out' : 'in'} port on the ${PORT_NAMES[opposite(port)]} side of ${cellName(neighbour(tile, port))}`;
      problems.report(
        node.start >= source.entry.start ? node : source.entry.value,
        'unconnected-port',
        `Port ${PORT_NAMES[port]} is not linked: it needs ${facing}.`,
      );
    }
  }

  for (const span of file.emptyOutputs) problems.report(span, 'empty-stream', 'An empty expected stream checks nothing.');
  // A puzzle that no one has begun is not at fault for being unsolved.
  if (file.tiles.length === 0) return;
  const written = new Set(board.streams.out);
  for (const stream of tests.streams.out.filter((name) => !written.has(name))) {
    const span = file.streamMentions.out.get(stream) ?? file.sections.puzzle?.value;
    if (span) problems.report(span, 'unwritten-stream', `The tests expect stream ${quoted(stream)}, but no Out tile writes it.`);
  }
}

function tilesFeedingOutputs(board: Board): Set<Tile> {
  const reached = new Set(board.tiles.filter((tile) => tile.type === 'out'));
  for (const tile of reached) {
    for (const port of tile.in) {
      const source = linkedTile(board.grid, tile, port);
      if (source) reached.add(source);
    }
  }
  return reached;
}
