import { drawFrom, type Job } from '../../base';
import type { TileType } from '../../model';
import { INVERTIBLE } from './bounds';
import { RangeTree } from './range-tree';
import { paired } from './rows';
import { PROBES, type Steps } from './steps';
import type { Recipe } from './term';
import { constantIn, plainPartOf, type Leaf, type Operator, type Vocabulary } from './vocabulary';

/** A tree of operations on the values of one step. */
export interface Formula extends Recipe {
  readonly a?: Formula;
  readonly b?: Formula;
  /** In the first steps. A leaf has them all. */
  readonly values: Float64Array;
  /** The tiles that it takes, packed as `Stock` says. */
  readonly tiles: number;
  readonly isConstant: boolean;
  /** A number that tells which leaves it has. */
  readonly leaves: number;
}

export interface Operation {
  readonly operator: Operator;
  readonly tiles: number;
}

// A stock of tiles is packed in one number, with four bits for each type. The top bit of each four is set, and a
// subtraction that takes too many borrows it.
const STOCKED: readonly TileType[] = ['constant', 'plus', 'minus', 'multiply', 'min', 'max', 'less-than', 'greater-than'];
const TOP_BITS = 0x88888888 | 0;
const PLENTY = 7;

const tileOf = (type: TileType): number => 1 << (4 * STOCKED.indexOf(type));
const COMPARISONS = PLENTY * (tileOf('less-than') + tileOf('greater-than'));
export const without = (stock: number, tiles: number): number => (stock - tiles) | 0;
export const covers = (stock: number, tiles: number): boolean => (without(stock, tiles) & TOP_BITS) === TOP_BITS;

/** In operations. */
export const LARGEST_LISTED = 2;
const TREES_A_FORMULA = 4;
const MOST_VARIABLES = 12;
/** Formulas that agree in so many steps count as the same. */
const COMPARED_STEPS = 200;
const WEIGHTS = Float64Array.from({ length: COMPARED_STEPS }, (_, step) => 1 + drawFrom(step + 1));
const NO_VALUES = new Float64Array();

export function formulaOf({ operator, tiles }: Operation, a: Formula, b: Formula, values = NO_VALUES): Formula {
  const leaves = a.leaves + b.leaves;
  return { program: undefined, operator, a, b, values, tiles: tiles + a.tiles + b.tiles, isConstant: false, leaves };
}

export function valueOf({ operator, a, b, values }: Formula, step: number): number {
  if (step < values.length) return values[step]!;
  const { op, isSwapped } = operator!.pairing!;
  return paired(op, valueOf(isSwapped ? b! : a!, step), valueOf(isSwapped ? a! : b!, step));
}

/** All the small formulas that the limits allow, less those that repeat another's values with the same tiles. */
export class Formulas {
  /** By the number of operations. */
  readonly bySize: Formula[][] = [];
  readonly operations: readonly Operation[];
  readonly stock: number;
  /** Whether every value is a whole number. */
  readonly isWhole: boolean;
  /** The bits of the types that can run out. */
  private readonly scarce: number;
  /** By size: a tree of all the formulas, and the tree to use with each stock. */
  private readonly trees: { readonly all: RangeTree<Formula>; readonly byStock: Map<number, RangeTree<Formula>> }[] = [];
  private roomInTrees: number;

  /** `spent` is a tile that is needed elsewhere. */
  constructor(
    vocabulary: Vocabulary,
    private readonly steps: Steps,
    private readonly mostFormulas: number,
    spent: TileType | undefined,
  ) {
    const { leaves, operators } = plainPartOf(vocabulary);
    const supplyOf = (type: TileType): number => Math.min(PLENTY, vocabulary.supply(type) - Number(type === spent));
    this.stock = STOCKED.reduce((stock, type) => stock | (supplyOf(type) * tileOf(type)), TOP_BITS);
    this.scarce = STOCKED.reduce((bits, type) => (supplyOf(type) < PLENTY ? bits | (PLENTY * tileOf(type)) : bits), 0);
    this.operations = operators
      .filter(({ pairing }) => INVERTIBLE.includes(pairing!.op))
      .map((operator) => ({ operator, tiles: tileOf(operator.kind.type) }));

    const isWhole = ({ values }: Formula): boolean => values.every((value) => !(value % 1));
    const variables = leaves.filter((leaf) => constantIn(leaf) === undefined).slice(0, MOST_VARIABLES);
    const constants = new Map(leaves.flatMap((leaf) => (constantIn(leaf) === undefined ? [] : [[constantIn(leaf), leaf]])));
    const all = [...variables, ...constants.values()].map((leaf, index) => this.leafOf(leaf, drawFrom(-1 - index)));
    this.isWhole = steps.isWhole && all.every((leaf) => leaf.isConstant || isWhole(leaf));
    this.roomInTrees = TREES_A_FORMULA * mostFormulas;
    this.list(this.isWhole ? all.filter(isWhole) : all);
  }

  /** Holds all the formulas of a size that the stock covers, and perhaps others. */
  treeFor(size: number, stock: number): RangeTree<Formula> {
    const { all, byStock } = this.trees[size]!;
    const key = stock & this.scarce;
    let tree = byStock.get(key);
    if (!tree) {
      const listed = this.bySize[size]!;
      const covered = listed.filter(({ tiles }) => covers(stock | ~this.scarce, tiles));
      const isWorthIt = covered.length < Math.min(listed.length / 2, this.roomInTrees);
      if (isWorthIt) this.roomInTrees -= covered.length;
      tree = isWorthIt ? new RangeTree(covered, PROBES) : all;
      byStock.set(key, tree);
    }
    return tree;
  }

  private list(formulas: Formula[]): void {
    this.bySize.push(formulas);
    this.trees.push({ all: new RangeTree(formulas, PROBES), byStock: new Map() });
  }

  private leafOf(leaf: Leaf, leaves: number): Formula {
    const constant = constantIn(leaf);
    const isConstant = constant !== undefined;
    const values = isConstant ? new Float64Array(this.steps.count).fill(constant) : this.steps.columnOf(leaf.program);
    const tiles = isConstant ? tileOf('constant') : 0;
    return { program: leaf.program, operator: undefined, a: undefined, b: undefined, values, tiles, isConstant, leaves };
  }

  /** Lists the formulas of one more operation. */
  *grow(): Job {
    const size = this.bySize.length;
    const row = new Float64Array(Math.min(COMPARED_STEPS, this.steps.count));
    const smaller = new Set(this.bySize.flat().map(({ values, tiles, leaves }) => this.keyOf(values, tiles, leaves)));
    const known = new Set<number>();
    const found: Formula[] = [];
    // Only formulas that will be operands need more values than the probes.
    const width = size < LARGEST_LISTED ? row.length : PROBES;
    let block = NO_VALUES;
    const offer = (operation: Operation, a: Formula, b: Formula): void => {
      const tiles = operation.tiles + a.tiles + b.tiles;
      if (!covers(this.stock, tiles)) return;
      const { op, isSwapped } = operation.operator.pairing!;
      const first = (isSwapped ? b : a).values;
      const second = (isSwapped ? a : b).values;
      let varies = false;
      for (let step = 0; step < row.length; step++) {
        row[step] = paired(op, first[step]!, second[step]!);
        varies ||= row[step] !== row[0];
      }
      const key = this.keyOf(row, tiles, a.leaves + b.leaves);
      if (!varies || !Number.isFinite(key) || known.has(key) || smaller.has(key)) return;
      known.add(key);
      block = block.length > width ? block.subarray(width) : new Float64Array(256 * width);
      const values = block.subarray(0, width);
      values.set(row.subarray(0, width));
      found.push(formulaOf(operation, a, b, values));
    };
    for (const b of this.bySize[0]!) {
      for (const a of this.bySize[size - 1]!) {
        if (found.length >= this.mostFormulas || (a.isConstant && b.isConstant)) continue;
        for (const operation of this.operations) {
          offer(operation, a, b);
          if (!operation.operator.commutes) offer(operation, b, a);
        }
      }
      yield;
    }
    this.list(found);
  }

  /** Comparisons of different leaves are kept apart, since they may differ in few steps, as `A < 5` and `A < 6` do. */
  private keyOf(values: Float64Array, tiles: number, leaves: number): number {
    let sum = (tiles & this.scarce) * Math.E + (tiles & COMPARISONS ? leaves : 0);
    for (let step = Math.min(COMPARED_STEPS, values.length) - 1; step >= 0; step--) {
      const value = values[step]!;
      sum += WEIGHTS[step]! * (value === value ? value : Math.PI);
    }
    return sum;
  }
}
