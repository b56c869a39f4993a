import { freshSeed } from '../../base';
import { findTest, type Puzzle } from '../../model';
import { preparing } from '../engine/machine';
import { pathOf, samePath, type Path } from '../engine/site';
import { Attempt, SCOUTING } from './attempt';
import { BackgroundCheck } from './background-check';
import type { Hit } from './breakpoint-scanner';
import { Driver, FRAME_MILLISECONDS, type Motion } from './driver';
import { boardAt, Marks, type Anchors } from './marks';
import { DEFAULT_SPEED, isOver, type Progress, type Speed } from './progress';

/** Why a run stopped. `verdict` means that it was played to its end; a step that reaches the end is still a `step`. */
export interface Stop {
  readonly reason: 'entry' | 'step' | 'goto' | 'pause' | 'breakpoint' | 'verdict' | 'edit';
  readonly hits?: readonly Hit[];
}

export interface Listener {
  /** Anything that a view shows may have changed. */
  changed?(): void;
  stopped?(stop: Stop): void;
  logged?(hit: Hit): void;
}

export interface AttachedDebugger {
  /** If given, the seed of every run. */
  readonly seed?: number;
  /** Does what the debugger's Continue does. */
  resume(): void;
}

/** The run of one document: which test, how far, and whether it is playing. Views and debuggers are controls on it. */
export class Session {
  test = 0;
  speed: Speed = DEFAULT_SPEED;
  seed = freshSeed();
  /** Set while a debugger is attached. */
  debugger: AttachedDebugger | undefined;
  /** True from an edit that cut playing short until the next command. */
  interrupted = false;
  /** Missing while the run moves. */
  stop: Stop | undefined;
  /** Missing while the board has errors. A large board that is only being edited is never built. */
  attempt: Attempt | undefined;

  readonly marks: Marks;
  readonly listeners = new Set<Listener>();
  readonly background = new BackgroundCheck(() => this.tell());

  private puzzle: Puzzle | undefined;
  private runnable = false;
  /** The cycle that a seek is on its way to. */
  private goal: number | undefined;
  /** Where the player was before a series of edits. The boards in between may have errors, or end sooner. */
  private editingAt: number | undefined;
  private readonly driver = new Driver<Stop>(
    () => this.tell(),
    (stop) => this.arrive(stop),
  );

  constructor(anchors: Anchors) {
    this.marks = new Marks(anchors);
  }

  get playing(): boolean {
    return this.driver.moving;
  }

  get progress(): Progress {
    return this.attempt?.progress ?? { kind: 'running' };
  }

  /** True in mid-run and at a failure: wherever the player has a place that is worth keeping. */
  get isUnderWay(): boolean {
    return (this.attempt?.shown.cycle ?? 0) > 0 && !this.hasEndedWell;
  }

  /** Takes a changed puzzle, keeping to the chosen test. A paused run is replayed to the same cycle. */
  load(puzzle: Puzzle, runnable: boolean): void {
    const name = this.puzzle?.tests.nameAt(this.test);
    const inPlace = this.test < puzzle.tests.count && puzzle.tests.nameAt(this.test) === name;
    if (!inPlace) this.test = (name === undefined ? undefined : findTest(puzzle.tests, name)) ?? 0;
    const cutShort = this.playing && this.goal === undefined;
    const finished = !this.debugger && this.hasEndedWell;
    const cycle = cutShort || finished ? 0 : (this.editingAt ?? this.cycle);
    this.interrupted ||= cutShort;
    this.puzzle = puzzle;
    this.runnable = runnable;
    this.marks.carryOver(puzzle);
    this.startOver(cycle === 0);
    if (runnable && cycle > 0) this.seek(cycle, 'edit');
    else this.arrive({ reason: 'edit' });
    this.editingAt = cycle;
  }

  step(): void {
    this.move((attempt) => attempt.step(), 'step');
  }

  stepPhase(): void {
    this.move((attempt) => attempt.stepPhase(), 'step');
  }

  /** Ends the cycle that has begun. Between cycles it leaves the custom tile in view, if there is one. */
  stepOut(): void {
    const { inside } = this.marks;
    if (this.attempt?.within || inside.length === 0) this.step();
    else this.enter(inside.slice(0, -1));
  }

  stepBack(): void {
    this.seek(Math.max(0, this.cycle - (this.attempt?.within ? 0 : 1)), 'step');
  }

  seek(cycle: number, reason: Stop['reason'] = 'goto'): void {
    this.move((attempt) => attempt.seek(cycle), reason, cycle);
  }

  /** After a verdict, plays again from the start. */
  play(): void {
    if (this.playing && this.goal === undefined) return;
    if (isOver(this.progress)) this.startOver(true);
    this.move((attempt) => this.atSpeed(attempt), 'verdict');
  }

  reverse(): void {
    this.move((attempt) => attempt.reverse(), 'entry');
  }

  /** Goes to where this test fails, or if it passes, to where the first other one does. */
  toFailure(): void {
    this.move((attempt) => this.findFailure(attempt), 'goto');
  }

  pause(): void {
    if (!this.playing) return;
    this.driver.stop();
    this.goal = undefined;
    this.arrive({ reason: 'pause' });
  }

  reset(): void {
    this.restart(true);
  }

  /** Keeps the seed, so that a test that failed out of sight fails again when watched. */
  chooseTest(test: number): void {
    if (test >= (this.puzzle?.tests.count ?? 0)) return;
    this.test = test;
    this.restart(false);
  }

  /** Brings the board inside a custom tile into view, or with no cells the top board. Playing goes on. */
  enter(path: Path): void {
    if (this.puzzle && boardAt(this.puzzle.board, path)) this.marks.setInside(path);
    if (this.playing) this.tell();
    else this.arrive({ reason: 'step' });
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.driver.wake();
    this.tell();
  }

  /** The run, built now if it has not been. */
  begin(): Attempt | undefined {
    if (!this.puzzle || !this.runnable) return undefined;
    return (this.attempt ??= new Attempt(this.puzzle, this.test, this.seed, {
      breakpoints: () => this.marks.breakpoints,
      log: (hit) => this.listeners.forEach((listener) => listener.logged?.(hit)),
    }));
  }

  tell(): void {
    for (const listener of this.listeners) listener.changed?.();
  }

  dispose(): void {
    this.driver.stop();
    this.background.stop();
  }

  private get hasEndedWell(): boolean {
    return isOver(this.progress) && this.progress.kind !== 'failed';
  }

  private get cycle(): number {
    return this.goal ?? this.attempt?.head.cycle ?? 0;
  }

  private restart(withNewSeed: boolean): void {
    this.interrupted = false;
    this.startOver(withNewSeed);
    this.arrive({ reason: 'entry' });
  }

  private startOver(withNewSeed: boolean): void {
    this.driver.stop();
    this.attempt = this.goal = this.editingAt = undefined;
    this.seed = this.debugger?.seed ?? (withNewSeed ? freshSeed() : this.seed);
    if (this.puzzle) this.background.follow(this.puzzle, this.runnable, this.seed);
  }

  /** The motion stops for `reason`, unless it gives the hits of breakpoints. */
  private move(motion: (attempt: Attempt) => Motion<readonly Hit[]> | Motion, reason: Stop['reason'], goal?: number): void {
    const { puzzle } = this;
    if (!puzzle || !this.runnable) return this.arrive({ reason: 'step' });
    // Play builds a large board in slices. A step builds it at once, or the next step would cancel it before it had moved.
    if (reason !== 'verdict') this.begin();
    this.goal = goal;
    this.editingAt = undefined;
    this.stop = undefined;
    this.interrupted = false;
    const arriving = function* (this: Session): Motion<Stop> {
      if (!this.attempt) yield* preparing(puzzle.board, this.seed);
      const attempt = this.begin();
      const hits = attempt && (yield* motion(attempt));
      this.goal = undefined;
      return hits?.length ? { reason: 'breakpoint', hits } : { reason };
    };
    this.driver.start(arriving.call(this));
  }

  private arrive(stop: Stop): void {
    this.stop = stop;
    const [hit] = stop.hits ?? [];
    const inside = hit && pathOf(hit.site.placement.around);
    if (inside && !samePath(inside, this.marks.inside)) this.marks.setInside(inside);
    if ((this.puzzle?.board.totals.tiles ?? 0) <= SCOUTING.mostTiles) this.begin()?.lookAhead();
    for (const listener of this.listeners) listener.stopped?.(stop);
    this.tell();
  }

  private *atSpeed(attempt: Attempt): Motion<Hit[]> {
    for (let since = performance.now(); ;) {
      const now = performance.now();
      const rate = this.speed === 'flat out' ? Infinity : this.speed;
      const rest = Math.max(FRAME_MILLISECONDS, 1000 / rate);
      // Slow play shows every cycle, even after a late timer.
      const owed = rest > FRAME_MILLISECONDS ? 1 : Math.ceil(Math.min(now - since, 4 * rest) * (rate / 1000)) || 1;
      const hits = yield* attempt.play(rate === Infinity ? attempt.timeline.stride : owed);
      if (hits.length > 0 || isOver(attempt.progress)) return hits;
      since = now;
      yield rate === Infinity ? undefined : rest;
    }
  }

  private *findFailure(attempt: Attempt): Motion {
    yield* attempt.finish();
    const { progress } = attempt;
    if (progress.kind !== 'failed' || progress.test === this.test) return;
    this.test = progress.test;
    this.attempt = undefined;
    yield* this.begin()?.finish() ?? [];
  }
}
