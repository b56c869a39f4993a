import { ScriptedTests, type Direction } from '../../model';
import { blamedIn, positionsIn, scriptWarning, type Loaded, type ScriptJob, type ScriptOutcome } from '../../text';
import { firstDraws, type Draw } from './draws';

/** What a script gives, as the author sees it. */
export interface ScriptPreview {
  readonly draws: readonly Draw[];
  readonly error?: string;
  readonly warning?: string;
}

/** A file's script, as plain data for the author's form. */
export interface ScriptView extends Omit<ScriptJob, 'streams'> {
  /** Where it begins in the file, from 0. */
  readonly line: number;
  /** Missing while it runs. */
  readonly preview?: ScriptPreview;
}

export function scriptPreview({ script }: ScriptJob, outcome: ScriptOutcome): ScriptPreview {
  if ('tests' in outcome) return { draws: firstDraws(new ScriptedTests(outcome.tests.length, outcome.tests)) };
  const blamed = blamedIn(script, outcome.failure);
  const place = blamed ? `Line ${positionsIn(script)(blamed.start).line + 1}: ` : '';
  return { draws: [], error: place + outcome.failure.message };
}

export function scriptView({ file, scriptOutcome, pendingScript }: Loaded): ScriptView | undefined {
  if (!file.script) return undefined;
  const { job, key } = file.script;
  const { script, count, seed } = job;
  const outcome = scriptOutcome ?? { tests: [] };
  const warning = 'tests' in outcome ? scriptWarning(file, outcome.tests)?.message : undefined;
  const preview = pendingScript ? undefined : { ...scriptPreview(job, outcome), warning };
  return { script, count, seed, line: positionsIn(file.text)(key.start).line, preview };
}

/** Something valid to start from: digits for each input, and a copy of the first for each output. */
export function firstScript(streams: Readonly<Record<Direction, readonly string[]>>): string {
  const isPlain = (name: string): boolean => /^[A-Za-z]\w*$/.test(name);
  const literal = (direction: Direction, value: string): string =>
    `{ ${streams[direction].map((name) => `${isPlain(name) ? name : JSON.stringify(name)}: ${value}`).join(', ')} }`;
  const [first] = streams.in;
  const copy = first === undefined ? 'digits()' : isPlain(first) ? `inputs.${first}` : `inputs[${JSON.stringify(first)}]`;
  return [
    'const digits = () => list(6, () => random(0, 9));',
    `const inputs = ${literal('in', 'digits()')};`,
    `const outputs = ${literal('out', copy)};`,
    'return { inputs, outputs };',
  ].join('\n');
}
