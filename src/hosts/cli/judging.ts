import { realpath, stat } from 'node:fs/promises';
import { HIDDEN_SEED_VARIABLE, puzzlesSetIn, type JudgingOptions } from '../../features';
import { parseInteger } from '../../model';
import { UsageError } from './output';
import { idOf, Repository } from './repository';

/** The options that `verify` and `scores` share. */
export interface JudgingFlags {
  seed?: number;
  timeout: number;
  puzzles?: string;
}

function hiddenSeed(): number | undefined {
  const text = process.env[HIDDEN_SEED_VARIABLE]?.trim();
  if (!text) return undefined;
  const seed = parseInteger(text, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  // The parser's own message would quote the secret.
  if (typeof seed === 'string') throw new UsageError(`${HIDDEN_SEED_VARIABLE} must be a whole number of up to 15 digits.`);
  return seed;
}

export async function trustedPuzzlesIn(folder: string): Promise<readonly string[]> {
  const stats = await stat(folder).catch(() => undefined);
  if (!stats?.isDirectory()) throw new UsageError(`${folder} is not a folder of puzzles.`);
  const real = await realpath(folder);
  return puzzlesSetIn(idOf(real), (await Repository.under([real])).ids);
}

export async function judgingOptions({ seed, timeout, puzzles }: JudgingFlags): Promise<JudgingOptions> {
  const trusted = puzzles === undefined ? undefined : await trustedPuzzlesIn(puzzles);
  return { seed, seconds: timeout, trusted, hiddenSeed: hiddenSeed() };
}
