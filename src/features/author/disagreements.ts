import { quoted } from '../../base';
import { isValid, itemText, stepThrough, type Recipe, type Test, type TestSuite } from '../../model';
import { Recording } from '../../run';

/** For all listed tests together, since this is worked out after every edit. */
export const MOST_STEPS_COMPARED = 20_000;
const MOST_REPORTED = 10;

export interface Comparison {
  readonly disagreements: readonly { readonly test: number; readonly message: string }[];
  /** False if the listed tests were too long to go through. */
  readonly complete: boolean;
}

/** Finds the listed tests that a board which follows the formulas would fail. */
export function compareWithFormulas(tests: TestSuite, recipe: Recipe): Comparison {
  const disagreements = [];
  let stepsLeft = MOST_STEPS_COMPARED;
  for (let index = 0; index < tests.listedCount && stepsLeft >= 0 && disagreements.length < MOST_REPORTED; index++) {
    const test = tests.at(index);
    const steps = stepsOf(test, recipe);
    const message = disagreementIn(test, recipe, Math.min(steps, stepsLeft), steps <= stepsLeft);
    if (message) disagreements.push({ test: index, message });
    stepsLeft -= steps;
  }
  return { disagreements, complete: stepsLeft >= 0 };
}

/** An output may go on after the inputs end, as when two are interleaved. In a strict test it ends with them, as a generated one does. */
function stepsOf({ inputs, outputs, strict }: Test, recipe: Recipe): number {
  if (!strict) return [...inputs.values(), ...outputs.values()].reduce((sum, { length }) => sum + length, 1);
  if (recipe.inputs.length === 0) return recipe.length;
  return recipe.inputs.reduce((most, { name }) => Math.max(most, inputs.get(name)?.length ?? 0), 0);
}

function disagreementIn(test: Test, recipe: Recipe, length: number, toTheEnd: boolean): string | undefined {
  const inputs = recipe.inputs.map(({ name }) => test.inputs.get(name) ?? []);
  const { outputs } = stepThrough({ ...recipe, length }, inputs, false);
  for (const [stream, { name }] of recipe.outputs.entries()) {
    if (!test.outputs.has(name)) continue;
    const recording = new Recording(name, test.outputs.get(name), test.strict);
    for (const value of outputs[stream] ?? []) if (isValid(value)) recording.append(value);
    const position = recording.wrongAt ?? (toTheEnd ? recording.count : Infinity);
    const expected = recording.expected?.[position];
    const given = recording.wrongValue;
    if (expected === undefined && given === undefined) continue;
    return `Test ${quoted(test.name)} expects ${itemText(expected)} at position ${position + 1} of ${name}, but the formula gives ${itemText(given)}.`;
  }
  return undefined;
}
