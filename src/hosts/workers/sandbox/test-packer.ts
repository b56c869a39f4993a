import { grouped, listed, quoted } from '../../../base';
import { isValid, SIZE_LIMITS, type Direction, type PackedTest } from '../../../model';
import { streamIdentity, type ScriptJob } from '../../../text';

const NOUNS = { in: 'input', out: 'output' };
const NAMES_SHOWN = 8;

/** An output has no gaps. */
function listOf(items: Float64Array, direction: Direction): number[] {
  const list: number[] = [];
  for (const item of items) if (direction === 'in' || isValid(item)) list.push(item);
  return list;
}

/** What is wrong with a script's result. `clause` goes on from "the script". */
export interface Complaint {
  readonly clause: string;
  readonly stream?: string;
}

/** Takes the streams that a script returns, test by test, and holds them to the listed tests' names and to the size limit. */
export class TestPacker {
  readonly tests: string[] = [];
  complaint: Complaint | undefined;
  private readonly names: Record<Direction, ReadonlyMap<string, string>>;
  private streams = { in: new Map<string, number[]>(), out: new Map<string, number[]>() };
  private values = 0;

  constructor(private readonly job: ScriptJob) {
    const byIdentity = (names: readonly string[]): Map<string, string> =>
      new Map(names.map((name) => [streamIdentity(name), name]));
    this.names = { in: byIdentity(job.streams.in), out: byIdentity(job.streams.out) };
  }

  /** Checks that a stream of this length would fit. False if there is no point in going on. */
  admit(length: number): boolean {
    if (this.values + (length >= 1 ? length : 1) > SIZE_LIMITS.streamValues)
      this.complaint ??= {
        clause: `passed its limit of ${grouped(SIZE_LIMITS.streamValues)} stream values, for all tests together.`,
      };
    return !this.complaint;
  }

  add(direction: Direction, written: string, items: Float64Array): void {
    if (!this.admit(items.length)) return;
    this.values += Math.max(1, items.length);
    const name = this.names[direction].get(streamIdentity(written));
    const subject = `the ${NOUNS[direction]} ${quoted(written)}`;
    if (name === undefined) this.complaint ??= { clause: `returned ${subject}, ${this.advice(direction)}`, stream: written };
    else if (this.streams[direction].has(name)) this.complaint ??= { clause: `returned ${subject} twice.`, stream: written };
    else this.streams[direction].set(name, listOf(items, direction));
  }

  /** The streams are sorted, so that equal tests are equal texts. */
  endTest(): void {
    const sorted = (direction: Direction): [string, number[]][] =>
      [...this.streams[direction]].sort(([a], [b]) => (a < b ? -1 : 1));
    const test: PackedTest = { in: sorted('in'), out: sorted('out') };
    this.tests.push(JSON.stringify(test));
    this.streams = { in: new Map(), out: new Map() };
  }

  private advice(direction: Direction): string {
    const names = this.job.streams[direction].slice(0, NAMES_SHOWN).map((name) => quoted(name));
    return `which no listed test has. ${names.length > 0 ? `Use ${listed(names, 'or')}, or add` : 'Add'} it to a listed test.`;
  }
}
