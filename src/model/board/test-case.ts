export type Streams = ReadonlyMap<string, readonly number[]>;

export interface Test {
  readonly name: string;
  readonly inputs: Streams;
  readonly outputs: Streams;
  /** Under `limits.strict`: nothing may follow the end of an expected stream. */
  readonly strict?: boolean;
}

/** In a strict test an empty stream counts, since it expects silence. */
export function expectsOutput({ outputs, strict }: Test): boolean {
  for (const values of outputs.values()) if (strict || values.length > 0) return true;
  return false;
}
