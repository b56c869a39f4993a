export type Streams = ReadonlyMap<string, readonly number[]>;

export interface Test {
  readonly name: string;
  readonly inputs: Streams;
  readonly outputs: Streams;
  /** Under `limits.strict`: nothing may follow the end of an expected stream. */
  readonly strict?: boolean;
}

/** In a strict test an empty stream counts, since it expects silence. */
export const expectsOutput = ({ outputs, strict }: Test): boolean =>
  [...outputs.values()].some((values) => strict || values.length > 0);
