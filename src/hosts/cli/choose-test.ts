import { findTest, missingTestText, type TestSuite } from '../../model';
import { UsageError } from './output';

export function chooseTest(tests: TestSuite, name: string | undefined): number | undefined {
  if (name === undefined) return undefined;
  const index = findTest(tests, name);
  if (index === undefined) throw new UsageError(missingTestText(tests, name));
  return index;
}
