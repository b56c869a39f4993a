import { grouped } from '../../base';
import { problemAt, type Problem, type Span } from '../format/problem';
import type { ScriptSource } from '../format/read/script';
import { sourceOffsets } from '../format/yaml/offsets';
import type { ScriptFailure, ScriptOutcome } from './job';
import { streamKeysIn, tokensOf } from './tokens';

/** The word or sign in the script that a failure is about, if it has one. */
export function blamedIn(script: string, { offset, stream }: ScriptFailure): Span | undefined {
  if (stream !== undefined) return streamKeysIn(script, stream)[0];
  if (offset === undefined) return undefined;
  const [first, second] = tokensOf(script.slice(offset).split('\n', 1)[0] ?? '');
  if (!first) return { start: Math.max(0, offset - 1), end: Math.max(1, offset) };
  return { start: offset + first.start, end: offset + (first.text === '.' && second ? second : first).end };
}

export function repeatsWarning(tests: readonly string[]): string | undefined {
  const count = tests.length;
  const repeats = count - new Set(tests).size;
  if (2 * repeats <= count) return undefined;
  return `${grouped(repeats)} of the script's ${grouped(count)} tests repeat an earlier one. Draw with random, or lower count.`;
}

/** What is wrong with a script that has run, in the text of its file. */
export function scriptProblem(text: string, { job, key, node }: ScriptSource, outcome: ScriptOutcome): Problem | undefined {
  if ('tests' in outcome) {
    const warning = repeatsWarning(outcome.tests);
    return warning ? problemAt(key, 'repeated-tests', warning, 'generate') : undefined;
  }
  const blamed = blamedIn(job.script, outcome.failure);
  const offsets = blamed ? sourceOffsets(text, node).slice(blamed.start, blamed.end) : [];
  const first = offsets[0];
  const span = first === undefined ? key : { start: first, end: (offsets.at(-1) ?? first) + 1 };
  return problemAt(span, 'script', outcome.failure.message, 'generate');
}
