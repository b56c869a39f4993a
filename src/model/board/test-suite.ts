import { generatedName, GeneratedTests } from './generated-tests';
import type { TestSuite } from './puzzle';
import { ScriptedTests } from './scripted-tests';
import { expectsOutput, type Test } from './test-case';

const MOST_KEPT_VALUES = 1_000_000;
/** What a stream takes up beside its items, counted in values. */
const VALUES_A_STREAM = 40;

const SANDBOX: Test = { name: 'sandbox', inputs: new Map(), outputs: new Map() };

/** A test is chosen by its name, so one that repeats an earlier name gets a number after it. */
class TestNames {
  private readonly lastNumbers = new Map<string, number>();

  constructor(private readonly written: ReadonlySet<string>) {}

  next(name: string): string {
    const last = this.lastNumbers.get(name);
    const number = last === undefined ? 1 : this.freeNumber(name, last + 1);
    this.lastNumbers.set(name, number);
    return number === 1 ? name : numbered(name, number);
  }

  /** Names a generated test. These differ from each other, so only a listed test's name can clash. */
  afterListed(name: string): string {
    const last = this.lastNumbers.get(name);
    return last === undefined ? name : numbered(name, this.freeNumber(name, last + 1));
  }

  private freeNumber(name: string, least: number): number {
    let number = least;
    while (this.written.has(numbered(name, number))) number++;
    return number;
  }
}

const numbered = (name: string, number: number): string => `${name} (${number})`;

/** Formulas drop the tests that expect nothing, and a script's are taken to expect something until they are known. */
function mayExpect(tests: GeneratedTests | ScriptedTests, expects: (test: Test) => boolean): boolean {
  if (tests instanceof GeneratedTests || tests.areMissing) return true;
  for (let index = 0; index < tests.count; index++) if (expects(tests.at(index))) return true;
  return false;
}

/** Keeps the tests that it makes, up to a limit, since each edit and each solution of a puzzle runs them all again. */
function keeping(make: (index: number) => Test): (index: number) => Test {
  const kept = new Map<number, Test>();
  let values = 0;
  return (index) => {
    const known = kept.get(index);
    if (known) return known;
    const test = make(index);
    if (values > MOST_KEPT_VALUES) return test;
    for (const { length } of [...test.inputs.values(), ...test.outputs.values()]) values += length + VALUES_A_STREAM;
    kept.set(index, test);
    return test;
  };
}

export function testSuite(
  written: readonly Test[],
  generated: GeneratedTests | ScriptedTests | undefined,
  streams: TestSuite['streams'],
  strict?: boolean,
): TestSuite {
  const names = new TestNames(new Set(written.map(({ name }) => name)));
  const listed = written.map((test) => ({ ...test, name: names.next(test.name), strict }));
  const generatedCount = generated?.count ?? 0;
  const count = listed.length + generatedCount;
  const drawn = generatedCount > 0 ? generated : undefined;
  const nameAt = (index: number): string =>
    listed[index]?.name ?? (drawn ? names.afterListed(generatedName(index - listed.length)) : SANDBOX.name);
  const drawnAt = drawn && keeping((index) => ({ ...drawn.at(index - listed.length), name: nameAt(index), strict }));
  let scripted: { readonly packed: readonly string[]; readonly suite: TestSuite } | undefined;
  return {
    count: Math.max(1, count),
    listedCount: Math.max(listed.length, Number(count === 0)),
    streams,
    generated: generated instanceof GeneratedTests ? generated : undefined,
    expectsOutput: listed.some(expectsOutput) || (!!drawn && mayExpect(drawn, (test) => expectsOutput({ ...test, strict }))),
    isSandbox: count === 0,
    withScripted: (packed) => {
      if (scripted?.packed !== packed)
        scripted = { packed, suite: testSuite(written, new ScriptedTests(generatedCount, packed), streams, strict) };
      return scripted.suite;
    },
    nameAt,
    at: (index) => listed[index] ?? drawnAt?.(index) ?? SANDBOX,
  };
}
