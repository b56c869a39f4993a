import { grouped } from '../../base';
import { expectsOutput, ScriptedTests } from '../../model';
import { problemAt, type Problem, type Span } from '../format/problem';
import type { PuzzleFile } from '../format/read/file';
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

/** Tests that expect nothing let every board through. That is meant only if the listed ones expect nothing either. */
function checksNothing({ tests: suite, limits: { strict } }: PuzzleFile, packed: readonly string[]): boolean {
  const listed = Array.from({ length: suite.listedCount }, (_, index) => suite.at(index));
  const tests = new ScriptedTests(packed.length, packed);
  return (
    packed.length > 0 && listed.some(expectsOutput) && !packed.some((_, index) => expectsOutput({ ...tests.at(index), strict }))
  );
}

export function scriptWarning(file: PuzzleFile, tests: readonly string[]): Pick<Problem, 'code' | 'message'> | undefined {
  if (checksNothing(file, tests))
    return {
      code: 'empty-stream',
      message: "None of the script's tests expects a value, so they check nothing. Return outputs too.",
    };
  const count = tests.length;
  const repeats = count - new Set(tests).size;
  if (2 * repeats <= count) return undefined;
  const message = `${grouped(repeats)} of the script's ${grouped(count)} tests repeat an earlier one. Draw with random, or lower count.`;
  return { code: 'repeated-tests', message };
}

/** What is wrong with a script that has run, in the text of its file. */
export function scriptProblem(file: PuzzleFile, outcome: ScriptOutcome): Problem | undefined {
  if (!file.script) return undefined;
  const { job, key, node } = file.script;
  if ('tests' in outcome) {
    const warning = scriptWarning(file, outcome.tests);
    return warning && problemAt(key, warning.code, warning.message, 'generate');
  }
  const blamed = blamedIn(job.script, outcome.failure);
  const offsets = blamed ? sourceOffsets(file.text, node).slice(blamed.start, blamed.end) : [];
  const first = offsets[0];
  const span = first === undefined ? key : { start: first, end: (offsets.at(-1) ?? first) + 1 };
  return problemAt(span, 'script', outcome.failure.message, 'generate');
}
