import { freshSeed } from '../../base';
import { findTest, type Puzzle } from '../../model';
import { preparing } from '../engine/machine';
import { isOver, type SuiteState } from '../engine/result';
import { pathOf, samePath, type Path } from '../engine/site';
import { BackgroundCheck } from './background-check';
import type { Hit } from './breakpoint-scanner';
import { Driver, FRAME_MILLISECONDS, type Motion } from './driver';
import { boardAt, Marks, type Anchors } from './marks';
import { DEFAULT_SPEED, type Speed } from './pace';
import { LOOK_AHEAD, Playthrough } from './playthrough';

/** Play shows this many frames of a strict test's closing silence, and goes flat out through the rest. */
const FRAMES_OF_SILENCE = 8;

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
  playthrough: Playthrough | undefined;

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

  get progress(): SuiteState {
    return this.playthrough?.progress ?? { kind: 'running' };
  }

  /** True in mid-run and at a failure: wherever the player has a place that is worth keeping. */
  get isUnderWay(): boolean {
    return (this.playthrough?.shown.cycle ?? 0) > 0 && !this.hasEndedWell;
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
    this.move((playthrough) => playthrough.step(), 'step');
  }

  stepPhase(): void {
    this.move((playthrough) => playthrough.stepPhase(), 'step');
  }

  /** Ends the cycle that has begun. Between cycles it leaves the custom tile in view, if there is one. */
  stepOut(): void {
    const { inside } = this.marks;
    if (this.playthrough?.within || inside.length === 0) this.step();
    else this.enter(inside.slice(0, -1));
  }

  stepBack(): void {
    this.seek(Math.max(0, this.cycle - (this.playthrough?.within ? 0 : 1)), 'step');
  }

  seek(cycle: number, reason: Stop['reason'] = 'goto'): void {
    this.move((playthrough) => playthrough.seek(cycle), reason, cycle);
  }

  /** After a verdict, plays again from the start. */
  play(): void {
    if (this.playing && this.goal === undefined) return;
    if (isOver(this.progress)) this.startOver(true);
    this.move((playthrough) => this.atSpeed(playthrough), 'verdict');
  }

  reverse(): void {
    this.move((playthrough) => playthrough.reverse(), 'entry');
  }

  /** Goes to where this test fails, or if it passes, to where the first other one does. */
  toFailure(): void {
    this.move((playthrough) => this.findFailure(playthrough), 'goto');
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
  begin(): Playthrough | undefined {
    if (!this.puzzle || !this.runnable) return undefined;
    this.playthrough ??= new Playthrough(this.puzzle, this.test, this.seed, {
      breakpoints: () => this.marks.breakpoints,
      log: (hit) => this.listeners.forEach((listener) => listener.logged?.(hit)),
    });
    return this.playthrough;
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
    return this.goal ?? this.playthrough?.head.cycle ?? 0;
  }

  private restart(withNewSeed: boolean): void {
    this.interrupted = false;
    this.startOver(withNewSeed);
    this.arrive({ reason: 'entry' });
  }

  private startOver(withNewSeed: boolean): void {
    this.driver.stop();
    this.playthrough = undefined;
    this.goal = undefined;
    this.editingAt = undefined;
    this.seed = this.debugger?.seed ?? (withNewSeed ? freshSeed() : this.seed);
    if (this.puzzle) this.background.follow(this.puzzle, this.runnable, this.seed);
  }

  /** Starts a motion. Its stop is reported with `reason`, unless it ends by hitting breakpoints. */
  private move(
    motion: (playthrough: Playthrough) => Motion<readonly Hit[]> | Motion,
    reason: Stop['reason'],
    goal?: number,
  ): void {
    const { puzzle } = this;
    if (!puzzle || !this.runnable) return this.arrive({ reason: 'step' });
    // Play builds a large board in slices. A step builds it at once, or the next step would cancel it before it had moved.
    if (reason !== 'verdict') this.begin();
    this.goal = goal;
    this.editingAt = undefined;
    this.stop = undefined;
    this.interrupted = false;
    const arriving = function* (this: Session): Motion<Stop> {
      if (!this.playthrough) yield* preparing(puzzle.board, this.seed);
      const playthrough = this.begin();
      const hits = playthrough && (yield* motion(playthrough));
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
    if ((this.puzzle?.board.totals.tiles ?? 0) <= LOOK_AHEAD.mostTiles) this.begin()?.lookAhead();
    for (const listener of this.listeners) listener.stopped?.(stop);
    this.tell();
  }

  private *atSpeed(playthrough: Playthrough): Motion<Hit[]> {
    const steps = Math.max(0, ...[...playthrough.timeline.run.test.inputs.values()].map(({ length }) => length));
    let silentFrames = 0;
    for (let since = performance.now(); ;) {
      const now = performance.now();
      if (playthrough.awaitsSilence && playthrough.head.cycle >= steps) silentFrames++;
      const rate = this.speed === 'flat out' || silentFrames > FRAMES_OF_SILENCE ? Infinity : this.speed;
      const rest = Math.max(FRAME_MILLISECONDS, 1000 / rate);
      // Slow play shows every cycle, even after a late timer.
      const owed = rest > FRAME_MILLISECONDS ? 1 : Math.ceil(Math.min(now - since, 4 * rest) * (rate / 1000)) || 1;
      const hits = yield* playthrough.play(rate === Infinity ? playthrough.timeline.stride : owed);
      if (hits.length > 0 || isOver(playthrough.progress)) return hits;
      since = now;
      yield rate === Infinity ? undefined : rest;
    }
  }

  private *findFailure(playthrough: Playthrough): Motion {
    yield* playthrough.finish();
    const { progress } = playthrough;
    if (progress.kind !== 'failed' || progress.test === this.test) return;
    this.test = progress.test;
    this.playthrough = undefined;
    yield* this.begin()?.finish() ?? [];
  }
}
