import { dequal } from 'dequal';
import { DIRECTIONS, type PackedTest } from '../../model';
import { replacement, type TextEdit } from '../format/edit/text-edit';
import type { PuzzleFile } from '../format/read/file';
import { streamIdentity } from '../format/read/spelling';
import { sourceOffsets } from '../format/yaml/offsets';
import { originalOf } from '../format/yaml/tree';
import type { ScriptJob } from '../script/job';
import type { Scripts } from '../script/scripts';
import { streamKeysIn, unquoted } from '../script/tokens';

const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** Renames the keys that name a stream in a file's script, and none of its variables. It is a guess, for `keepsTests` to check. */
export function scriptEdits({ text, script }: PuzzleFile, old: string, name: string): TextEdit[] {
  if (!script) return [];
  const offsets = sourceOffsets(text, script.node);
  const literal = text[originalOf(script.node).start] === "'" ? JSON.stringify(name) : `'${name}'`;
  const isIdentifier = IDENTIFIER.test(name);
  const key = isIdentifier ? name : literal;
  return streamKeysIn(script.job.script, old).map((token) => {
    const start = offsets[token.start] ?? 0;
    const last = offsets[token.end - 1] ?? 0;
    if (token.text !== unquoted(token)) return replacement({ start: offsets[token.start + 1] ?? 0, end: last }, name);
    if (token.role === 'member' && !isIdentifier) return replacement({ start: start - 1, end: last + 1 }, `[${key}]`);
    return replacement({ start, end: last + 1 }, token.role === 'shorthand' ? `${key}: ${token.text}` : key);
  });
}

const withATest = (job: ScriptJob): ScriptJob => ({ ...job, count: Math.max(1, job.count) });

/** Runs the script of both versions of a file. True if it gives the same tests, but for the stream's name. */
export async function keepsTests(
  [before, after]: readonly [PuzzleFile, PuzzleFile],
  [old, name]: readonly [string, string],
  scripts: Scripts | undefined,
): Promise<boolean> {
  if (!before.script) return true;
  if (!after.script || !scripts) return false;
  const earlier = await scripts.outcomeOf(withATest(before.script.job));
  const later = await scripts.outcomeOf(withATest(after.script.job));
  if ('failure' in earlier || 'failure' in later) return false;
  const renamed = (stream: string): string => (streamIdentity(stream) === streamIdentity(old) ? name : stream);
  const streamsOf = (packed: string | undefined, nameOf: (stream: string) => string): unknown => {
    const test = JSON.parse(packed ?? '') as PackedTest;
    return DIRECTIONS.map((direction) => new Map(test[direction].map(([stream, values]) => [nameOf(stream), values])));
  };
  return earlier.tests.every((test, index) => dequal(streamsOf(test, renamed), streamsOf(later.tests[index], String)));
}
