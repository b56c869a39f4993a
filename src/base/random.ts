// The mulberry32 generator. Saved solutions depend on every bit of this file.

export const nextSeed = (seed: number): number => (seed + 0x6d2b79f5) | 0;

/**
 * Arithmetic on 32-bit words. The engine's compiler supplies a version that writes code instead, so that the generator is
 * written only once.
 */
export interface WordArithmetic<Word> {
  /** `word ^ (word >>> shift)` */
  fold(word: Word, shift: number): Word;
  timesOdd(word: Word, other: Word, bitsSet: number): Word;
  /** `word ^ (word + other)` */
  stir(word: Word, other: Word): Word;
}

export function scramble<Word>(words: WordArithmetic<Word>, seed: Word): Word {
  const once = words.timesOdd(words.fold(seed, 15), seed, 1);
  return words.fold(words.stir(once, words.timesOdd(words.fold(once, 7), once, 61)), 14);
}

const NUMBERS: WordArithmetic<number> = {
  fold: (word, shift) => word ^ (word >>> shift),
  timesOdd: (word, other, bitsSet) => Math.imul(word, other | bitsSet),
  stir: (word, other) => word ^ (word + other),
};

export const WORDS = 2 ** 32;

/** The whole number below `WORDS` that belongs to a seed that has just been advanced. */
export const wordFrom = (seed: number): number => scramble(NUMBERS, seed) >>> 0;

/** The same, as a draw in [0, 1). */
export const drawFrom = (seed: number): number => wordFrom(seed) / WORDS;

/** Folds a number into a seed, so that each place on the board draws its own sequence. */
export const mixSeed = (seed: number, salt: number): number => wordFrom(nextSeed(seed ^ salt));

export const freshSeed = (): number => Math.floor(Math.random() * WORDS);

export const LARGEST_SEED = WORDS - 1;
