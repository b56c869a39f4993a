// The mulberry32 generator. Saved solutions depend on every bit of this file.

export const nextSeed = (seed: number): number => (seed + 0x6d2b79f5) | 0;

/** The draw, in [0, 1), that belongs to a seed that has just been advanced. */
export function drawFrom(seed: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 4294967296;
}

/** Folds a number into a seed, so that each place on the board draws its own sequence. */
export const mixSeed = (seed: number, salt: number): number => drawFrom(nextSeed(seed ^ salt)) * 4294967296;

export const freshSeed = (): number => Math.floor(Math.random() * 4294967296);

export const LARGEST_SEED = 2 ** 32 - 1;
