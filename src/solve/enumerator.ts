import { TILE_TYPES } from '../board/catalog';
import type { Test } from '../board/puzzle';
import { isValid, NA } from '../board/value';
import type { Job } from '../engine/job';
import { Pairing, Rows } from './rows';
import { expectationsOf, isInStep, rounded, segmentsOf, type Expectation } from './samples';
import { Simulation } from './simulation';
import { Sums } from './sums';
import type { Term } from './term';
import { constantKind, DROP_ZEROS, sourceLeaf, type Leaf, type Operator, type Vocabulary } from './vocabulary';

/** A term that gives an output stream in the sampled tests, perhaps only once its zeros are dropped. */
export interface Hit {
  readonly term: Term;
  readonly output: number;
  readonly dropsZeros: boolean;
  readonly cost: number;
}

interface Target {
  readonly expectations: readonly Expectation[];
  readonly skipsZeros: boolean;
  readonly sums: Sums | undefined;
}

/** A constant is seldom wanted out of step. */
const LAGGING_CONSTANT = 3;
const LOOP_COST = 2;
const LOOP_BIT = 1 << TILE_TYPES.length;
const HIGHEST_COST = 60;
const MOST_TERMS = 160_000;
/** Each takes memory for every term. */
const MOST_SUMS = 4;
const MOST_ALIKE = 3;
const MOST_SCALED = 20;
const ROWS_TO_SCALE = 16;
const WORK_A_PIECE = 30_000;

const isOrdering = (pairing: Pairing | undefined) => pairing === Pairing.Less || pairing === Pairing.Greater;

/**
 * Makes every term in the order of cost, and keeps one of those that behave alike on a few tests. Once memory is full,
 * it goes on combining the kept terms, and only checks the results.
 */
export class Enumerator {
  /** For the caller to take away. */
  readonly hits: Hit[] = [];
  /** Terms tried. */
  tried = 0;
  /** No term of more tiles is wanted. */
  mostTiles = 100;
  isFull = false;
  private readonly rows: Rows;
  private readonly targets: readonly Target[];
  private readonly byCost: Term[][] = [];
  /** By fingerprint, the `scarce` of each kept term. */
  private readonly known = new Map<number, number[]>();
  private readonly constants: { term: Term; cost: number }[] = [];
  private readonly supply: readonly number[];
  private readonly used = new Int32Array(TILE_TYPES.length);
  private kept = 0;
  private scaled = 0;
  private work = 0;
  private cost = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly samples: readonly Test[],
    private readonly outputs: readonly string[],
  ) {
    this.rows = new Rows(segmentsOf(samples));
    this.supply = TILE_TYPES.map(vocabulary.supply);
    this.targets = outputs.map((stream, output) => {
      const expectations = expectationsOf(this.rows.segments, stream);
      const hasZeros = expectations.some(({ values }) => values.includes(0));
      const sums =
        output < MOST_SUMS && samples.every((test) => isInStep(test, stream)) ? new Sums(this.rows, expectations) : undefined;
      return { expectations, sums, skipsZeros: !hasZeros && vocabulary.operators.includes(DROP_ZEROS) };
    });
  }

  *run(): Job {
    for (; this.cost <= HIGHEST_COST; this.cost++) {
      this.byCost.push([]);
      for (const leaf of this.vocabulary.leaves) if (leaf.cost === this.cost) this.offer(this.leafTerm(leaf));
      if (this.cost === LOOP_COST) this.offerLoop();
      for (const [arity, isPlain] of [
        [2, true],
        [1, false],
        [2, false],
      ] as const) {
        const group = this.vocabulary.operators.filter((each) => each.arity === arity && isPlain === !each.begin);
        for (const cost of new Set(group.map((each) => each.cost))) {
          const operators = group.filter((each) => each.cost === cost);
          yield* arity === 1 ? this.singles(operators, this.cost - cost) : this.pairs(operators, this.cost - cost);
        }
      }
    }
  }

  private leafTerm({ program }: Leaf): Term {
    const simulation = new Simulation(program);
    this.rows.fill(({ test, start, end }) => simulation.trace(test, program.length - 1, end - start));
    const [{ type, speed, properties }] = program as [(typeof program)[number]];
    const isConstant = program.length === 2 && type === 'constant' && speed === 1 && !properties.repeat;
    return this.leaf(program, program.length === 2 && type !== 'in' ? TILE_TYPES.indexOf(type) : -1, isConstant);
  }

  private leaf(program: Term['program'], type: number, isConstant: boolean): Term {
    const scarce = program ? this.scarceBit(type) : LOOP_BIT;
    const [operator, a, b] = [undefined, undefined, undefined];
    return { row: this.rows.free, program, operator, a, b, lag: 0, isFused: false, type, inner: [], scarce, isConstant };
  }

  /** If the output is right so far, what it was a cycle ago is known from the tests. */
  private offerLoop(): void {
    const [stream, other] = this.outputs;
    if (!stream || other || !this.samples.every((test) => isInStep(test, stream))) return;
    this.rows.fill(({ test, start, end }) => [NA, ...(test.outputs.get(stream)?.slice(0, end - start) ?? [])]);
    this.keep(this.leaf(undefined, -1, false));
  }

  private scarceBit(type: number): number {
    return type >= 0 && this.supply[type]! < 4 ? 1 << type : 0;
  }

  private *singles(operators: readonly Operator[], cost: number): Job {
    for (const a of this.byCost[cost] ?? []) {
      if (this.countTiles(a, a) < this.mostTiles)
        for (const operator of operators)
          if (this.hasTileFor(operator)) this.combine(operator, a, undefined, operator.lag ?? 0, false);
      if (this.work >= WORK_A_PIECE) yield void (this.work = 0);
    }
  }

  private *pairs(operators: readonly Operator[], cost: number): Job {
    for (const [lagCost, lags] of this.vocabulary.lags.entries()) {
      const rest = lags.length > 0 ? cost - lagCost : -1;
      for (const constant of lags[0] ? this.constants : []) {
        for (const a of this.byCost[rest - LAGGING_CONSTANT - constant.cost] ?? []) {
          this.tryPair(operators, a, constant.term, lags);
          if (this.work >= WORK_A_PIECE) yield void (this.work = 0);
        }
      }
      const tryPair = (a: Term, b: Term): void => {
        if (lags[0] ? !a.isConstant && !b.isConstant : !a.isConstant || !b.isConstant) this.tryPair(operators, a, b, lags);
      };
      // What a term holds already comes nearly free.
      for (const a of rest > 1 ? this.byCost[rest - 1]! : []) {
        if (a.operator) for (const b of [a, ...a.inner]) tryPair(a, b);
        if (this.work >= WORK_A_PIECE) yield void (this.work = 0);
      }
      for (let lesser = 0; 2 * lesser <= rest; lesser++) {
        const [costly, cheap] = [this.byCost[rest - lesser]!, this.byCost[lesser]!];
        for (let first = 0; first < costly.length; first++) {
          const a = costly[first]!;
          for (let second = costly === cheap ? first : 0; second < cheap.length; second++) tryPair(a, cheap[second]!);
          if (this.work >= WORK_A_PIECE) yield void (this.work = 0);
        }
      }
    }
  }

  private tryPair(operators: readonly Operator[], a: Term, b: Term, lags: readonly number[]): void {
    this.work += 3;
    if (this.countTiles(a, b) > this.mostTiles) return;
    for (const operator of operators) {
      const hasTile = this.hasTileFor(operator);
      const forwards = hasTile || this.canFuse(operator, a, b);
      const backwards = a !== b && !(forwards && operator.commutes) && (hasTile || this.canFuse(operator, b, a));
      for (const lag of lags) {
        if (forwards) this.combine(operator, a, b, lag, !hasTile);
        if (backwards) this.combine(operator, b, a, lag, !hasTile);
      }
    }
  }

  /** Fills `used` with the tiles of two terms together, and gives their number: Infinity if the limits forbid them. */
  private countTiles(a: Term, b: Term): number {
    const { used, supply } = this;
    for (let type = 0; type < used.length; type++) used[type] = 0;
    let count = 0;
    for (let index = -1; index < a.inner.length; index++) {
      const { type } = index < 0 ? a : a.inner[index]!;
      if (type >= 0) count += ++used[type]! > supply[type]! ? Infinity : 1;
    }
    for (let index = -1; index < b.inner.length; index++) {
      const term = index < 0 ? b : b.inner[index]!;
      if (term.type >= 0 && term !== a && !a.inner.includes(term))
        count += ++used[term.type]! > supply[term.type]! ? Infinity : 1;
    }
    return count;
  }

  private hasTileFor({ typeIndex }: Operator): boolean {
    return this.used[typeIndex]! < this.supply[typeIndex]!;
  }

  private canFuse(operator: Operator, a: Term, b: Term): boolean {
    const { pairing } = operator;
    if (a.operator !== operator || pairing === undefined || pairing === Pairing.EqualTo) return false;
    if (isOrdering(pairing) && (a.isFused || this.isFull)) return false;
    let operands = 3;
    for (let term = a; term.isFused; term = term.a!) operands++;
    return operands <= Math.min(5, this.vocabulary.mostOperands) && a !== b && !b.inner.includes(a);
  }

  private combine(operator: Operator, a: Term, b: Term | undefined, lag: number, isFused: boolean): void {
    const { rows, targets } = this;
    const { pairing, begin } = operator;
    this.tried++;
    if (pairing !== undefined && this.isFull) {
      this.work++;
      for (let output = 0; output < targets.length; output++) {
        const { expectations, skipsZeros } = targets[output]!;
        if (!rows.meets(expectations, skipsZeros, pairing, a.row, b!.row, lag)) continue;
        rows.pair(pairing, a.row, b!.row, lag);
        this.work += 30;
        return this.check(this.termOf(operator, a, b, lag, isFused));
      }
      return;
    }
    // Past that point, rules with a memory are worth their time on the cheaper terms only.
    if (this.isFull && operator.cost > 5) return void this.work++;
    this.work += 30;
    if (begin) rows.scan(begin, a.row, (b ?? a).row, lag);
    else if (isFused && isOrdering(pairing)) {
      const late = Math.max(0, lag);
      rows.compareThree(pairing, [
        [a.a!.row, late + Math.max(0, a.lag)],
        [a.b!.row, late + Math.max(0, -a.lag)],
        [b!.row, late - lag],
      ]);
    } else rows.pair(pairing!, a.row, b!.row, lag);
    this.offer(this.termOf(operator, a, b, lag, isFused));
  }

  private termOf(operator: Operator, a: Term, b: Term | undefined, lag: number, isFused: boolean): Term {
    const inner = isFused || a.type < 0 ? [...a.inner] : [a, ...a.inner];
    if (b) for (const term of [b, ...b.inner]) if (term.type >= 0 && !inner.includes(term)) inner.push(term);
    const type = operator.typeIndex;
    const scarce = a.scarce | (b?.scarce ?? 0) | this.scarceBit(type);
    return { row: this.rows.free, program: undefined, operator, a, b, lag, isFused, type, inner, scarce, isConstant: false };
  }

  /** Of a term whose values are in the new row. */
  private offer(term: Term): void {
    this.check(term);
    if (!this.keep(term)) return;
    for (const target of this.targets) {
      if (!term.isConstant) this.scaleTo(target, term);
      target.sums?.add(term, this.finish);
    }
  }

  private check(term: Term): void {
    const { rows, targets } = this;
    for (let output = 0; output < targets.length; output++) {
      const { expectations, skipsZeros } = targets[output]!;
      if (!rows.meets(expectations, skipsZeros, Pairing.First, term.row, term.row, 0)) continue;
      const dropsZeros = !rows.meets(expectations, false, Pairing.First, term.row, term.row, 0);
      this.hits.push({ term, output, dropsZeros, cost: this.cost });
    }
  }

  /** A term like a kept one is still worth keeping if it leaves other scarce tiles free. */
  private keep(term: Term): boolean {
    const fingerprint = this.isFull ? NA : this.rows.fingerprint();
    if (!isValid(fingerprint)) return false;
    const alike = this.known.get(fingerprint);
    if (alike && (alike.length >= MOST_ALIKE || alike.some((scarce) => (scarce & ~term.scarce) === 0))) return false;
    if (alike) alike.push(term.scarce);
    else this.known.set(fingerprint, [term.scarce]);
    if (term.isConstant) this.constants.push({ term, cost: this.cost });
    this.rows.keep();
    this.byCost[this.cost]!.push(term);
    this.isFull = ++this.kept >= MOST_TERMS || !this.rows.hasRoomFor(2 * ROWS_TO_SCALE);
    return !alike;
  }

  /** Checks a term that was worked out from the output, whatever it costs. Its values are left in the new row. */
  private readonly finish = (pairing: Pairing, a: Term, b: Term): Term | undefined => {
    const operator = this.vocabulary.operators.find((each) => each.pairing === pairing);
    if (!operator || this.countTiles(a, b) >= this.mostTiles || !this.hasTileFor(operator)) return undefined;
    this.rows.pair(pairing, a.row, b.row, 0);
    const term = this.termOf(operator, a, b, 0, false);
    this.check(term);
    return term;
  };

  /** A factor and an offset that take a term to the output can be worked out, whatever they are. */
  private scaleTo({ expectations }: Target, term: Term): void {
    const { rows } = this;
    const line = rows.lineThrough(expectations, term.row);
    if (!line || !rows.hasRoomFor(ROWS_TO_SCALE) || this.scaled++ > MOST_SCALED) return;
    const [factor, offset] = line.map(rounded) as [number, number];
    const step = (from: Term | undefined, pairing: Pairing, value: number, isFirst = false): Term | undefined => {
      if (!from) return undefined;
      const constant = this.leafTerm(sourceLeaf(constantKind(value), 0));
      rows.keep();
      const next = isFirst ? this.finish(pairing, constant, from) : this.finish(pairing, from, constant);
      rows.keep();
      return next;
    };
    const scaled = factor === 1 ? term : step(term, Pairing.Multiply, factor);
    if (offset === 0) return;
    if (factor === -1) step(term, Pairing.Minus, offset, true);
    if (!step(scaled, Pairing.Plus, offset)) step(scaled, Pairing.Minus, -offset);
    if (factor !== 1) step(step(term, Pairing.Plus, rounded(offset / factor)), Pairing.Multiply, factor);
  }
}
