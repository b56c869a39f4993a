import type { Job } from '../../base';
import type { Test } from '../../model';
import { Enumerator, type Hit } from './enumerator';
import type { Judge } from './judge';
import { joined, plainKind, programKey, type Program } from './program';
import { programFor } from './term';
import type { Vocabulary } from './vocabulary';

const FIRST_SAMPLES = 3;
const MOST_SAMPLES = 8;
const HITS_A_GROUP = 8;
const MISSES_A_GROUP = 1_000;
const MOST_JOINS = 12;
/** Starting again with more samples loses the work so far. So it waits for one wrong program in so many terms tried. */
const TRIES_A_MISS = 100_000;

/**
 * Finds programs that pass the tests: one for each output stream, and then those together. This is counterexample-guided
 * synthesis: the enumerator sees only a few tests, which keeps it fast. A test that fails one of its programs joins those
 * few, and it starts again.
 */
export class Synthesis {
  private enumerator: Enumerator | undefined;
  private triedBefore = 0;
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
    return this.triedBefore + (this.enumerator?.tried ?? 0);
  }

  get isFull(): boolean {
    return !!this.enumerator?.isFull;
  }

  *run(): Job {
    for (let lesson: Test | undefined; ; this.samples.push(lesson)) {
      this.triedBefore = this.tried;
      this.misses = [];
      this.tallies.clear();
      const enumerator = new Enumerator(this.vocabulary, [...this.samples], this.judge.outputs);
      this.enumerator = enumerator;
      const job = enumerator.run();
      do {
        enumerator.mostTiles = this.mostTiles();
        const { done } = job.next();
        for (const hit of enumerator.hits.splice(0)) yield* this.examine(hit);
        const isDue = done || this.misses.length * TRIES_A_MISS > enumerator.tried;
        lesson = isDue && this.samples.length < MOST_SAMPLES ? this.misses[0] : undefined;
        if (done && !lesson) return;
        yield;
      } while (!lesson);
    }
  }

  private *examine({ term, output, dropsZeros, cost }: Hit): Job {
    // Counted apart, so that many programs which need the same scarce tiles, or a loop, do not crowd out the one that fits.
    const group = `${output} ${cost} ${term.scarce} ${term.inner.length}`;
    const tally = this.tallies.get(group) ?? { hits: 0, misses: 0 };
    this.tallies.set(group, tally);
    if (tally.hits >= HITS_A_GROUP || tally.misses >= MISSES_A_GROUP) return;
    const plain = programFor(term, plainKind('out', { stream: this.judge.outputs[output] }), dropsZeros);
    const key = plain && programKey(plain);
    if (!key || this.seen.has(key)) return;
    this.seen.add(key);
    const asFound = this.judge.simulate(plain);
    const program = ('failed' in asFound && this.judge.silenced(plain)) || plain;
    const simulated = program === plain ? asFound : this.judge.simulate(program);
    if ('failed' in simulated) {
      tally.misses++;
      if (!this.samples.includes(simulated.failed)) this.misses.push(simulated.failed);
      return;
    }
    tally.hits++;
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
  }
}
