import { grouped, printable } from '../../base';
import type { VerifiedFile } from '../../features';
import { MEASURES } from '../../model';
import { pathOf } from './repository';

export const SCORE_ALIGNMENTS = MEASURES.map(() => 'right' as const);

export const scoreCells = ({ score }: VerifiedFile): string[] =>
  MEASURES.map((measure) => (score ? grouped(score[measure]) : ''));

export const resultOf = ({ id, solves, status, score, cause, message, seed }: VerifiedFile): object => ({
  file: pathOf(id),
  puzzle: solves && pathOf(solves.id),
  status,
  score,
  cause,
  message,
  seed,
});

export function warnOf(entries: readonly VerifiedFile[]): void {
  for (const { id, status, message } of entries) console.error(printable(`${pathOf(id)}: ${status}: ${message}`));
}
