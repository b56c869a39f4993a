import { isInteger, NA } from '../../model';

const TOLERANCE = 1e-9;

/** How far an output stream has come. */
export interface Fill {
  readonly count: number;
  readonly last: number;
  /** The place of the first value that was not the one expected. */
  readonly wrongAt: number | undefined;
}

export const UNFILLED: Fill = { count: 0, last: NA, wrongAt: undefined };

/** One output stream of a test as it fills. */
export class Recording implements Fill {
  /** The first `mostKept`. After a step back, this still holds the later values, beyond `count`. */
  readonly values: number[] = [];
  count = 0;
  last = NA;
  wrongAt: number | undefined;
  private lastWrong = NA;
  private isExact: boolean | undefined;

  /** Without `expected` the stream is only recorded. If `strict`, a value past its end is wrong. */
  constructor(
    readonly name: string,
    readonly expected: readonly number[] | undefined,
    private readonly strict = false,
    private readonly mostKept = 0,
  ) {}

  /** How many of the expected values have yet to come. */
  get missing(): number {
    return this.expected ? Math.max(0, this.expected.length - this.count) : 0;
  }

  /** The value at `wrongAt`, if there is one. */
  get wrongValue(): number | undefined {
    return this.wrongAt === undefined ? undefined : this.lastWrong;
  }

  get complete(): boolean {
    return this.missing === 0;
  }

  /** It only counts the values that are still to come. */
  get isFull(): boolean {
    return !this.expected && this.count >= this.mostKept;
  }

  /** False if the value is past the end of the expected stream, and so dropped. */
  append(value: number): boolean {
    const { expected, count } = this;
    if (expected && count >= expected.length && !this.strict) return false;
    if (expected && this.wrongAt === undefined && !(count < expected.length && this.matches(value, expected[count]!))) {
      this.wrongAt = count;
      this.lastWrong = value;
    }
    if (count < this.mostKept) this.values[count] = value;
    this.count++;
    this.last = value;
    return true;
  }

  private matches(a: number, b: number): boolean {
    if (a === b) return true;
    this.isExact ??= this.expected?.every(isInteger);
    return !this.isExact && Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a), Math.abs(b));
  }
}
