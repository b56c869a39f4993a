import { byMeasure, compareScores, MEASURES, type Measure, type Score } from '../../model';
import { isError, puzzleSpan, rangeIn, type Loaded } from '../../text';
import { isSolution, type Verification } from './verify';

export interface VerifiedFile extends Verification {
  readonly id: string;
  /** Only on a solution file whose puzzle could be read. */
  readonly solves?: { readonly id: string; readonly title: string; readonly par: Partial<Score> };
  readonly author?: string;
  /** Whether the player has yet to place a tile. */
  readonly isEmpty?: boolean;
  /** Of the first error, or else of the path to the puzzle. From 1. */
  readonly line?: number;
  /** From `designOf`, where copies are looked for. */
  readonly design?: string;
  /** The ids of the solution files among its parts. */
  readonly solutionsUsed?: readonly string[];
  /** The id of another player's solution that had this board first. */
  readonly sameAs?: string;
}

export interface Ranked extends VerifiedFile {
  readonly score: Score;
  /** No other solution is as good in every score and better in one. */
  readonly onFront: boolean;
}

export interface Standings {
  readonly puzzle: NonNullable<VerifiedFile['solves']>;
  /** The least of each score, which may come from different solutions. */
  readonly best: Score | null;
  /** Best first, by `compareScores`. Of equals, repeated boards come last. */
  readonly ranked: readonly Ranked[];
  readonly unranked: readonly VerifiedFile[];
}

export function verifiedFile(loaded: Loaded, verification: Verification): VerifiedFile {
  const { id, rules, file } = loaded;
  const { statement, par } = rules.file;
  const solves = isSolution(loaded) && rules.id !== id ? { id: rules.id, title: statement.title, par } : undefined;
  const line = rangeIn(file, loaded.problems.find(isError) ?? puzzleSpan(file)).start.line + 1;
  const isEmpty = file.tiles.length === 0 && verification.status !== 'invalid';
  const solutionsUsed = [...loaded.files].flatMap(([other, part]) => (other !== id && isSolution({ file: part }) ? other : []));
  return { ...verification, id, solves, author: file.statement.author || undefined, isEmpty, line, solutionsUsed };
}

export function bestOf(scores: readonly Score[]): Score | null {
  const least = (measure: Measure): number => scores.reduce((best, score) => Math.min(best, score[measure]), Infinity);
  return scores.length > 0 ? byMeasure(least) : null;
}

const beats = (a: Score, b: Score): boolean =>
  MEASURES.every((measure) => a[measure] <= b[measure]) && MEASURES.some((measure) => a[measure] < b[measure]);

export function standingsOn(puzzle: Standings['puzzle'], entries: readonly VerifiedFile[]): Standings {
  const passing = entries
    .filter((entry): entry is VerifiedFile & { score: Score } => !!entry.score)
    .sort((a, b) => compareScores(a.score, b.score) || Number(!!a.sameAs) - Number(!!b.sameAs));
  // Only an earlier solution can beat a later one, and whatever is beaten is also beaten by one on the front.
  const front = new Map<string, Score>();
  const ranked = passing.map((entry) => {
    const onFront = ![...front.values()].some((score) => beats(score, entry.score));
    if (onFront) front.set(JSON.stringify(entry.score), entry.score);
    return { ...entry, onFront };
  });
  return { puzzle, best: bestOf([...front.values()]), ranked, unranked: entries.filter(({ score }) => !score) };
}

/** One for each puzzle that has a solution file. */
export function standingsOf(entries: readonly VerifiedFile[]): Standings[] {
  const byPuzzle = new Map<string, { puzzle: Standings['puzzle']; own: VerifiedFile[] }>();
  for (const entry of entries) {
    const { solves } = entry;
    if (!solves) continue;
    const group = byPuzzle.get(solves.id) ?? { puzzle: solves, own: [] };
    group.own.push(entry);
    byPuzzle.set(solves.id, group);
  }
  return [...byPuzzle.keys()].sort().map((id) => standingsOn(byPuzzle.get(id)!.puzzle, byPuzzle.get(id)!.own));
}
