import { lineEnd, lineStart } from '../edit/lines';
import type { Problem, Span } from '../problem';
import { BULLET } from '../stray-characters';
import { parseYaml } from './parse';
import { quickParse, SET_ASIDE } from './shortcuts';
import { shiftedEntry, type EntryRun } from './tile-lines';
import type { Tree } from './tree';

const MOST_ROUNDS = 4;
const MOST_LINES = 100;
/** The characters that the YAML parser may be given in all rounds together. */
const MOST_WORK = 1_000_000;
const LONGEST_LINE = 2000;

/** A line that opens a bracket or a quote, and after which the text goes on as if it were closed. */
const NOT_CONTINUED = /^( *)(?=[^\s#])[^\n]*?[:-] +[[{"'].*(?=\s*?(?:\n(?!\1 )(?! *[\]}#])(?= *\S)|$(?![^])))/gm;

interface BrokenLine extends Span {
  readonly problem: Problem;
  /** What can be read of it, if it begins as an entry. */
  readonly run?: EntryRun;
}

/**
 * Error recovery by line. Half-typed text is sound but for a line or two, yet an unclosed bracket can throw the parser off
 * for the rest of the file. So the suspect lines are set aside and the text is parsed again: first those that leave a bracket
 * or quote open, then those that the parser blames. Once the rest parses cleanly, the damage is known to be confined to these
 * lines, and each gets one problem. If a few rounds do not get there, it gives undefined.
 */
export function recovered(text: string, first: Tree, work: number): Tree | undefined {
  if (first.root?.kind === 'mapping' && first.root.flow) return undefined;
  // A list item that begins with a bullet cannot be set aside: its other lines would then look wrongly indented.
  if (first.problems.some(({ start }) => BULLET.test(text.slice(start, start + 2)))) return undefined;
  const broken = new Map<number, BrokenLine>();
  const unclosed = unclosedLines(text);
  let { problems } = first;
  for (let round = 1; round <= MOST_ROUNDS && round * work <= MOST_WORK; round++) {
    const before = broken.size;
    for (const line of round === 1 && unclosed.length > 0 ? unclosed : linesOf(text, problems)) broken.set(line.start, line);
    if (broken.size === before) return undefined;
    const brokenLines = [...broken.values()];
    const { tree, exact } = quickParse(text, brokenLines);
    if (exact) return { ...tree, problems: brokenLines.map(({ problem }) => problem), brokenLines };
    ({ problems } = tree);
  }
  return undefined;
}

function unclosedLines(text: string): BrokenLine[] {
  const lines: BrokenLine[] = [];
  for (const { 0: line, index } of text.matchAll(NOT_CONTINUED)) {
    const balanced = !/["'#]/.test(line) && line.split(/[[{]/).length === line.split(/[\]}]/).length;
    const broken = balanced ? undefined : lineAt(text, index);
    if (broken && lines.push(broken) >= MOST_LINES) break;
  }
  return lines;
}

/**
 * The lines that the parser blames. A problem after the first may only follow from it, so its line counts only if it fails to
 * parse alone.
 */
const linesOf = (text: string, problems: readonly Problem[]): BrokenLine[] =>
  problems
    .toSorted((a, b) => a.start - b.start)
    .flatMap((problem, index) => lineAt(text, lineStart(text, problem.start), index === 0 ? problem : undefined) ?? []);

/** Nothing if the line is sound on its own and no problem is known for it. */
function lineAt(text: string, offset: number, known?: Problem): BrokenLine | undefined {
  const end = lineEnd(text, offset);
  const written = text.slice(offset, end).trim();
  const start = text.indexOf(written, offset);
  if (!written || written.length > LONGEST_LINE || text.slice(offset, start).includes('\t')) return undefined;
  const { root, problems } = parseYaml(written);
  const [own] = problems;
  if (!own) return known && { start, end, problem: known };
  // What is missing at the end of the line is marked on its last character.
  const from = Math.min(own.start, written.length - 1);
  const to = Math.min(own.end, written.length);
  const entry = root?.kind === 'mapping' && !root.flow && written.length >= SET_ASIDE.length ? root.entries[0] : undefined;
  const run = entry && { start, end, entries: [shiftedEntry(entry, start)] };
  return { start, end, run, problem: { ...own, start: start + from, end: start + to } };
}
