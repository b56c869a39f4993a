import { quoted } from '../../../base';
import type { Board, TestSuite, ViewSetting } from '../../../model';
import type { ProblemList } from '../problem';
import type { PuzzleFile } from '../read/file';
import { adviceFor, StreamNames } from '../read/spelling';
import type { ViewSource } from '../read/views';

const testedStreams = ({ streams }: TestSuite): string[] => [...streams.in, ...streams.out];
const streamsOf = (tests: TestSuite, { streams }: Board): string[] => [...testedStreams(tests), ...streams.in, ...streams.out];

/** The views that could be read, with their streams spelled as the puzzle spells them. */
export function viewsOf({ views, tests }: PuzzleFile, board: Board): ViewSetting[] {
  if (views.length === 0) return [];
  const names = new StreamNames(streamsOf(tests, board));
  return views.flatMap(({ stream, style }) => (style ? { stream: names.settle(stream), ...style } : []));
}

function viewsWithout(views: readonly ViewSource[], streams: readonly string[]): ViewSource[] {
  if (views.length === 0) return [];
  const names = new StreamNames(streams);
  const known = new Set(streams);
  return views.filter(({ stream }) => !known.has(names.settle(stream)));
}

/** Where the tests expect values they name every stream, so a view of any other is wrong whatever the tiles are. */
export const viewsOfUntestedStreams = ({ views, tests }: PuzzleFile): ViewSource[] =>
  tests.expectsOutput ? viewsWithout(views, testedStreams(tests)) : [];

export function checkViews(file: PuzzleFile, problems: ProblemList): void {
  for (const { stream, key } of viewsOfUntestedStreams(file)) {
    const { advice, spellings } = adviceFor(stream, testedStreams(file.tests));
    problems.report(key, 'unknown-stream', `No test has a stream named ${quoted(stream)}. ${advice}`, { spellings }, 'views');
  }
}

/** In a sandbox, streams come and go with the tiles, and deleting one must not stop the run. */
export function warnOfUnusedViews({ views, tests }: PuzzleFile, board: Board, problems: ProblemList): void {
  if (tests.expectsOutput) return;
  const streams = [...new Set(streamsOf(tests, board))];
  for (const { stream, key } of viewsWithout(views, streams)) {
    const { advice, spellings } = adviceFor(stream, streams);
    const message = `There is no stream ${quoted(stream)} to show. ${advice || 'Place an Out tile for it, or remove this view.'}`;
    problems.report(key, 'unused-view', message, { spellings });
  }
}
