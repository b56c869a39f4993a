import { counted, grouped, quoted } from '../../../base';
import {
  compileFormula,
  FormulaError,
  GeneratedTests,
  MOST_DRAWS_A_TEST,
  NA,
  SIZE_LIMITS,
  type Formula,
  type FormulaVocabulary,
  type InputRecipe,
  type Recipe,
  type Step,
  type StreamAccess,
} from '../../../model';
import type { Span } from '../problem';
import { strayIn, strayTwinAdvice } from '../stray-characters';
import { sourceOffsets } from '../yaml/offsets';
import { isNull, type Entry, type Node } from '../yaml/tree';
import { GENERATE_DEFAULTS, GENERATE_KEYS, INPUT_KEYS } from './keys';
import type { Reader } from './reader';
import { readScript, type ScriptSource } from './script';
import { streamIdentity, withPlainDashes, Words } from './spelling';
import { readValues, type StreamRegister } from './tests';

const INPUT_EXAMPLE = '{ min: 0, max: 9 } or { oneOf: [0, 1] }';

export function readGenerate(
  reader: Reader,
  entry: Entry | undefined,
  register: StreamRegister,
  strict?: boolean,
): GeneratedTests | ScriptSource | undefined {
  if (!entry || isNull(entry.value)) return undefined;
  const fields = reader.fields(
    entry.value,
    Words.naming(GENERATE_KEYS),
    '{ inputs: { A: { min: 0, max: 9 } }, outputs: { X: "A[i]" } }',
  );
  const setting = (name: keyof typeof GENERATE_DEFAULTS): number =>
    reader.integer(fields[name]?.value, GENERATE_KEYS[name].form) ?? GENERATE_DEFAULTS[name];
  const count = setting('count');
  const length = setting('length');
  const seed = setting('seed');
  if (fields.script) return readScript(reader, fields.script, fields, { count, seed }, register);
  // Sorted, so that the order of the keys in the file does not change the tests.
  const inputNodes = [...register.streamsIn(reader, fields.inputs?.value, 'in', `{ A: { min: 0, max: 9 } }`)].sort(([a], [b]) =>
    streamIdentity(a) < streamIdentity(b) ? -1 : 1,
  );
  const outputNodes = [...register.streamsIn(reader, fields.outputs?.value, 'out', '{ X: "A[i] * 2" }')];
  if (outputNodes.length === 0)
    return reader.report(entry.key, 'bad-value', 'generate needs outputs, as in outputs: { X: "A[i] * 2" }, or a script.');

  const inputs = inputNodes.flatMap(([name, node]) => readInput(reader, name, node) ?? []);
  const vocabulary = vocabularyOf(inputNodes, outputNodes);
  const outputs = outputNodes.flatMap(([name, node]) => {
    const clashes = !vocabulary.streams.get(streamIdentity(name))?.before;
    const formula = clashes
      ? reader.report(node, 'bad-value', `${quoted(name)} is both an input and an output. Rename one.`)
      : readFormula(reader, node, vocabulary);
    return formula ? [{ name, formula }] : [];
  });

  const valuesATest = length * (inputNodes.length + outputNodes.length);
  if (!register.admit(reader, entry.key, count * valuesATest)) return undefined;
  if (inputs.length < inputNodes.length || outputs.length < outputNodes.length) return undefined;
  const workATest = length * outputNodes.reduce((sum, [, node]) => sum + (node.kind === 'scalar' ? node.text.length : 0), 0);
  return draw(reader, fields.outputs?.key ?? entry.key, { count, length, seed, inputs, outputs }, valuesATest, workATest, strict);
}

function draw(
  reader: Reader,
  span: Span,
  recipe: Recipe,
  valuesATest: number,
  workATest: number,
  strict?: boolean,
): GeneratedTests | undefined {
  if (recipe.count * workATest > SIZE_LIMITS.formulaWork) {
    return reader.report(
      span,
      'too-large',
      `count × length × the formulas' length in characters is more than ${grouped(SIZE_LIMITS.formulaWork)}.`,
    );
  }
  const affordable = Math.floor(Math.min(SIZE_LIMITS.drawnFormulaWork / workATest, SIZE_LIMITS.drawnValues / valuesATest));
  const tests = GeneratedTests.draw(recipe, affordable, strict);
  if (tests === 'too rare') {
    const rate = `fewer than 1 in ${grouped(MOST_DRAWS_A_TEST)} of the drawn tests expect anything`;
    return reader.report(span, 'bad-value', `These formulas give NA at nearly every step, so ${rate}.`);
  }
  if (tests === 'too costly') {
    const cause = `Tests of this size can be drawn ${counted(affordable, 'time')}, and too few of those expect anything.`;
    return reader.report(span, 'too-large', `${cause} Lower count or length, or let the formulas give NA less often.`);
  }
  return tests;
}

function readInput(reader: Reader, name: string, node: Node): InputRecipe | undefined {
  const fields = reader.fields(node, Words.naming(INPUT_KEYS), INPUT_EXAMPLE);
  const gaps = reader.number(fields.gaps?.value) ?? 0;
  if (gaps < 0 || gaps > 1) return reader.report(fields.gaps?.value ?? node, 'bad-value', 'gaps is a chance, from 0 to 1.');

  if (fields.oneOf) {
    const clash = fields.min ?? fields.max ?? fields.whole;
    if (clash) return reader.report(clash.key, 'bad-value', 'An input has either oneOf, or a min and a max.');
    const oneOf = readValues(reader, reader.list(fields.oneOf.value), 'in');
    return oneOf.length > 0
      ? { name, gaps, values: { oneOf } }
      : reader.report(fields.oneOf.key, 'bad-value', 'oneOf needs at least one value.');
  }
  if (!fields.min || !fields.max || isNull(fields.min.value) || isNull(fields.max.value)) {
    return reader.report(node, 'bad-value', `An input is ${INPUT_EXAMPLE}.`);
  }
  const whole = reader.flag(fields.whole?.value) ?? true;
  const min = reader.number(fields.min.value);
  const max = reader.number(fields.max.value);
  if (min === undefined || max === undefined) return undefined;
  if (max < min) return reader.report(fields.max.value, 'bad-value', `max must be at least min, which is ${min}.`);
  if (whole && !(Number.isSafeInteger(min) && Number.isSafeInteger(max))) {
    return reader.report(
      (Number.isSafeInteger(min) ? fields.max : fields.min).value,
      'bad-value',
      'This must be an Integer. For Floats, add whole: false.',
    );
  }
  if (!Number.isFinite(max - min))
    return reader.report(fields.max.value, 'bad-value', 'The range from min to max is too wide for a Float.');
  return { name, gaps, values: { min, max, whole } };
}

function vocabularyOf(inputs: readonly [string, Node][], outputs: readonly [string, Node][]): FormulaVocabulary<Step> {
  const streams = new Map<string, StreamAccess<Step>>();
  outputs.forEach(([name], stream) =>
    streams.set(streamIdentity(name), { name, before: 'i', at: (step, index) => step.outputs[stream]?.[index] ?? NA }),
  );
  inputs.forEach(([name], stream) =>
    streams.set(streamIdentity(name), { name, at: (step, index) => step.inputs[stream]?.[index] ?? NA }),
  );
  return { streams, values: new Map([['i', (step) => step.index]]) };
}

function readFormula(reader: Reader, node: Node, vocabulary: FormulaVocabulary<Step>): Formula<Step> | undefined {
  if (node.kind !== 'scalar')
    return reader.report(node, 'bad-value', 'A formula belongs here, in double quotes, as in "A[i] * 2".');
  if (node.text.length > SIZE_LIMITS.formulaLength)
    return reader.report(node, 'too-large', `A formula can have ${grouped(SIZE_LIMITS.formulaLength)} characters.`);
  try {
    return compileFormula(withPlainDashes(node.text).replaceAll('×', '*'), vocabulary);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const stray = strayIn(node.text, false);
    if (stray) return reader.report(node, 'bad-value', stray.message);
    const offsets = sourceOffsets(reader.source, node).slice(error.start, error.end);
    const first = offsets[0];
    const last = offsets.at(-1);
    const span = first === undefined || last === undefined ? node : { start: first, end: last + 1 };
    const names = [...vocabulary.streams.values()].map(({ name }) => name);
    const ofTwin = strayTwinAdvice(node.text.slice(error.start, error.end), names);
    return reader.report(span, 'bad-value', ofTwin ? `${error.message} ${ofTwin}` : error.message);
  }
}
