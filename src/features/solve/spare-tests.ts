import { inSlices, type Job } from '../../base';
import type { GeneratedTests, ScriptedTests, Test } from '../../model';
import type { Loaded, Scripts } from '../../text';
import { generatedWith } from '../share/other-seeds';

const MOST_TESTS = 1_000;
const MOST_A_SEED = 200;
const MOST_ITEMS = 500_000;
/** Far from the seeds that authors choose. */
const FIRST_SEED = 1_000_001;
/** No further seed is begun once this share of the search's time has passed. */
const TIME_SHARE = 0.05;

/** Tests that the puzzle generates from other seeds. A script runs only in the host's sandbox, so the host makes them. */
export async function spareTestsFor(loaded: Loaded, scripts: Scripts | undefined, seconds: number): Promise<Test[]> {
  const deadline = performance.now() + seconds * 1000 * TIME_SHARE;
  const tests: Test[] = [];
  let items = 0;
  const hasRoom = (): boolean => tests.length < MOST_TESTS && items < MOST_ITEMS;

  function* take(generated: GeneratedTests | ScriptedTests): Job {
    for (let index = 0; index < generated.count && hasRoom(); index++) {
      const test = generated.at(index);
      tests.push({ ...test, name: `spare ${tests.length + 1}`, strict: loaded.puzzle.limits.strict });
      for (const { length } of [...test.inputs.values(), ...test.outputs.values()]) items += length;
      yield;
    }
  }

  let seed = FIRST_SEED;
  do {
    const generated = await generatedWith(seed++, loaded, scripts, MOST_A_SEED);
    if (typeof generated === 'string') break;
    await inSlices(take(generated));
  } while (hasRoom() && performance.now() < deadline);
  return tests;
}
