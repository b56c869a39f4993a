import { countBits, isSingleBit, lowestBit } from '../grid';
import type { Houses } from './rules';

/** A grid that is being worked out. A set of digits is a mask, with bit d - 1 for the digit d. */
export class CandidateGrid {
  readonly digits: Uint8Array;
  /** The digits that each empty cell can still hold. Up to date whenever `placeSingles` has just placed nothing. */
  readonly options: Int32Array;
  /** The first `emptyCount` entries are the empty cells. After them come the cells that have been filled, the latest first. */
  readonly empty: Int16Array;
  emptyCount = 0;
  failed = false;
  private readonly all: number;
  /**
   * For each house: the digits that it holds, those that at least one of its cells can take, and those that at least two can.
   */
  private readonly held: Int32Array;
  private readonly once: Int32Array;
  private readonly twice: Int32Array;

  constructor(readonly shape: Houses) {
    const { width } = shape;
    this.all = 2 ** width - 1;
    this.digits = new Uint8Array(width * width);
    this.options = new Int32Array(width * width);
    this.empty = new Int16Array(width * width);
    this.held = new Int32Array(3 * width);
    this.once = new Int32Array(3 * width);
    this.twice = new Int32Array(3 * width);
  }

  /** The digits must not clash. */
  start(digits: ArrayLike<number>): void {
    this.held.fill(0);
    this.emptyCount = 0;
    this.failed = false;
    for (let cell = 0; cell < digits.length; cell++) {
      if (digits[cell]) this.place(cell, 1 << (digits[cell]! - 1));
      else {
        this.digits[cell] = 0;
        this.options[cell] = this.all;
        this.empty[this.emptyCount++] = cell;
      }
    }
  }

  /** Empties the cells that were filled since `emptyCount` were empty, and forgets what was ruled out. */
  rewind(emptyCount: number): void {
    const { housesOf } = this.shape;
    for (; this.emptyCount < emptyCount; this.emptyCount++) {
      const cell = this.empty[this.emptyCount]!;
      for (let at = 3 * cell; at < 3 * cell + 3; at++) this.held[housesOf[at]!]! &= ~(1 << (this.digits[cell]! - 1));
      this.digits[cell] = 0;
    }
    for (let index = 0; index < emptyCount; index++) this.options[this.empty[index]!] = this.all;
    this.failed = false;
  }

  /** Says whether it ruled anything out. */
  ruleOut(cell: number, digits: number): boolean {
    const before = this.options[cell]!;
    return (this.options[cell] = before & ~digits) !== before;
  }

  /** Fills the cell at a place in `empty`. */
  fill(index: number, bit: number): void {
    const cell = this.empty[index]!;
    this.empty[index] = this.empty[--this.emptyCount]!;
    this.empty[this.emptyCount] = cell;
    this.place(cell, bit);
  }

  /** The place in `empty` of a cell with the fewest options. */
  tightest(): number {
    let best = 0;
    let fewest = Infinity;
    for (let index = 0; index < this.emptyCount && fewest > 2; index++) {
      const count = countBits(this.options[this.empty[index]!]!);
      if (count < fewest) {
        best = index;
        fewest = count;
      }
    }
    return best;
  }

  /**
   * Places each digit that has one place in a block and, unless `blocksOnly`, in a row or a column, and fills each cell that
   * has one option. Says whether to go on: something was placed, and nothing contradicts.
   */
  placeSingles(blocksOnly: boolean): boolean {
    const { options, empty, held, once, twice, emptyCount } = this;
    const { housesOf } = this.shape;
    for (let house = 0; house < held.length; house++) once[house] = twice[house] = 0;
    for (let index = emptyCount - 1; index >= 0; index--) {
      const cell = empty[index]!;
      const block = housesOf[3 * cell]!;
      const row = housesOf[3 * cell + 1]!;
      const column = housesOf[3 * cell + 2]!;
      const left = (options[cell]! &= ~(held[block]! | held[row]! | held[column]!));
      if (left === 0) return this.fail();
      if (!blocksOnly && isSingleBit(left)) this.fill(index, left);
      twice[block]! |= once[block]! & left;
      twice[row]! |= once[row]! & left;
      twice[column]! |= once[column]! & left;
      once[block]! |= left;
      once[row]! |= left;
      once[column]! |= left;
    }
    for (let house = 0; house < held.length; house++) if ((once[house]! | held[house]!) !== this.all) return this.fail();
    for (let index = this.emptyCount - 1; index >= 0; index--) {
      const cell = empty[index]!;
      const block = housesOf[3 * cell]!;
      const row = housesOf[3 * cell + 1]!;
      const column = housesOf[3 * cell + 2]!;
      const alone = options[cell]! & ~(blocksOnly ? twice[block]! : twice[block]! & twice[row]! & twice[column]!);
      if (alone === 0) continue;
      if (!isSingleBit(alone) || alone & (held[block]! | held[row]! | held[column]!)) return this.fail();
      this.fill(index, alone);
    }
    return this.emptyCount < emptyCount;
  }

  private fail(): false {
    this.failed = true;
    return false;
  }

  private place(cell: number, bit: number): void {
    const { housesOf } = this.shape;
    this.digits[cell] = lowestBit(bit) + 1;
    this.options[cell] = 0;
    for (let at = 3 * cell; at < 3 * cell + 3; at++) this.held[housesOf[at]!]! |= bit;
  }
}
