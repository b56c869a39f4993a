import type { Port } from '../../model';
import { beginsLine, strayIn } from './stray-characters';

/** Offsets into a file's text, in UTF-16 units; the end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Severity = 'error' | 'warning';

const SEVERITIES = {
  syntax: 'error',
  'conflict-marker': 'error',
  'unknown-key': 'error',
  'unknown-type': 'error',
  'bad-value': 'error',
  'duplicate-cell': 'error',
  'off-board': 'error',
  'bad-port': 'error',
  'port-conflict': 'error',
  'tile-unavailable': 'error',
  'tile-limit': 'error',
  'port-limit': 'error',
  'speed-limit': 'error',
  'unknown-stream': 'error',
  'missing-file': 'error',
  'recursive-tile': 'error',
  'newer-format': 'error',
  'needs-format': 'error',
  'too-large': 'error',
  script: 'error',
  'unconnected-port': 'warning',
  'unusable-stream': 'warning',
  'unused-tile': 'warning',
  'unused-view': 'warning',
  'unwritten-stream': 'warning',
  'empty-stream': 'warning',
  'unseeded-random': 'warning',
  'repeated-tests': 'warning',
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;
export const PROBLEM_CODES = Object.keys(SEVERITIES) as ProblemCode[];

/** A place that explains a problem: the limit that it breaks, say, or the line of a linked file. */
export interface Related extends Span {
  /** The id of the file. */
  readonly file: string;
  readonly message: string;
}

export interface Details {
  readonly related?: Related;
  /** What the text at the problem was most likely meant to be. */
  readonly spellings?: readonly string[];
  /** Likely replacements that are inserted exactly as they are, whereas a spelling is quoted as one word. */
  readonly rewrites?: readonly string[];
  /** The port at fault. The span cannot tell, since all ports that come through an alias share one. */
  readonly port?: Port;
}

export interface Problem extends Span, Details {
  readonly code: ProblemCode;
  readonly severity: Severity;
  readonly message: string;
  /** The top-level key that it stands under. A linked file matters only for some of its keys. */
  readonly section?: string;
}

export function problemAt({ start, end }: Span, code: ProblemCode, message: string, section?: string): Problem {
  return { start, end, code, severity: SEVERITIES[code], message, section };
}

export const isError = (problem: { readonly severity: Severity }): boolean => problem.severity === 'error';

const MISREADINGS: readonly ProblemCode[] = [
  'unknown-key',
  'unknown-type',
  'bad-value',
  'bad-port',
  'unknown-stream',
  'missing-file',
];
const LONGEST_WORD = 300;

/** A word that is refused may look quite right. The message then names the character to blame. */
function withTrueCause(text: string, problem: Problem): Problem {
  const { start, end, code, related } = problem;
  if (related || !MISREADINGS.includes(code) || end - start > LONGEST_WORD) return problem;
  const written = text.slice(start, end);
  const stray = /^[[{]|\n/.test(written) ? undefined : strayIn(written, beginsLine(text, start));
  return stray ? { ...problem, message: stray.message, spellings: [], rewrites: stray.mended ? [stray.mended] : [] } : problem;
}

export const MOST_OF_A_KIND = 1000;

/** Collects problems once each (aliases repeat them), and no more of one kind than anyone could read. */
export class ProblemList {
  readonly all: Problem[] = [];
  private readonly seen = new Map<string, Set<string>>();

  /** The text that the problems' spans are in. */
  constructor(private readonly text: string) {}

  add(problem: Problem): void {
    const kind = `${problem.section ?? ''} ${problem.code}`;
    const seen = this.seen.get(kind) ?? new Set();
    const identity = `${problem.start} ${problem.message}`;
    if (seen.size >= MOST_OF_A_KIND || seen.has(identity)) return;
    this.seen.set(kind, seen.add(identity));
    this.all.push(problem);
  }

  report(span: Span, code: ProblemCode, message: string, details?: Details, section?: string): void {
    this.add(withTrueCause(this.text, { ...problemAt(span, code, message, section), ...details }));
  }
}
