import { atOnce } from '../engine/job';
import { NOT_FOUND, type Files } from '../format/files';
import { Library } from '../format/library';
import { resolveUri } from '../language/uris';
import type { Commission, Report } from './report';
import { solve } from './solve';

/** All that a worker does. It never pauses, since it is stopped from outside. */
export async function serve({ order, id, texts }: Commission, onReport: (report: Report) => void): Promise<void> {
  const files: Files = {
    resolve: resolveUri,
    read: (other) => Promise.resolve(texts.has(other) ? { text: texts.get(other)! } : NOT_FOUND),
  };
  const { puzzle } = await new Library(files).load(id, texts.get(id) ?? '');
  onReport(atOnce(solve(puzzle, order, onReport)));
}
