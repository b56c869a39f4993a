import { valueText, type InputRecipe, type Streams } from '../../model';
import { formulaText, type PuzzleFile } from '../../text';
import { compareWithFormulas, type Comparison } from './disagreements';

const DRAWS_SHOWN = 3;
const VALUES_SHOWN = 20;

/** A file's `generate`, as plain data for the author's form. Lists of values are text, which can hold NA. */
export interface GenerateView extends Comparison {
  readonly count: number;
  readonly length: number;
  readonly seed: number;
  readonly inputs: readonly InputView[];
  readonly outputs: readonly { readonly name: string; readonly formula: string }[];
  /** The start of the first few tests. */
  readonly draws: readonly { readonly name: string; readonly inputs: StreamTexts; readonly outputs: StreamTexts }[];
}

export interface InputView extends Omit<InputRecipe, 'values'> {
  readonly values: string | Extract<InputRecipe['values'], { min: number }>;
}

type StreamTexts = readonly (readonly [name: string, values: readonly string[]])[];

const textsOf = (streams: Streams): StreamTexts =>
  [...streams].map(([name, values]) => [name, values.slice(0, VALUES_SHOWN).map(valueText)]);

export function generateView(file: PuzzleFile): GenerateView | 'has errors' | undefined {
  const { tests, problems } = file;
  const { generated } = tests;
  if (!generated) return problems.some(({ section }) => section === 'generate') ? 'has errors' : undefined;
  const { count, length, seed, inputs, outputs } = generated.recipe;
  return {
    count,
    length,
    seed,
    inputs: inputs.map(({ values, ...input }) => ({
      ...input,
      values: 'oneOf' in values ? values.oneOf.map(valueText).join(', ') : values,
    })),
    outputs: outputs.map(({ name }) => ({ name, formula: formulaText(file, name) })),
    draws: Array.from({ length: Math.min(count, DRAWS_SHOWN) }, (_, index) => {
      const test = generated.at(index);
      return { name: test.name, inputs: textsOf(test.inputs), outputs: textsOf(test.outputs) };
    }),
    ...compareWithFormulas(tests, generated.recipe),
  };
}
