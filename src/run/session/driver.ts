import { SLICE_MILLISECONDS } from '../../base';

export const FRAME_MILLISECONDS = 30;

/** A job that may also ask to rest, by yielding a number of milliseconds. */
export type Motion<Result = void> = Generator<number | void, Result, void>;

/** Carries out one motion at a time, in slices, so that it can always be stopped. */
export class Driver<Result> {
  private motion: Motion<Result> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastShown = -Infinity;

  constructor(
    /** Called at each rest, and otherwise about once a frame. */
    private readonly onProgress: () => void,
    private readonly onArrival: (result: Result) => void,
  ) {}

  get moving(): boolean {
    return this.motion !== undefined;
  }

  /** A short motion arrives before this returns. */
  start(motion: Motion<Result>): void {
    this.motion = motion;
    this.lastShown = -Infinity;
    this.wake();
  }

  /** Cuts a rest short. */
  wake(): void {
    clearTimeout(this.timer);
    const { motion } = this;
    if (!motion) return;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let next = motion.next();
    while (!next.done && next.value === undefined && performance.now() < deadline) next = motion.next();
    if (next.done) {
      this.motion = undefined;
      return this.onArrival(next.value);
    }
    this.timer = setTimeout(() => this.wake(), next.value ?? 0);
    if (next.value === undefined && deadline - this.lastShown < FRAME_MILLISECONDS) return;
    this.lastShown = deadline;
    this.onProgress();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.motion = undefined;
  }
}
