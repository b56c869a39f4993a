import { MEASURES } from '../../../model';
import type { Standings } from '../scores';
import { leagueOf, type Attempt } from './league';

/** A spreadsheet would take text that begins with one of these signs for a formula. */
const asField = (value: string | number): string =>
  typeof value === 'number' || value === '' ? String(value) : `"${value.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** A row for each player, and for each puzzle their result, their best of each score, and the file that their board repeats. */
export function gradebook(all: readonly Standings[], pathOf: (id: string) => string): string {
  const columns = all.flatMap(({ puzzle }) => ['result', ...MEASURES, 'same as'].map((name) => `${pathOf(puzzle.id)} ${name}`));
  const fieldsOf = (attempt: Attempt | null): (string | number)[] => [
    attempt ? (attempt.best ? 'pass' : 'fail') : '',
    ...MEASURES.map((measure) => attempt?.best?.[measure] ?? ''),
    attempt?.sameAs ? pathOf(attempt.sameAs) : '',
  ];
  const rows = leagueOf(all).map(({ name, rank, solved, points, attempts }) => [
    name,
    rank,
    solved,
    points,
    ...attempts.flatMap(fieldsOf),
  ]);
  return [['player', 'rank', 'solved', 'points', ...columns], ...rows].map((row) => `${row.map(asField).join(',')}\n`).join('');
}
