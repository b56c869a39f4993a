import type { Job } from '../../base';
import { isValid, NA, TILE_TYPES, type Test } from '../../model';
import { Op } from '../../run';
import { Rows } from './rows';
import type { Pairing } from './rule';
import { expectationsOf, isInStep, rounded, segmentsOf, type Expectation } from './samples';
import { Simulation } from './simulation';
import { Sums } from './sums';
import type { Term } from './term';
import { constantIn, constantKind, DROP_ZEROS, sourceLeaf, type Leaf, type Operator, type Vocabulary } from './vocabulary';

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

/** The extra cost of delaying a constant, which is seldom useful. */
const LAGGING_CONSTANT = 3;
const LOOP_COST = 2;
const LOOP_BIT = 1 << TILE_TYPES.length;
const HIGHEST_COST = 60;
const MOST_TERMS = 160_000;
/** How many outputs get a `Sums` table. Each table takes memory for every term. */
const MOST_SUMS = 4;
const MOST_ALIKE = 3;
const MOST_SCALED = 20;
const ROWS_TO_SCALE = 16;
const WORK_A_PIECE = 30_000;

/**
 * Bottom-up enumeration with observational equivalence. It makes every term in the order of cost, from the terms that it has
 * kept. Two terms that give the same values on a few tests can stand in for each other in any larger term, so only the
 * first is kept. Once memory is full, it goes on combining the kept terms, and only checks the results.
 */
export class Enumerator {
  /** The hits found so far. The caller removes them as it examines them. */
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
        const group = this.vocabulary.operators.filter((each) => each.arity === arity && isPlain === !!each.pairing);
        for (const cost of new Set(group.map((each) => each.cost))) {
          const operators = group.filter((each) => each.cost === cost);
          yield* arity === 1 ? this.singles(operators, this.cost - cost) : this.pairs(operators, this.cost - cost);
        }
      }
    }
  }

  private leafTerm(leaf: Leaf): Term {
    const { program } = leaf;
    const simulation = new Simulation(program);
    this.rows.fill(({ test, start, end }) => simulation.trace(test, program.length - 1, end - start));
    const { type } = program[0]!;
    const isConstant = constantIn(leaf) !== undefined;
    return this.leaf(program, program.length === 2 && type !== 'in' ? TILE_TYPES.indexOf(type) : -1, isConstant);
  }

  private leaf(program: Term['program'], type: number, isConstant: boolean): Term {
    const scarce = program ? this.scarceBit(type) : LOOP_BIT;
    // Every term has every field, so that V8 sees one shape.
    return {
      row: this.rows.free,
      program,
      operator: undefined,
      a: undefined,
      b: undefined,
      lag: 0,
      isFused: false,
      type,
      inner: [],
      scarce,
      isConstant,
    };
  }

  /** Offers the last cycle's output as an operand. A right program gave what the tests expect, so its values are known. */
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
      if (this.isPauseDue()) yield;
    }
  }

  private *pairs(operators: readonly Operator[], cost: number): Job {
    for (const [lagCost, lags] of this.vocabulary.lags.entries()) {
      const rest = lags.length > 0 ? cost - lagCost : -1;
      for (const constant of lags[0] ? this.constants : []) {
        for (const a of this.byCost[rest - LAGGING_CONSTANT - constant.cost] ?? []) {
          this.tryPair(operators, a, constant.term, lags);
          if (this.isPauseDue()) yield;
        }
      }
      const tryPair = (a: Term, b: Term): void => {
        if (lags[0] ? !a.isConstant && !b.isConstant : !a.isConstant || !b.isConstant) this.tryPair(operators, a, b, lags);
      };
      // Pairing a term with one of its own parts adds just one tile, so the part costs only 1.
      for (const a of rest > 1 ? this.byCost[rest - 1]! : []) {
        if (a.operator) for (const b of [a, ...a.inner]) tryPair(a, b);
        if (this.isPauseDue()) yield;
      }
      for (let lesser = 0; 2 * lesser <= rest; lesser++) {
        const costly = this.byCost[rest - lesser]!;
        const cheap = this.byCost[lesser]!;
        for (let first = 0; first < costly.length; first++) {
          const a = costly[first]!;
          for (let second = costly === cheap ? first : 0; second < cheap.length; second++) tryPair(a, cheap[second]!);
          if (this.isPauseDue()) yield;
        }
      }
    }
  }

  /** Whether enough work has been done since the last pause. If so, the count starts again. */
  private isPauseDue(): boolean {
    if (this.work < WORK_A_PIECE) return false;
    this.work = 0;
    return true;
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
    if (a.operator !== operator || !pairing || pairing.op === Op.Equals) return false;
    if (operator.ruleOfThree && (a.isFused || this.isFull)) return false;
    let operands = 3;
    for (let term = a; term.isFused; term = term.a!) operands++;
    return operands <= Math.min(5, this.vocabulary.mostOperands) && a !== b && !b.inner.includes(a);
  }

  private combine(operator: Operator, a: Term, b: Term | undefined, lag: number, isFused: boolean): void {
    const { rows } = this;
    const { pairing, rule, ruleOfThree } = operator;
    this.tried++;
    // Once memory is full, tiles that remember are worth their time on the cheaper terms only.
    if (this.isFull && (pairing || operator.cost > 5)) {
      this.work++;
      if (!pairing || !this.meetsSomeTarget(pairing, a, b!, lag)) return;
    }
    this.work += 30;
    const lagA = Math.max(0, lag);
    const lagB = Math.max(0, -lag);
    if (isFused && ruleOfThree) {
      rows.apply(ruleOfThree, [
        { row: a.a!.row, lag: lagA + Math.max(0, a.lag) },
        { row: a.b!.row, lag: lagA + Math.max(0, -a.lag) },
        { row: b!.row, lag: lagB },
      ]);
    } else if (pairing?.isSwapped) rows.pair(pairing.op, b!.row, a.row, -lag);
    else if (pairing) rows.pair(pairing.op, a.row, b!.row, lag);
    else if (b)
      rows.apply(rule, [
        { row: a.row, lag: lagA },
        { row: b.row, lag: lagB },
      ]);
    else rows.apply(rule, [{ row: a.row, lag: lagA }]);
    this.offer(this.termOf(operator, a, b, lag, isFused));
  }

  private meetsSomeTarget({ op, isSwapped }: Pairing, a: Term, b: Term, lag: number): boolean {
    const { rows, targets } = this;
    const first = isSwapped ? b.row : a.row;
    const second = isSwapped ? a.row : b.row;
    for (let output = 0; output < targets.length; output++) {
      const { expectations, skipsZeros } = targets[output]!;
      if (rows.meets(expectations, skipsZeros, op, first, second, isSwapped ? -lag : lag)) return true;
    }
    return false;
  }

  private termOf(operator: Operator, a: Term, b: Term | undefined, lag: number, isFused: boolean): Term {
    const inner = isFused || a.type < 0 ? [...a.inner] : [a, ...a.inner];
    if (b) for (const term of [b, ...b.inner]) if (term.type >= 0 && !inner.includes(term)) inner.push(term);
    const type = operator.typeIndex;
    const scarce = a.scarce | (b?.scarce ?? 0) | this.scarceBit(type);
    return { row: this.rows.free, program: undefined, operator, a, b, lag, isFused, type, inner, scarce, isConstant: false };
  }

  /** Checks a term whose values are in the new row, and keeps it if it is new. */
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
      if (!rows.meets(expectations, skipsZeros, Op.OrElse, term.row, term.row, 0)) continue;
      const dropsZeros = !rows.meets(expectations, false, Op.OrElse, term.row, term.row, 0);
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
  private readonly finish = (op: Op, a: Term, b: Term): Term | undefined => {
    const operator = this.vocabulary.operators.find((each) => each.pairing?.op === op);
    if (!operator || this.countTiles(a, b) >= this.mostTiles || !this.hasTileFor(operator)) return undefined;
    this.rows.pair(op, a.row, b.row, 0);
    const term = this.termOf(operator, a, b, 0, false);
    this.check(term);
    return term;
  };

  /** If the output is a term times a factor plus an offset, works both out, so that no such constants need be guessed. */
  private scaleTo({ expectations }: Target, term: Term): void {
    const { rows } = this;
    const line = rows.lineThrough(expectations, term.row);
    if (!line || !rows.hasRoomFor(ROWS_TO_SCALE) || this.scaled++ > MOST_SCALED) return;
    const [factor, offset] = line.map(rounded) as [number, number];
    const step = (from: Term | undefined, op: Op, value: number, isFirst = false): Term | undefined => {
      if (!from) return undefined;
      const constant = this.leafTerm(sourceLeaf(constantKind(value), 0));
      rows.keep();
      const next = isFirst ? this.finish(op, constant, from) : this.finish(op, from, constant);
      rows.keep();
      return next;
    };
    const scaled = factor === 1 ? term : step(term, Op.Multiply, factor);
    if (offset === 0) return;
    if (factor === -1) step(term, Op.Subtract, offset, true);
    if (!step(scaled, Op.Add, offset)) step(scaled, Op.Subtract, -offset);
    if (factor !== 1) step(step(term, Op.Add, rounded(offset / factor)), Op.Multiply, factor);
  }
}
