import { findTest, type Puzzle } from '../board/puzzle';
import { freshSeed } from '../board/random';
import { Pace, SLICE_MILLISECONDS } from '../engine/pace';
import type { TestRun } from '../engine/test-run';
import { Attempt } from './attempt';
import { BackgroundCheck } from './background-check';
import { DEFAULT_SPEED, isOver, type Progress, type Speed } from './progress';

const FRAME_MILLISECONDS = 30;

/** The run of one document: which test, how far, and whether it is playing. Views and debuggers are controls on it. */
export class Session {
  test = 0;
  speed: Speed = DEFAULT_SPEED;
  seed = freshSeed();
  /** True from an edit that cut a run short until the next command. */
  interrupted = false;

  readonly background = new BackgroundCheck(() => this.onChange());

  private puzzle: Puzzle | undefined;
  private runnable = false;
  private attempt: Attempt | undefined;
  private pace = new Pace(0);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastTold = 0;

  constructor(private readonly onChange: () => void) {}

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** Missing at cycle 0: a board that is only being edited is never built. */
  get run(): TestRun | undefined {
    return this.attempt?.watched;
  }

  get progress(): Progress {
    return this.attempt?.progress ?? { kind: 'running' };
  }

  /** Starts over on a changed puzzle, keeping to the chosen test. The caller tells the views. */
  load(puzzle: Puzzle, runnable: boolean): void {
    const name = this.puzzle?.tests.nameAt(this.test);
    const inPlace = this.test < puzzle.tests.count && puzzle.tests.nameAt(this.test) === name;
    if (!inPlace) this.test = (name === undefined ? undefined : findTest(puzzle.tests, name)) ?? 0;
    this.interrupted ||= !!this.attempt && !isOver(this.progress);
    this.puzzle = puzzle;
    this.runnable = runnable;
    this.pace = new Pace(puzzle.board.totals.tiles);
    this.startOver(freshSeed());
    this.background.restart(puzzle, runnable, this.seed);
  }

  step(): void {
    this.stop();
    const attempt = this.begin();
    attempt?.advance(1);
    if (attempt?.progress.kind === 'checking') return this.tick(attempt);
    this.tell();
  }

  /** After a verdict, plays again from the start. */
  play(): void {
    if (this.playing) return;
    if (isOver(this.progress)) this.startOver(freshSeed());
    const attempt = this.begin();
    if (attempt) this.tick(attempt);
  }

  pause(): void {
    this.stop();
    this.tell();
  }

  reset(): void {
    this.interrupted = false;
    this.startOver(freshSeed());
    this.tell();
  }

  /** Keeps the seed, so that a test that failed out of sight fails again when watched. */
  chooseTest(test: number): void {
    if (test >= (this.puzzle?.tests.count ?? 0)) return;
    this.test = test;
    this.interrupted = false;
    this.startOver(this.seed);
    this.tell();
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    if (this.playing && this.attempt) {
      this.stop();
      this.schedule(this.attempt, performance.now());
    }
    this.tell();
  }

  dispose(): void {
    this.stop();
    this.background.stop();
  }

  private begin(): Attempt | undefined {
    this.interrupted = false;
    if (this.puzzle && this.runnable) this.attempt ??= new Attempt(this.puzzle, this.test, this.seed);
    return this.attempt;
  }

  private startOver(seed: number): void {
    this.stop();
    this.attempt = undefined;
    this.seed = seed;
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private rate(attempt: Attempt): number {
    return this.speed === 'flat out' || attempt.progress.kind === 'checking' ? Infinity : this.speed;
  }

  /** Runs the cycles that have fallen due, for one slice of time at most. */
  private tick(attempt: Attempt, since = performance.now()): void {
    const now = performance.now();
    const rate = this.rate(attempt);
    let owed = rate === Infinity ? Infinity : Math.max(1, Math.round(((now - since) * rate) / 1000));
    // Slow play shows every cycle, even after a late timer.
    if (1000 / rate > FRAME_MILLISECONDS) owed = 1;
    this.pace.work(SLICE_MILLISECONDS, (cycles) => {
      const watching = attempt.progress.kind === 'running';
      attempt.advance(watching ? Math.min(cycles, owed) : cycles);
      owed -= cycles;
      return attempt.progress.kind === 'checking' || (attempt.progress.kind === 'running' && owed > 0);
    });
    this.timer = undefined;
    if (!isOver(attempt.progress)) this.schedule(attempt, now);
    if (!this.playing || rate < Infinity || now - this.lastTold >= FRAME_MILLISECONDS) this.tell();
  }

  private schedule(attempt: Attempt, since: number): void {
    const rate = this.rate(attempt);
    this.timer = setTimeout(() => this.tick(attempt, since), rate === Infinity ? 0 : Math.max(FRAME_MILLISECONDS, 1000 / rate));
  }

  private tell(): void {
    this.lastTold = performance.now();
    this.onChange();
  }
}
