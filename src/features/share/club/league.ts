import { groupedBy, nameOf } from '../../../base';
import { MEASURES, stemOf, type Score } from '../../../model';
import { isBySolver, playerKey } from '../../campaign/player';
import { bestOf, standingsOn, type Standings, type VerifiedFile } from '../scores';

const POINTS_A_SCORE = 100;

export const RANKING_RULE =
  'Whoever has solved the most puzzles leads, and points break a tie. ' +
  `In each puzzle, each score gives up to ${POINTS_A_SCORE} points: ${POINTS_A_SCORE} × anyone's best ÷ the player's best, rounded.`;

export const LEAGUE_LEGEND =
  `A cell has the player's best ${MEASURES.join('/')}. Lower is better, and the best of all is bold. ` +
  '✗ does not pass, and ≡ is a board that another player had first.';

/** What one player has done on one puzzle. */
export interface Attempt {
  /** The least of each score among their passing solutions, if they have any. */
  readonly best: Score | null;
  readonly points: number;
  /** One of their files, and a passing one if there is any. */
  readonly id: string;
  /** Set if every one that passes is another player's board. */
  readonly sameAs?: string;
}

export interface PlayerRow {
  /** From 1. Equals share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly solved: number;
  readonly points: number;
  /** One for each puzzle, in their order. It is null where the player has placed no tile. */
  readonly attempts: readonly (Attempt | null)[];
}

/** A solution without an author counts under the name of its file. */
export const playerOf = ({ id, author }: VerifiedFile): string => author?.trim().replace(/\s+/g, ' ') || stemOf(nameOf(id));

export const playerKeyOf = (entry: VerifiedFile): string => playerKey(playerOf(entry));

function pointsFor(own: Score, best: Score): number {
  const shares = MEASURES.map((measure) => (own[measure] === best[measure] ? 1 : best[measure] / own[measure]));
  return shares.reduce((sum, share) => sum + Math.round(POINTS_A_SCORE * share), 0);
}

/** `own` begins with those that pass. */
function attemptOf(own: readonly VerifiedFile[], { best: bestOfAll }: Standings): Attempt | null {
  const passing = own.filter(({ score }) => score);
  const shown = passing.find(({ sameAs }) => !sameAs) ?? own.find(({ score, isEmpty }) => score || !isEmpty);
  if (!shown) return null;
  const best = bestOf(passing.map(({ score }) => score!));
  return { best, points: best && bestOfAll ? pointsFor(best, bestOfAll) : 0, id: shown.id, sameAs: shown.sameAs };
}

/** The solver is no player, and its results take no points from those who are. */
export function withoutSolver(standings: Standings): Standings {
  const entries = [...standings.ranked, ...standings.unranked];
  const others = entries.filter((entry) => !isBySolver(entry));
  return others.length === entries.length ? standings : standingsOn(standings.puzzle, others);
}

/** Everyone who has a solution file, by `RANKING_RULE`. */
export function leagueOf(standingsOfAll: readonly Standings[]): PlayerRow[] {
  const all = standingsOfAll.map(withoutSolver);
  const byPlayer = all.map(({ ranked, unranked }) => groupedBy<VerifiedFile, string>([...ranked, ...unranked], playerKeyOf));
  const names = new Map(byPlayer.flatMap((players) => [...players].map(([key, own]) => [key, playerOf(own[0]!)] as const)));
  const rows = [...names].map(([key, name]) => {
    const attempts = all.map((standings, index) => attemptOf(byPlayer[index]?.get(key) ?? [], standings));
    const solved = attempts.filter((attempt) => attempt?.best).length;
    const points = attempts.reduce((sum, attempt) => sum + (attempt?.points ?? 0), 0);
    return { name, solved, points, attempts };
  });
  rows.sort((a, b) => b.solved - a.solved || b.points - a.points || a.name.localeCompare(b.name, 'en'));

  let rank = 0;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above?.solved !== row.solved || above.points !== row.points) rank = index + 1;
    return { rank, ...row };
  });
}
