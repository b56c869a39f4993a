import type { Job } from '../../base';
import type { Puzzle } from '../../model';
import { before } from './deadline';
import { Repair } from './repair';
import { NOT_BEGUN, REPORT_MILLISECONDS, type Order, type Report } from './report';
import { Search } from './search';
import { tidy } from './tidy';

/** Without a goal, it stops when so many rounds of the search, about half a second's worth, bring nothing better. */
const ROUNDS_TO_SETTLE = 60;
/** The most of its time that a hint spends on the player's own tiles: once before the search, and once after it. */
const REPAIR_SHARE = 0.15;

const refused = (refusal: string): Report => ({ ...NOT_BEGUN, ending: 'refused', refusal });

/** Reports each better solution at once, and its progress now and then. */
export function* solve(puzzle: Puzzle, order: Order, onReport: (report: Report) => void): Job<Report> {
  const { task, goal, seconds, known, crossing, spareTests } = order;
  if (task === 'tidy') return yield* tidy(puzzle, order, onReport);
  const deadline = performance.now() + seconds * 1000;
  const search = Search.of(puzzle, {
    goal: task === 'complete' ? 'changes' : (goal ?? 'tiles'),
    fromBoard: task !== 'solve',
    crossing,
    spareTests,
  });
  if ('refusal' in search) return refused(search.refusal);
  const mayNeedParts = !!puzzle.limits.tiles?.custom || puzzle.board.totals.depth > 0;
  const report = (ending?: Report['ending']): Report => {
    const { best, baseline, tried, programs: working } = search;
    const found = best && best.score !== baseline ? { tiles: best.tiles, notes: best.notes, score: best.score } : undefined;
    return { ending, found, baseline, tried, working, mayNeedParts };
  };
  const searching = (): Job<Report['ending']> => runUntilSettled(search, deadline, !goal, () => onReport(report()));

  for (const _ of search.begin()) {
    if (performance.now() > deadline) return report('timeout');
    yield;
  }
  if (task === 'improve' && !search.baseline)
    return refused('This board does not pass its tests yet, so there is nothing to improve.');
  if (task !== 'complete') return report(yield* searching());
  if (search.baseline) return refused('This board passes its tests already.');

  const repair = new Repair(puzzle);
  const repairDeadline = (): number => performance.now() + seconds * 1000 * REPAIR_SHARE;
  const adjusted = yield* before(repairDeadline(), repair.byOneAdjustment());
  if (adjusted) return { ...report('settled'), found: adjusted };
  if (known) yield* search.learn(known);
  const searched = report(yield* searching());
  return { ...searched, found: yield* repair.nearestTo(searched.found, repairDeadline()) };
}

function* runUntilSettled(search: Search, deadline: number, maySettle: boolean, onProgress: () => void): Job<Report['ending']> {
  let { best } = search;
  let bestRound = 0;
  let reportedAt = performance.now();
  for (const _ of search.run()) {
    const now = performance.now();
    if (search.best !== best) bestRound = search.rounds;
    if (search.best !== best || now > reportedAt + REPORT_MILLISECONDS) {
      best = search.best;
      reportedAt = now;
      onProgress();
    }
    if (now > deadline) return 'timeout';
    if (best && maySettle && search.rounds > bestRound + ROUNDS_TO_SETTLE) return 'settled';
    yield;
  }
  return 'exhausted';
}
