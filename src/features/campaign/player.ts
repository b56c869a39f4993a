import { nameOf } from '../../base';
import { stemOf } from '../../model';

/** The mark is in the file's text, so that it stays through a rename, a copy or a commit. */
const SOLVER = 'Hexpuzzle solver';
const SOLVER_FOR = `${SOLVER} for `;
/** What the first release called the solver's files, which had no author. */
const UNMARKED_SOLVER_NAME = /^solver(-(cycles|tiles|links))?(-\d+)?$/;

interface Signed {
  readonly id: string;
  readonly author?: string;
}

/** The `author` of a result of Solve or Optimise. */
export const solverAuthor = (player = ''): string => (player ? SOLVER_FOR + player : SOLVER);

export const isBySolver = ({ id, author }: Signed): boolean =>
  author ? author === SOLVER || author.startsWith(SOLVER_FOR) : UNMARKED_SOLVER_NAME.test(stemOf(nameOf(id)));

/** What makes two names the same player's. */
export const playerKey = (name: string): string => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** A file with no author is everyone's. The solver's file belongs to whoever asked for it. */
export function belongsTo(player: string, { author }: Signed): boolean {
  if (!author || author === SOLVER) return true;
  return [player, solverAuthor(player)].some((name) => playerKey(name) === playerKey(author));
}
