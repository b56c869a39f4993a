import { counted, quoted } from '../../../base';
import { scoreText } from '../../../model';
import { scoreChangeText } from '../diff';
import type { VerifiedFile } from '../scores';
import { asText, markdownPage, markdownTable } from './markdown';

/** A file whose verdict a pull request may have changed. */
export interface Reviewed {
  /** From the top of the repository. */
  readonly path: string;
  /** Missing for a file that is new. */
  readonly before?: VerifiedFile;
  /** Missing for a file that is deleted. */
  readonly after?: VerifiedFile;
  /** The path of the puzzle that judged it. */
  readonly puzzle?: string;
  /** False if only one of its parts has changed. */
  readonly isChanged: boolean;
}

/** A changed file that has a say in how everyone is judged. */
export interface RuleChange {
  readonly path: string;
  readonly message: string;
}

export interface Review {
  readonly files: readonly Reviewed[];
  readonly ruleChanges: readonly RuleChange[];
}

const isNotBegun = ({ solves, isEmpty }: VerifiedFile): boolean => !!solves && !!isEmpty;

const isFaulty = (file: VerifiedFile): boolean => (file.status === 'invalid' || file.status === 'fail') && !isNotBegun(file);

/** An empty solution is no fault, and neither is one that the pull request leaves as broken as it was. */
export const blocksMerging = ({ before, after, isChanged }: Reviewed): boolean =>
  !!after && isFaulty(after) && (isChanged || before?.status === 'pass');

function verdictOf({ after }: Reviewed): string {
  if (!after) return 'deleted';
  if (after.status === 'unsolved' && !after.cause) return 'not counted';
  return after.status === 'fail' && isNotBegun(after) ? 'not begun' : after.status;
}

function detailsOf({ before, after, isChanged }: Reviewed): string {
  const was = before?.score;
  const now = after?.score;
  const sentences = [
    now && was && `${scoreChangeText(before, after)}.`,
    now && !was && `Score: ${scoreText(now)}.`,
    after && !now && !isNotBegun(after) && after.message,
    was && !now && `It passed before, with ${scoreText(was)}.`,
    before?.author && after && before.author !== after.author && `Its author was ${quoted(before.author)}.`,
    !isChanged && 'A part that it uses has changed.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function reviewPage({ files, ruleChanges }: Review): string {
  const faults = files.filter(blocksMerging).length;
  const rows = files.map((file) => [
    asText(file.path),
    asText((file.after ?? file.before)?.author ?? ''),
    asText(file.puzzle ?? ''),
    blocksMerging(file) ? `**${verdictOf(file)}**` : verdictOf(file),
    asText(detailsOf(file)),
  ]);
  const warnings = ruleChanges.map(({ path, message }) => `> - ${asText(path)}: ${asText(message)}`);
  const checked = `${counted(files.length, 'file')} checked against the puzzles of the base commit, with their public tests`;
  return markdownPage([
    '# Hexpuzzle review',
    warnings.length > 0 && `> [!WARNING]\n> This changes how solutions are judged once it is merged.\n${warnings.join('\n')}`,
    rows.length > 0
      ? `${checked}. ${faults > 0 ? `${faults} must be mended.` : 'None is at fault.'}`
      : 'No solution has changed.',
    rows.length > 0 && markdownTable([['File'], ['Author'], ['Puzzle'], ['Verdict'], ['Details']], rows),
  ]);
}

/** One line in the form that GitHub shows beside a file. Only its own escapes keep a text from starting another command. */
function annotation(level: 'error' | 'warning' | 'notice', path: string, line: number, message: string): string {
  const escaped = (text: string, signs: RegExp): string => text.replace(signs, encodeURIComponent);
  return `::${level} file=${escaped(path, /[%\r\n:,]/g)},line=${line},title=Hexpuzzle::${escaped(message, /[%\r\n]/g)}`;
}

export function annotationsOf({ files, ruleChanges }: Review): string[] {
  return [
    ...ruleChanges.map(({ path, message }) => annotation('warning', path, 1, message)),
    ...files.flatMap((file) => {
      const { path, after } = file;
      if (!after || (!after.score && !blocksMerging(file))) return [];
      return annotation(after.score ? 'notice' : 'error', path, after.line ?? 1, detailsOf(file));
    }),
  ];
}
