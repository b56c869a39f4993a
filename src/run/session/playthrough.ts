import { atOnce, type Job } from '../../base';
import type { Puzzle } from '../../model';
import { hasFailed, type SuiteState } from '../engine/result';
import { SuiteCheck } from '../engine/suite-check';
import type { Moment } from '../engine/test-run';
import { Timeline, type Head } from '../engine/timeline';
import type { Breakpoint } from './breakpoint';
import { BreakpointScanner, type Hit } from './breakpoint-scanner';
import type { Motion } from './driver';
import { PHASES, type Phase } from './pace';
import { RunLog } from './run-log';

/** A small board is run this far ahead, so that the timeline shows where a short test ends before it is played. */
export const LOOK_AHEAD = { cycles: 256, mostTiles: 1000 };
/** How far beyond a stall a breakpoint is looked for. Only one that counts cycles or hits can lie that far. */
const CYCLES_PAST_STALL = 100_000;
/** A run pauses briefly after so many log lines, so that the console can keep up. */
const LOGGING = { lines: 100, restMilliseconds: 15 };

export interface BreakpointHooks {
  readonly breakpoints: () => readonly Breakpoint[];
  readonly log: (hit: Hit) => void;
}

/** One run of a puzzle. The player moves about in the chosen test; once that passes, the other tests are checked unseen. */
export class Playthrough {
  readonly timeline: Timeline;
  /** Stays at the last whole cycle during the phases of the next. */
  readonly head: Head;
  /** Set while stepping through a cycle's phases. `after` is the state at the end of that cycle. */
  within: { readonly phase: Phase; readonly after: Moment } | undefined;

  readonly log = new RunLog();

  private readonly lookAheadHead: Head;
  private concluded = false;
  private others: SuiteCheck | undefined;
  private lastScanner: BreakpointScanner | undefined;
  private linesLogged = 0;
  private furthestLeft = 0;

  constructor(
    readonly puzzle: Puzzle,
    private readonly test: number,
    private readonly seed: number,
    private readonly hooks: BreakpointHooks,
    tuning?: ConstructorParameters<typeof Timeline>[3],
  ) {
    this.timeline = new Timeline(puzzle, test, seed, tuning);
    this.head = this.timeline.head();
    this.lookAheadHead = this.timeline.head();
  }

  get progress(): SuiteState {
    const { result } = this.timeline.run;
    if (!this.concluded || !result) return { kind: 'running' };
    return this.others?.state ?? { kind: 'failed', test: this.test, result };
  }

  /** A strict test has had all its values, and goes on only to see that no more come. */
  get awaitsSilence(): boolean {
    const { test, recorder } = this.timeline.run;
    return !!test.strict && !this.concluded && this.shown.cycle >= (recorder.completeAt ?? Infinity);
  }

  /** The furthest cycle that the player has been at. The timeline has looked further ahead. */
  get furthestVisited(): number {
    return Math.max(this.furthestLeft, this.head.cycle);
  }

  /** What the player sees: a tile's new value from the phase in which it executes, and the streams' once it is published. */
  get shown(): Moment {
    const { now } = this.head;
    if (!this.within) return now;
    const { phase, after } = this.within;
    return phase === 'publish' ? after : { ...now, cycle: after.cycle, registers: (phase === 'execute' ? after : now).registers };
  }

  /** A copy of a cycle's state, without moving. */
  *momentAt(cycle: number): Job<Moment> {
    if (cycle === this.head.cycle) return this.head.save();
    const head = this.timeline.head();
    yield* head.seek(cycle);
    return head.save();
  }

  lookAhead(): void {
    const { timeline, lookAheadHead } = this;
    if (timeline.top.board.totals.tiles > LOOK_AHEAD.mostTiles || timeline.run.result) return;
    const cycle = this.head.cycle + LOOK_AHEAD.cycles;
    if (cycle - timeline.reached > LOOK_AHEAD.cycles / 2) atOnce(lookAheadHead.seek(cycle));
  }

  /** Plays so many cycles, or to the verdict. Gives the hits that stopped it sooner. */
  *play(cycles: number): Motion<Hit[]> {
    const { head, timeline } = this;
    this.leave();
    const goal = head.cycle + cycles;
    while (head.cycle < Math.min(goal, timeline.end)) {
      const stops = yield* this.advance(Math.min(goal, timeline.end));
      if (stops.length > 0) return stops;
      yield;
    }
    if (head.cycle < timeline.end) return [];
    const late = yield* this.scanner.firstBetween(head.cycle, head.cycle + CYCLES_PAST_STALL);
    yield* late[0] ? head.seek(late[0].cycle) : this.conclude();
    return late;
  }

  /** Runs one cycle, or the rest of the one that has begun. */
  *step(): Motion {
    this.leave();
    if (this.head.cycle < this.timeline.run.lastCycle) yield* this.advance(this.head.cycle + 1);
    yield* this.concludeAtEnd();
  }

  /** After the last phase of a cycle comes the first of the next. */
  *stepPhase(): Motion {
    const { head, within } = this;
    const phase = within && PHASES[PHASES.indexOf(within.phase) + 1];
    if (phase) {
      this.within = { ...within, phase };
      return;
    }
    if (within || head.cycle === this.timeline.run.lastCycle) yield* this.step();
    if (head.cycle === this.timeline.run.lastCycle || (within && this.concluded)) return;
    this.leave();
    this.within = { phase: 'observe', after: yield* this.momentAt(head.cycle + 1) };
  }

  *seek(cycle: number): Job {
    this.leave();
    yield* this.head.seek(cycle);
    yield* this.concludeAtEnd();
  }

  /** Goes to the verdict, past all breakpoints. */
  *finish(): Job {
    const { head, timeline } = this;
    this.leave();
    while (head.cycle !== timeline.end) {
      yield* head.seek(Math.min(timeline.end, timeline.reached + timeline.stride));
      yield;
    }
    yield* this.conclude();
  }

  /** Goes back to the last hits before the cycle that is shown, or else to cycle 0. */
  *reverse(): Job<Hit[]> {
    const hits = yield* this.scanner.lastBefore(this.shown.cycle);
    this.leave();
    yield* this.head.seek(hits[0]?.cycle ?? 0);
    return hits;
  }

  private get scanner(): BreakpointScanner {
    const breakpoints = this.hooks.breakpoints();
    if (this.lastScanner?.breakpoints !== breakpoints)
      this.lastScanner = new BreakpointScanner(this.timeline, this.puzzle, breakpoints);
    return this.lastScanner;
  }

  private leave(): void {
    this.furthestLeft = this.furthestVisited;
    this.within = undefined;
    this.concluded = false;
  }

  private *advance(end: number): Motion<Hit[]> {
    const { head, scanner } = this;
    this.log.dropAfter(head.cycle);
    if (scanner.idle) {
      head.advance(Math.min(end - head.cycle, this.timeline.stride));
      return [];
    }
    const hits = yield* scanner.advance(head, end);
    const stops = hits.filter((hit) => hit.stops);
    const lines = hits.filter((hit) => !hit.stops);
    this.log.add(lines);
    for (const line of lines) this.hooks.log(line);
    this.linesLogged += lines.length;
    if (this.linesLogged >= LOGGING.lines && stops.length === 0) {
      this.linesLogged = 0;
      yield LOGGING.restMilliseconds;
    }
    return stops;
  }

  private *concludeAtEnd(): Job {
    const { head, timeline } = this;
    if (head.cycle === timeline.end || head.cycle === timeline.run.lastCycle) yield* this.conclude();
  }

  private *conclude(): Job {
    const { result } = this.timeline.run;
    this.concluded = true;
    if (!result || hasFailed(result)) return;
    this.others ??= new SuiteCheck(this.puzzle, this.seed, { known: { test: this.test, result } });
    yield* this.others.finish();
  }
}
