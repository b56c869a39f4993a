import type { Job } from '../../base';
import { invert, type Bounds } from './bounds';
import { covers, formulaOf, Formulas, LARGEST_LISTED, valueOf, without, type Formula, type Operation } from './formulas';
import { PROBES, type Steps } from './steps';
import type { Recipe } from './term';
import type { Operator, Vocabulary } from './vocabulary';

/** An operation on the way from the output to the operand that is sought. */
interface Layer {
  readonly operation: Operation;
  readonly known: Formula;
  readonly isKnownFirst: boolean;
}

const WORK_A_PIECE = 60_000;
const WORK_TO_INVERT = 10;
/** Of one size. */
const MOST_HITS = 300;

/**
 * Finds the formulas of a given size for one output, by meeting in the middle. Of an operation's two operands one is
 * small, and so is among the listed formulas. Each of those is tried, and the operation is run backwards to give bounds on
 * the other operand. That is sought in the same way, until it is small enough to be looked up. Most guesses end at once,
 * as when a product does not divide, or an operand of Max exceeds the result.
 */
export class Deduction {
  /** What gives the output in every step. The caller removes them as it examines them. */
  readonly hits: Recipe[] = [];
  tried = 0;
  private found = 0;
  private readonly formulas: Formulas;
  private readonly layers: Layer[] = [];
  /** By depth. */
  private readonly bounds: Bounds[] = [];
  /** All the steps. One that exposes a wrong formula goes to the front. */
  private readonly checks: number[];
  private work = 0;

  /** With `total`, the formula feeds that tile, which keeps a running total. */
  constructor(
    vocabulary: Vocabulary,
    private readonly steps: Steps,
    mostFormulas: number,
    private readonly total?: Operator,
  ) {
    this.formulas = new Formulas(vocabulary, steps, mostFormulas, total?.kind.type);
    this.checks = Array.from({ length: steps.count }, (_, step) => step);
  }

  /** Seeks the formulas that make so many operations, with the total. */
  *run(operations: number): Job {
    const { formulas, steps } = this;
    const size = operations - (this.total ? 1 : 0);
    while (formulas.bySize.length <= Math.min(size, LARGEST_LISTED)) yield* formulas.grow();
    this.found = 0;
    if (size > LARGEST_LISTED) yield* this.seek(steps.wanted, size, formulas.stock);
    else this.lookUp(steps.wanted, size, formulas.stock);
    yield;
  }

  private *seek(wanted: Bounds, size: number, stock: number): Job {
    const { formulas, layers } = this;
    const bounds = (this.bounds[layers.length] ??= { least: new Float64Array(PROBES), most: new Float64Array(PROBES) });
    for (let knownSize = 0; knownSize <= LARGEST_LISTED && 2 * knownSize < size; knownSize++) {
      const rest = size - 1 - knownSize;
      for (const operation of formulas.operations) {
        if (!covers(stock, operation.tiles)) continue;
        const { commutes, pairing } = operation.operator;
        const spare = without(stock, operation.tiles);
        for (const isKnownFirst of commutes || rest === knownSize ? [false] : [false, true]) {
          for (const known of formulas.bySize[knownSize]!) {
            if (++this.work > WORK_A_PIECE) {
              this.work = 0;
              yield;
            }
            if (this.found >= MOST_HITS) return;
            if (!covers(spare, known.tiles)) continue;
            this.tried++;
            if (!invert(pairing!.op, wanted, known.values, isKnownFirst !== pairing!.isSwapped, formulas.isWhole, bounds))
              continue;
            this.work += WORK_TO_INVERT;
            layers.push({ operation, known, isKnownFirst });
            if (rest > LARGEST_LISTED) yield* this.seek(bounds, rest, without(spare, known.tiles));
            else this.lookUp(bounds, rest, without(spare, known.tiles));
            layers.pop();
          }
        }
      }
    }
  }

  private lookUp(wanted: Bounds, size: number, stock: number): void {
    const tree = this.formulas.treeFor(size, stock);
    const { visits } = tree;
    tree.forEachWithin(wanted, (core) => {
      if (this.found < MOST_HITS && covers(stock, core.tiles)) this.check(core);
    });
    this.work += (tree.visits - visits) / 2;
  }

  private check(core: Formula): void {
    const { checks, total } = this;
    const { least, most } = this.steps.wanted;
    const formula = this.layers.reduceRight(
      (inner, { operation, known, isKnownFirst }) =>
        isKnownFirst ? formulaOf(operation, known, inner) : formulaOf(operation, inner, known),
      core,
    );
    const wrong = checks.findIndex((step) => {
      const value = valueOf(formula, step);
      return !(value >= least[step]! && value <= most[step]!);
    });
    this.work += 5 * (wrong < 0 ? checks.length : wrong + 2);
    if (wrong > 0) checks.unshift(...checks.splice(wrong, 1));
    if (wrong >= 0) return;
    this.found++;
    this.hits.push(total ? { operator: total, a: formula } : formula);
  }
}
