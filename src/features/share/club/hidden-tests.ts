import { inSlices } from '../../../base';
import { testSuite, type TestSuite } from '../../../model';
import type { Loaded, Scripts } from '../../../text';
import { generatedWith } from '../other-seeds';
import { invalid, isSolution, runSeeded, type Verification, type VerifyingOptions } from '../verify';

// No message here may depend on the seed or on a test: not its name, its cycle or what a script threw.

const UNMADE = 'The puzzle cannot make its hidden tests. Its author can see why by giving generate that seed.';

/** By a puzzle's public tests, so that its hidden ones are made once for all its solutions. */
const made = new WeakMap<TestSuite, { readonly seed: number; readonly tests: TestSuite }>();

async function hiddenTestsOf(seed: number, loaded: Loaded, scripts: Scripts): Promise<TestSuite | 'none' | 'failed'> {
  const { tests: shown, limits } = loaded.puzzle;
  const known = made.get(shown);
  if (known?.seed === seed) return known.tests;
  const generated = await generatedWith(seed, loaded, scripts);
  if (typeof generated === 'string') return generated;
  const tests = testSuite([], generated, shown.streams, limits.strict);
  made.set(shown, { seed, tests });
  return tests;
}

/** Runs a board that has passed on the tests that its puzzle generates from another seed. It keeps its score if it passes again. */
export async function withHiddenTests(
  passed: Verification,
  loaded: Loaded,
  hidden: { readonly seed: number; readonly scripts: Scripts },
  options: VerifyingOptions,
): Promise<Verification> {
  const { puzzle } = loaded;
  const tests = await hiddenTestsOf(hidden.seed, loaded, hidden.scripts);
  if (tests === 'none') return passed;
  if (tests === 'failed') return invalid(UNMADE);
  const { cause } = (await inSlices(runSeeded({ ...puzzle, tests }, options)))!;
  if (!cause) return passed;
  const message = `It passes the public tests, but ${cause === 'time' ? 'ran out of time in the hidden ones' : 'fails a hidden one'}.`;
  return { status: isSolution(loaded) ? 'fail' : 'unsolved', score: null, cause: 'hidden', message, seed: passed.seed };
}
