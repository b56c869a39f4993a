export type Streams = ReadonlyMap<string, readonly number[]>;

export interface Test {
  readonly name: string;
  readonly inputs: Streams;
  readonly outputs: Streams;
}

export const expectsValues = (test: Test): boolean => [...test.outputs.values()].some((values) => values.length > 0);
