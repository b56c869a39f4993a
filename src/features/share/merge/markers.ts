import { commonEnds } from './common-ends';
import { each, type Three } from './three-way';

/** Git's `merge.conflictStyle`. */
export const CONFLICT_STYLES = ['merge', 'diff3', 'zdiff3'] as const;

export interface Markers {
  readonly size: number;
  readonly style: (typeof CONFLICT_STYLES)[number];
}

export const USUAL_MARKERS: Markers = { size: 7, style: 'merge' };

/** The lines of a conflict. */
export function marked(versions: Three<string | undefined>, { size, style }: Markers): string[] {
  const [base, ours, theirs] = each(versions, (text) => text?.split('\n') ?? []);
  // As in git, only diff3 repeats the lines that both sides begin and end with.
  const shared = style === 'diff3' ? { start: 0, end: 0 } : commonEnds(ours, theirs);
  const end = Math.min(shared.end, Math.min(ours.length, theirs.length) - shared.start);
  const differing = (lines: readonly string[]): string[] => lines.slice(shared.start, lines.length - end);
  return [
    ...ours.slice(0, shared.start),
    `${'<'.repeat(size)} ours`,
    ...differing(ours),
    ...(style === 'merge' ? [] : [`${'|'.repeat(size)} base`, ...base]),
    '='.repeat(size),
    ...differing(theirs),
    `${'>'.repeat(size)} theirs`,
    ...ours.slice(ours.length - end),
  ];
}
