import { dequal } from 'dequal';
import { inTurn } from '../../base';
import type { Score } from '../../model';
import { isError, readFile, type FileContent, type Files } from '../../text';
import { isBuilt } from './verify';

/** What can be told of a file without following its links. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly author: string;
  readonly description: string;
  readonly par: Partial<Score>;
  /** The id of its puzzle, if it is a solution file. */
  readonly solves?: string;
  readonly expectsOutput: boolean;
  readonly hasTiles: boolean;
  readonly hasErrors: boolean;
}

const AFTER_PUZZLE_KEY = /(?:^\uFEFF?|[{,])[ \t]*"?puzzle"?[ \t]*:[ \t]*["']?([^\r\n"]*)/im;

/** A guess without parsing, for where that would take too long, or fails as with conflict markers. */
export function likelyPuzzlePath(text: string): string | undefined {
  // In two steps, since one pattern would search the rest of the line again for each space or key in it.
  const written = AFTER_PUZZLE_KEY.exec(text)?.[1] ?? '';
  return /^.*?\.hexpuzzle/i.exec(written)?.[0];
}

const likelyAuthor = (text: string): string => readFile(/^\uFEFF?author *:.*$/im.exec(text)?.[0] ?? '').statement.author;

export function summaryOf(id: string, content: FileContent, resolve: Files['resolve']): Summary {
  if (!('text' in content))
    return { id, title: '', author: '', description: '', par: {}, expectsOutput: false, hasTiles: false, hasErrors: true };
  const { statement, par, puzzlePath, tests, tiles, fixed, intact, problems } = readFile(content.text);
  const path = puzzlePath ?? (intact ? undefined : likelyPuzzlePath(content.text));
  return {
    id,
    title: statement.title,
    author: statement.author || (intact ? '' : likelyAuthor(content.text)),
    description: statement.description,
    par,
    solves: path === undefined ? undefined : resolve(id, path),
    expectsOutput: tests.expectsOutput,
    hasTiles: isBuilt(id, { tiles, fixed }),
    hasErrors: problems.some(isError),
  };
}

interface Summarised {
  readonly content: FileContent;
  readonly summary: Summary;
}

const latestSummaries = new WeakMap<Files, Map<string, Summarised>>();

/** `summaryOf` for all who walk the same files. Each text is parsed once, and the thread is freed between them. */
export async function sharedSummaryOf(files: Files, id: string, content: FileContent): Promise<Summary> {
  const latest = latestSummaries.get(files) ?? new Map<string, Summarised>();
  latestSummaries.set(files, latest);
  const known = latest.get(id);
  if (known && dequal(known.content, content)) return known.summary;
  const summary = await inTurn(() => summaryOf(id, content, files.resolve));
  latest.set(id, { content, summary });
  return summary;
}

/** For each puzzle's id, the files that have a verdict. A file with errors is always among them, so that all is never green in spite of it. */
export function byPuzzle(summaries: readonly Summary[]): Map<string, Summary[]> {
  const groups = new Map<string, Summary[]>();
  for (const summary of summaries) {
    const { id, solves, expectsOutput, hasTiles, hasErrors } = summary;
    if (!solves && !expectsOutput && !hasErrors) continue;
    const group = groups.get(solves ?? id) ?? [];
    groups.set(solves ?? id, group);
    if (solves !== undefined || hasTiles || hasErrors) group.push(summary);
  }
  return groups;
}
