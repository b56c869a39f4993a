import type { GeneratedTests } from './generated-tests';
import { expectsValues, type Test, type TestSuite } from './puzzle';

const SANDBOX: Test = { name: 'sandbox', inputs: new Map(), outputs: new Map() };

export function testSuite(
  listed: readonly Test[],
  generated: GeneratedTests | undefined,
  streams: TestSuite['streams'],
): TestSuite {
  const generatedCount = generated?.count ?? 0;
  const count = listed.length + generatedCount;
  return {
    count: Math.max(1, count),
    listedCount: Math.max(listed.length, Number(count === 0)),
    streams,
    generated,
    expectsOutput: generatedCount > 0 || listed.some(expectsValues),
    isSandbox: count === 0,
    nameAt: (index) =>
      listed[index]?.name ?? (generatedCount > 0 ? generated?.nameAt(index - listed.length) : undefined) ?? SANDBOX.name,
    at: (index) => listed[index] ?? (generatedCount > 0 ? generated?.at(index - listed.length) : undefined) ?? SANDBOX,
  };
}
