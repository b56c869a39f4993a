import { findTest, type TestSuite } from '../board/puzzle';
import { listed, quoted } from '../board/words';
import { UsageError } from './output';

const NAMES_SHOWN = 6;

export function chooseTest(tests: TestSuite, name: string | undefined): number | undefined {
  if (name === undefined) return undefined;
  const index = findTest(tests, name);
  if (index !== undefined) return index;
  const names = Array.from({ length: Math.min(tests.count, NAMES_SHOWN) }, (_, other) => quoted(tests.nameAt(other)));
  if (tests.count > NAMES_SHOWN) names.push(`${tests.count - NAMES_SHOWN} more`);
  throw new UsageError(`There is no test named ${quoted(name)}. The file has ${listed(names)}.`);
}
