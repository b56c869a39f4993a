import { grouped, listed } from '../../../base';
import { SCRIPT_LIMITS, type ScriptJob } from '../../script/job';
import type { Span } from '../problem';
import { isNull, type Entry, type Scalar } from '../yaml/tree';
import type { GENERATE_KEYS } from './keys';
import type { Fields, Reader } from './reader';
import type { StreamRegister } from './tests';

const FORMULA_KEYS = ['length', 'inputs', 'outputs'] as const;

/** A file's script, which reading does not run. */
export interface ScriptSource {
  readonly job: ScriptJob;
  readonly key: Span;
  readonly node: Scalar;
}

export function readScript(
  reader: Reader,
  { key, value: node }: Entry,
  fields: Fields<keyof typeof GENERATE_KEYS>,
  { count, seed }: Pick<ScriptJob, 'count' | 'seed'>,
  { firstMention }: StreamRegister,
): ScriptSource | undefined {
  const clashes = FORMULA_KEYS.flatMap((name) => fields[name]?.key ?? []);
  for (const clash of clashes)
    reader.report(clash, 'bad-value', `A script takes the place of ${listed(FORMULA_KEYS)}. Remove this, or remove script.`);
  if (node.kind !== 'scalar')
    return reader.report(node, 'bad-value', 'A script is text. Write script: | and put it on the lines below, indented.');
  if (isNull(node) || !node.text.trim())
    return reader.report(key, 'bad-value', 'The script is empty. It must return { inputs, outputs }.');
  if (count > SCRIPT_LIMITS.tests)
    return reader.report(fields.count?.value ?? key, 'too-large', `A script can make ${grouped(SCRIPT_LIMITS.tests)} tests.`);
  const streams = { in: [...firstMention.in.keys()].sort(), out: [...firstMention.out.keys()].sort() };
  if (streams.in.length + streams.out.length === 0)
    return reader.report(key, 'bad-value', 'A script needs a listed test that names its streams. Add one under tests.');
  return clashes.length > 0 ? undefined : { job: { script: node.text.trimEnd(), count, seed, streams }, key, node };
}
