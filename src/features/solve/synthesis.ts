import type { Job } from '../../base';
import type { Test } from '../../model';
import { Deduction } from './deduction';
import { Enumerator, type Hit } from './enumerator';
import type { Judge } from './judge';
import { joined, plainKind, programKey, type Program } from './program';
import { Steps } from './steps';
import { programFor, type Recipe } from './term';
import type { Vocabulary } from './vocabulary';

const FIRST_SAMPLES = 3;
const MOST_SAMPLES = 8;
const HITS_A_GROUP = 8;
const MISSES_A_GROUP = 1_000;
const MOST_JOINS = 12;
const MOST_OPERATIONS = 7;
/** The outputs to deduce, and the formulas that all their deductions may list. */
const MOST_DEDUCED = 4;
const MOST_FORMULAS = 200_000;
/** Starting again with more samples loses the work so far. So it waits for one wrong program in so many terms tried. */
const TRIES_A_MISS = 100_000;

/**
 * Finds programs that pass the tests: one for each output stream, and then those together. It has two ways, which share what they find.
 */
export class Synthesis {
  private enumerator: Enumerator | undefined;
  private triedBefore = 0;
  private deductions: readonly Deduction[] = [];
  private readonly samples: Test[];
  /** By output. */
  private readonly found: Program[][];
  private readonly seen = new Set<string>();
  private misses: Test[] = [];
  private readonly tallies = new Map<string, { hits: number; misses: number }>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly judge: Judge,
    private readonly onProgram: (program: Program) => void,
    /** A program of more tiles than this is of no use. */
    private readonly mostTiles: () => number,
  ) {
    const { tests, outputs } = judge;
    const telling = outputs.map((stream) => tests.find((test) => test.outputs.get(stream)?.length)!);
    this.samples = [...new Set([...telling, ...tests.slice(1 - FIRST_SAMPLES)])];
    this.found = outputs.map(() => []);
  }

  get tried(): number {
    return this.deductions.reduce((sum, { tried }) => sum + tried, this.triedBefore + (this.enumerator?.tried ?? 0));
  }

  get isFull(): boolean {
    return !!this.enumerator?.isFull;
  }

  /**
   * Counterexample-guided synthesis: the enumerator sees only a few tests, which keeps it fast. A test that fails one of its
   * programs joins those few, and it starts again.
   */
  *enumerate(): Job {
    for (let lesson: Test | undefined; ; this.samples.push(lesson)) {
      this.triedBefore += this.enumerator?.tried ?? 0;
      this.misses = [];
      this.tallies.clear();
      const enumerator = new Enumerator(this.vocabulary, [...this.samples], this.judge.outputs);
      this.enumerator = enumerator;
      const job = enumerator.run();
      do {
        enumerator.mostTiles = this.mostTiles();
        const { done } = job.next();
        for (const hit of enumerator.hits.splice(0)) yield* this.tally(hit);
        const isDue = done || this.misses.length * TRIES_A_MISS > enumerator.tried;
        lesson = isDue && this.samples.length < MOST_SAMPLES ? this.misses[0] : undefined;
        if (done && !lesson) return;
        yield;
      } while (!lesson);
    }
  }

  private *tally({ term, output, dropsZeros, cost }: Hit): Job {
    // Counted apart, so that many programs which need the same scarce tiles, or a loop, do not crowd out the one that fits.
    const group = `${output} ${cost} ${term.scarce} ${term.inner.length}`;
    const tally = this.tallies.get(group) ?? { hits: 0, misses: 0 };
    this.tallies.set(group, tally);
    if (tally.hits >= HITS_A_GROUP || tally.misses >= MISSES_A_GROUP) return;
    const verdict = yield* this.examine(term, output, dropsZeros);
    if (verdict === 'passes') tally.hits++;
    else if (verdict !== 'skipped') {
      tally.misses++;
      if (!this.samples.includes(verdict)) this.misses.push(verdict);
    }
  }

  /** Seeks ever larger formulas for the outputs that have one value in each step, up to one size beyond the first that works. */
  *deduce(): Job {
    const { vocabulary, judge } = this;
    const total = vocabulary.operators.find(({ kind, arity }) => kind.type === 'plus' && kind.properties.keep && arity === 1);
    const targets = judge.outputs.slice(0, MOST_DEDUCED).flatMap((stream, output) =>
      (total ? [total, undefined] : [undefined]).flatMap((last) => {
        const steps = Steps.of(judge.tests, stream, !!last);
        return steps ? { output, steps, last } : [];
      }),
    );
    this.deductions = targets.map(({ steps, last }) => new Deduction(vocabulary, steps, MOST_FORMULAS / targets.length, last));
    const largest = judge.outputs.map(() => MOST_OPERATIONS);
    for (let size = 1; size <= MOST_OPERATIONS && size < this.mostTiles(); size++) {
      for (const [index, { output }] of targets.entries()) {
        const deduction = this.deductions[index]!;
        for (const _ of size <= largest[output]! ? deduction.run(size) : []) {
          for (const hit of deduction.hits.splice(0))
            if ((yield* this.examine(hit, output, false)) === 'passes') largest[output] = Math.min(largest[output]!, size + 1);
          yield;
        }
      }
    }
  }

  /** Hands the recipe's program on if it passes, and otherwise gives the test that it fails. */
  private *examine(recipe: Recipe, output: number, dropsZeros: boolean): Job<Test | 'passes' | 'skipped'> {
    const plain = programFor(recipe, plainKind('out', { stream: this.judge.outputs[output] }), dropsZeros);
    const key = plain && programKey(plain);
    if (!key || this.seen.has(key)) return 'skipped';
    this.seen.add(key);
    const asFound = this.judge.simulate(plain);
    const program = ('failed' in asFound && this.judge.silenced(plain)) || plain;
    const simulated = program === plain ? asFound : this.judge.simulate(program);
    if ('failed' in simulated) return simulated.failed;
    this.found[output]!.push(program);
    const choices = this.found.map((programs, other) => (other === output ? [program] : programs));
    const sets = choices.reduce<Program[][]>(
      (partial, programs) => programs.flatMap((next) => partial.map((set) => [...set, next])).slice(0, MOST_JOINS),
      [[]],
    );
    for (const set of sets) {
      const whole = joined(set);
      if (whole) this.onProgram(whole);
      yield;
    }
    return 'passes';
  }
}
