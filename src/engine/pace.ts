/** Short enough that whatever else shares the thread goes on smoothly. */
export const SLICE_MILLISECONDS = 8;

/** Finds how many cycles fit in about a millisecond, so that long work can be cut into slices of time. */
export class Pace {
  private cycles = 1;
  /** Keeps a quick test, which uses few of the cycles on offer, from inflating them for a slow one. */
  private readonly mostCycles: number;

  constructor(tiles: number) {
    this.mostCycles = Math.ceil(500_000 / (tiles + 10));
  }

  /** Calls `advance` over and over, until it gives false or the time is up. */
  work(milliseconds: number, advance: (cycles: number) => boolean): void {
    let before = performance.now();
    const deadline = before + milliseconds;
    while (before < deadline && advance(this.cycles)) {
      const took = performance.now() - before;
      if (took < 0.5) this.cycles = Math.min(this.cycles * 2, this.mostCycles);
      else if (took > 2) this.cycles = Math.ceil(this.cycles / took);
      before += took;
    }
  }
}
