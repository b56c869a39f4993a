import { valueText, type InputRecipe } from '../../model';
import { formulaText, type PuzzleFile } from '../../text';
import { compareWithFormulas, type Comparison } from './disagreements';
import { firstDraws, type Draw } from './draws';

/** A file's formulas, as plain data for the author's form. Lists of values are text, which can hold NA. */
export interface GenerateView extends Comparison {
  readonly count: number;
  readonly length: number;
  readonly seed: number;
  readonly inputs: readonly InputView[];
  readonly outputs: readonly { readonly name: string; readonly formula: string }[];
  readonly draws: readonly Draw[];
}

export interface InputView extends Omit<InputRecipe, 'values'> {
  readonly values: string | Extract<InputRecipe['values'], { min: number }>;
}

export function generateView(file: PuzzleFile): GenerateView | 'has errors' | undefined {
  const { tests, problems } = file;
  const { generated } = tests;
  if (file.script) return undefined;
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
    draws: firstDraws(generated),
    ...compareWithFormulas(tests, generated.recipe),
  };
}
