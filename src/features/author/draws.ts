import { valueText, type Streams, type Test } from '../../model';

export const DRAWS_SHOWN = 3;
const VALUES_SHOWN = 20;

type StreamTexts = readonly (readonly [name: string, values: readonly string[]])[];

/** The start of a generated test. Its values are text, which can hold NA. */
export interface Draw {
  readonly name: string;
  readonly inputs: StreamTexts;
  readonly outputs: StreamTexts;
}

const textsOf = (streams: Streams): StreamTexts =>
  [...streams].map(([name, values]) => [
    name,
    [...values.slice(0, VALUES_SHOWN).map(valueText), ...(values.length > VALUES_SHOWN ? ['…'] : [])],
  ]);

export const firstDraws = (tests: { readonly count: number; at(index: number): Test }): Draw[] =>
  Array.from({ length: Math.min(tests.count, DRAWS_SHOWN) }, (_, index) => {
    const { name, inputs, outputs } = tests.at(index);
    return { name, inputs: textsOf(inputs), outputs: textsOf(outputs) };
  });
