import { GeneratedTests, ScriptedTests } from '../../model';
import type { Loaded, Scripts } from '../../text';

/** The tests that a puzzle generates from another seed, or only the first so many. */
export async function generatedWith(
  seed: number,
  { rules, puzzle }: Loaded,
  scripts: Scripts | undefined,
  most = Infinity,
): Promise<GeneratedTests | ScriptedTests | 'none' | 'failed'> {
  const job = rules.file.script?.job;
  if (job?.count) {
    const count = Math.min(job.count, most);
    const outcome = await scripts?.outcomeOf({ ...job, seed, count });
    return outcome && 'tests' in outcome ? new ScriptedTests(count, outcome.tests) : 'failed';
  }
  const recipe = puzzle.tests.generated?.recipe;
  if (!recipe?.count) return 'none';
  // The public tests have shown that drawing is affordable.
  const drawn = GeneratedTests.draw({ ...recipe, seed, count: Math.min(recipe.count, most) }, Infinity, puzzle.limits.strict);
  return drawn instanceof GeneratedTests ? drawn : 'failed';
}
