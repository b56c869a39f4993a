import type { Puzzle } from '../board/puzzle';
import type { Job } from '../engine/job';
import { NOT_BEGUN, type Order, type Report } from './report';
import { Search } from './search';

const REPORT_MILLISECONDS = 200;
/** Without a goal, it stops when so many rounds of the search, about half a second's worth, bring nothing better. */
const ROUNDS_TO_SETTLE = 60;

/** Reports each better solution at once, and its progress now and then. */
export function* solve(puzzle: Puzzle, { task, goal, seconds, known }: Order, onReport: (report: Report) => void): Job<Report> {
  const deadline = performance.now() + seconds * 1000;
  const refused = (refusal: string): Report => ({ ...NOT_BEGUN, ending: 'refused', refusal });
  const search = Search.of(puzzle, { goal: task === 'complete' ? 'changes' : (goal ?? 'tiles'), fromBoard: task !== 'solve' });
  if ('refusal' in search) return refused(search.refusal);
  const mayNeedParts = !!puzzle.limits.tiles?.custom || puzzle.board.totals.depth > 0;
  const report = (ending?: Report['ending']): Report => {
    const { best, baseline, tried, programs: working } = search;
    const found = best && best.score !== baseline ? { tiles: best.tiles, score: best.score } : undefined;
    return { ending, found, baseline, tried, working, mayNeedParts };
  };

  for (const _ of search.begin()) {
    if (performance.now() > deadline) return report('timeout');
    yield;
  }
  if (task === 'improve' && !search.baseline)
    return refused('This board does not pass its tests yet, so there is nothing to improve.');
  if (task === 'complete' && search.baseline) return refused('This board passes its tests already.');

  if (known) yield* search.learn(known);

  let [best, bestRound, reportedAt] = [search.best, 0, performance.now()];
  for (const _ of search.run()) {
    const now = performance.now();
    if (search.best !== best) bestRound = search.rounds;
    if (search.best !== best || now > reportedAt + REPORT_MILLISECONDS) {
      [best, reportedAt] = [search.best, now];
      onReport(report());
    }
    if (now > deadline) return report('timeout');
    if (best && !goal && search.rounds > bestRound + ROUNDS_TO_SETTLE) return report('settled');
    yield;
  }
  return report('exhausted');
}
