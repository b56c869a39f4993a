import { drawFrom, nextSeed } from '../../base';
import type { Test } from './test-case';
import { isValid, NA } from './value';

// Which tests a recipe gives is part of the file format: see docs/format.md. It can never change.

export const MOST_DRAWS_A_TEST = 1000;
const TESTS_OF_GRACE = 10;

export const generatedName = (index: number): string => `generated ${index + 1}`;

export interface InputRecipe {
  readonly name: string;
  readonly gaps: number;
  readonly values:
    | { readonly oneOf: readonly number[] }
    | { readonly min: number; readonly max: number; readonly whole: boolean };
}

/** What an output's formula sees. Both lists are indexed as in the recipe, and then by step. */
export interface Step {
  index: number;
  readonly inputs: readonly (readonly number[])[];
  readonly outputs: readonly number[][];
}

export interface Recipe {
  readonly count: number;
  readonly length: number;
  readonly seed: number;
  /** In the order in which they are drawn. */
  readonly inputs: readonly InputRecipe[];
  readonly outputs: readonly { readonly name: string; readonly formula: (step: Step) => number }[];
}

/** Works out a recipe's outputs for some inputs. */
export function stepThrough({ length, outputs }: Recipe, inputs: Step['inputs'], untilFirstValue: boolean): Step {
  const step: Step = { index: 0, inputs, outputs: outputs.map(() => []) };
  for (; step.index < length; step.index++) {
    const values = outputs.map(({ formula }) => formula(step));
    values.forEach((value, stream) => step.outputs[stream]?.push(value));
    if (untilFirstValue && values.some(isValid)) break;
  }
  return step;
}

/** Keeps only the generator's state at the start of each test, and draws a test again when it is asked for. */
export class GeneratedTests {
  private seed: number;
  private readonly starts: number[] = [];

  private constructor(readonly recipe: Recipe) {
    this.seed = recipe.seed >>> 0;
  }

  /**
   * Gives up when too few of the tests drawn expect anything, or when `affordable` draws have not been enough. A `strict` test
   * without values expects silence, and so is kept.
   */
  static draw(recipe: Recipe, affordable: number, strict = false): GeneratedTests | 'too rare' | 'too costly' {
    const tests = new GeneratedTests(recipe);
    for (let draws = 0; tests.count < recipe.count; draws++) {
      // Giving up once it is far behind finds a formula that is always NA early, and not after every draw.
      const isHopeless = draws >= 2 * MOST_DRAWS_A_TEST * (tests.count + TESTS_OF_GRACE);
      if (isHopeless || draws >= MOST_DRAWS_A_TEST * recipe.count) return 'too rare';
      if (draws >= affordable) return 'too costly';
      const start = tests.seed;
      const { outputs } = tests.drawSteps(true);
      if (strict || outputs.some((values) => values.some(isValid))) tests.starts.push(start);
    }
    return tests;
  }

  get count(): number {
    return this.starts.length;
  }

  at(index: number): Test {
    this.seed = this.starts[index] ?? 0;
    const { inputs, outputs } = this.drawSteps(false);
    return {
      name: generatedName(index),
      inputs: new Map(this.recipe.inputs.map(({ name }, stream) => [name, inputs[stream] ?? []])),
      outputs: new Map(this.recipe.outputs.map(({ name }, stream) => [name, outputs[stream]?.filter(isValid) ?? []])),
    };
  }

  private drawSteps(untilFirstValue: boolean): Step {
    const inputs = this.recipe.inputs.map((input) => this.drawStream(input));
    return stepThrough(this.recipe, inputs, untilFirstValue);
  }

  private drawStream({ gaps, values }: InputRecipe): number[] {
    const stream: number[] = [];
    for (let step = 0; step < this.recipe.length; step++) {
      if (gaps > 0 && this.next() < gaps) stream.push(NA);
      else if ('oneOf' in values) stream.push(values.oneOf[Math.floor(this.next() * values.oneOf.length)] ?? NA);
      else if (values.whole) stream.push(values.min + Math.floor(this.next() * (values.max - values.min + 1)));
      else stream.push(values.min + this.next() * (values.max - values.min));
    }
    return stream;
  }

  private next(): number {
    this.seed = nextSeed(this.seed);
    return drawFrom(this.seed);
  }
}
