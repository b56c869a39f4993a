import type { Job } from '../../base';
import { Annealer, type Found, type Task } from './annealer';
import type { Netlist } from './netlist';
import type { Prober } from './prober';
import { addedBy } from './slacks';

/** In the annealer's work: about a millisecond, and the first run's share for each connection. */
const WORK_A_PIECE = 3_000;
const FIRST_WORK = 4_000;
/** Runs get longer, up to so many times the first. */
const GROWTH = 1.2;
const MOST_GROWTH = 40;
/** How often in a run the slacks in use are probed, and the best layout is handed in. */
const STAGES = 12;
/** A run ends this far below the heat at which a layout freezes, to shed its last spare tiles. */
const QUENCH = 0.3;
/** How far the best layout is heated, in turn. */
const REHEATS = [0.3, 0.8, 0.55];
/** One run in so many starts from nothing. */
const FRESH_EVERY = 4;
/** Placing from nothing takes time by the cube of the operators, and cannot rival a big board's own layout. */
const MOST_SCATTERED = 150;

/** What the engine says of a layout: it passes and is the best so far, it passes, or it fails. */
export type Verdict = 'best' | 'passes' | 'fails';

/** Anneals again and again, in turn from the best layout so far and from nothing. It is deterministic. */
export class LayoutSearch {
  /** Set once a layout has failed that no slack explains. The task took some other liberty that it must not. */
  isMisled = false;
  private bar = Infinity;
  private isLaid: boolean;
  private readonly sound = new Set<string>();

  constructor(
    private task: Task,
    private readonly submit: (netlist: Netlist) => Job<Verdict>,
    private readonly prober?: Prober,
    /** Counts on from an earlier search. */
    public runs = 0,
  ) {
    this.isLaid = task.netlist.connections.some(({ path }) => path);
  }

  *run(isOver: () => boolean): Job {
    for (let turn = 0; !this.isMisled && !isOver(); turn++) {
      const { connections, operators } = this.task.netlist;
      const fromNothing = !this.isLaid || (turn % FRESH_EVERY === FRESH_EVERY - 1 && operators.length <= MOST_SCATTERED);
      const work = FIRST_WORK * (connections.length + 1) * Math.min(MOST_GROWTH, GROWTH ** this.runs);
      yield* this.anneal(fromNothing, work);
      this.runs++;
    }
  }

  private *anneal(fromNothing: boolean, work: number): Job {
    const annealer = new Annealer(this.task, this.runs, fromNothing);
    annealer.best = annealer.bar < this.bar ? annealer.best : undefined;
    annealer.bar = Math.min(annealer.bar, this.bar);
    const hottest = fromNothing ? 1 : REHEATS[this.runs % REHEATS.length]!;
    const pieces = Math.ceil(work / STAGES / WORK_A_PIECE);
    let accepted: Found | undefined;
    for (let stage = 0; stage < STAGES && !this.isMisled; stage++) {
      for (let piece = 0; piece < pieces; piece++) {
        annealer.heat(hottest - ((hottest + QUENCH) * (stage * pieces + piece)) / (STAGES * pieces));
        annealer.run(WORK_A_PIECE);
        yield;
      }
      const { best } = annealer;
      annealer.best = undefined;
      if (best && (yield* this.handIn(annealer, best))) accepted = best;
      annealer.bar = accepted?.rank ?? this.bar;
      yield* this.narrow(annealer, annealer.retiming.stretches());
    }
    if (accepted) this.adopt(accepted);
  }

  private *handIn(annealer: Annealer, { netlist, stretches }: Found): Job<boolean> {
    if (yield* this.narrow(annealer, stretches)) return false;
    const verdict = yield* this.submit(netlist);
    if (verdict !== 'fails') return verdict === 'best' || this.task.goal !== 'cycles';
    // The prober has learnt the test that failed.
    this.sound.clear();
    this.isMisled = !(yield* this.narrow(annealer, stretches));
    return false;
  }

  /** Slacks that pass alone may fail together. Then this takes the blame to one of them, narrows it, and gives true. */
  private *narrow(annealer: Annealer, stretches: readonly number[]): Job<boolean> {
    if (yield* this.isSound(stretches)) return false;
    // Slacks are let go one by one, until the rest pass.
    const rest = [...stretches];
    const { slacks } = this.task.freedom;
    const used = [...rest.keys()].filter((slack) => rest[slack] !== 0);
    let blamed = -1;
    for (const slack of used) {
      rest[slack] = 0;
      if (!(yield* this.isSound(rest))) continue;
      rest[slack] = stretches[slack]!;
      if (blamed < 0 || Math.abs(slacks[slack]!.cycles) <= Math.abs(slacks[blamed]!.cycles)) blamed = slack;
    }
    const step = Math.sign(rest[blamed]!);
    do rest[blamed]! -= step;
    while (rest[blamed] !== 0 && !(yield* this.isSound(rest)));
    const { least, most } = slacks[blamed]!;
    annealer.narrow(blamed, step < 0 ? rest[blamed]! : least, step > 0 ? rest[blamed]! : most);
    return true;
  }

  private *isSound(stretches: readonly number[]): Job<boolean> {
    const key = stretches.join();
    if (!this.prober || this.sound.has(key) || stretches.every((steps) => steps === 0)) return true;
    const { netlist, freedom } = this.task;
    const cycles = yield* this.prober.cyclesWith(netlist, freedom, addedBy(netlist, freedom.slacks, stretches));
    if (cycles !== undefined) this.sound.add(key);
    return cycles !== undefined;
  }

  /** Later runs start from this layout, and measure their slacks from it. */
  private adopt({ netlist, stretches, price }: Found): void {
    const { freedom } = this.task;
    const slacks = freedom.slacks.map((slack, index) => ({
      ...slack,
      least: Math.min(0, slack.least - stretches[index]!),
      most: Math.max(0, slack.most - stretches[index]!),
    }));
    this.task = { ...this.task, netlist, freedom: { ...freedom, slacks } };
    this.bar = price;
    this.isLaid = true;
    this.sound.clear();
  }
}
