import { generatedName } from './generated-tests';
import type { Direction } from './hex';
import type { Streams, Test } from './test-case';
import { NA } from './value';

/** A test's streams by name, with null for NA. */
export type PackedTest = Record<Direction, [string, (number | null)[]][]>;

const unpacked = (streams: PackedTest[Direction]): Streams =>
  new Map(streams.map(([name, values]) => [name, values.map((value) => value ?? NA)]));

/** The tests of a script, each a `PackedTest` as JSON. Until it has given them, they have their names and no streams. */
export class ScriptedTests {
  constructor(
    readonly count: number,
    private readonly packed?: readonly string[],
  ) {}

  get areMissing(): boolean {
    return !this.packed;
  }

  at(index: number): Test {
    const text = this.packed?.[index];
    const test: PackedTest = text ? (JSON.parse(text) as PackedTest) : { in: [], out: [] };
    return { name: generatedName(index), inputs: unpacked(test.in), outputs: unpacked(test.out) };
  }
}
