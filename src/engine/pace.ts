/** Finds how many cycles fit in about a millisecond, so that long work can be cut into slices of time. */
export class Pace {
  private cycles = 1;

  /** Calls `advance` over and over, until it gives false or the time is up. */
  work(milliseconds: number, advance: (cycles: number) => boolean): void {
    const deadline = performance.now() + milliseconds;
    for (let before = performance.now(); before < deadline && advance(this.cycles); ) {
      const now = performance.now();
      const took = now - before;
      // The cap keeps a quick test, which uses few of the cycles on offer, from inflating them for a slow one.
      if (took < 0.5) this.cycles = Math.min(this.cycles * 2, this.mostCycles);
      else if (took > 2) this.cycles = Math.ceil(this.cycles / took);
      before = now;
    }
  }

  private readonly mostCycles: number;

  constructor(tiles: number) {
    this.mostCycles = Math.ceil(500_000 / (tiles + 10));
  }
}
