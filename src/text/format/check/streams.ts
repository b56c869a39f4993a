import { quoted } from '../../../base';
import { propertyOf, type Direction, type TestSuite, type Tile } from '../../../model';
import type { ProblemList } from '../problem';
import { adviceFor } from '../read/spelling';
import { spanOf, type TileSource } from '../read/tiles';

export function checkStream(
  tile: Tile,
  source: TileSource,
  tests: TestSuite,
  known: Record<Direction, ReadonlySet<string>>,
  problems: ProblemList,
): void {
  if (tile.type !== 'in' && tile.type !== 'out') return;
  const stream = propertyOf(tile, 'stream');
  const checked = tile.type === 'in' ? !tests.isSandbox : tests.expectsOutput;
  if (!stream || !checked || known[tile.type].has(stream)) return;
  const { advice, spellings } = adviceFor(stream, tests.streams[tile.type]);
  const message = `No test has an ${tile.type}put named ${quoted(stream)}. ${advice || 'Add it to a test, or remove this tile.'}`;
  problems.report(spanOf(source, 'stream'), 'unknown-stream', message, { spellings });
}
