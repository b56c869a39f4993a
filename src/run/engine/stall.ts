import type { Machine } from './machine';

/** A copy of the registers, with when it was taken and how many values had been recorded by then. */
class Snapshot {
  private readonly registers: Float64Array;
  cycle = 0;
  private recorded = 0;

  constructor(private readonly machine: Machine) {
    this.registers = machine.registers.slice();
  }

  take(recorded: number): void {
    this.registers.set(this.machine.registers);
    this.cycle = this.machine.cycle;
    this.recorded = recorded;
  }

  matches(recorded: number): boolean {
    if (recorded !== this.recorded) return false;
    const now = this.machine.registers;
    for (let index = 0; index < now.length; index++) {
      const a = now[index]!;
      const b = this.registers[index]!;
      if (a !== b && (a === a || b === b)) return false;
    }
    return true;
  }
}

/**
 * Notices that a board has stalled, so that a run need not wait for its cycle limit.
 *
 * This is cycle detection on the registers. They alone decide a board's next state, so if they come back to an earlier state
 * at the same point in the round of slow tiles, and nothing was recorded in between, nothing ever will be. Two cases are
 * looked for: the state stays the same until every tile has fired, or it repeats after whole rounds.
 */
export class StallWatch {
  /** After this many cycles all tiles fire together again. */
  readonly round: number;
  private readonly longestPeriod: number;
  private readonly previous: Snapshot;
  private readonly roundStart: Snapshot;
  private stillFor = 0;

  /** A board that only blinks in time with its slow tiles counts as stalled if `blinkingStalls`. */
  constructor(
    private readonly machine: Machine,
    private readonly blinkingStalls: boolean,
  ) {
    const { periods, round } = machine.netlist.circuit;
    this.round = round;
    this.longestPeriod = [...periods.keys()].reduce((a, b) => Math.max(a, b), 1);
    this.previous = new Snapshot(machine);
    this.roundStart = new Snapshot(machine);
  }

  /**
   * True if nothing changed between the last two looks. The caller should then look every cycle, to confirm the stall
   * soonest.
   */
  seemsStill = false;

  /** Call after advancing. */
  hasStalled(recorded: number): boolean {
    const { cycle } = this.machine;
    this.seemsStill = this.previous.matches(recorded);
    this.stillFor = this.seemsStill && cycle === this.previous.cycle + 1 ? this.stillFor + 1 : 0;
    // Normally it is enough to wait for the slowest tile. A retimed tile may have no register, and have an effect only when
    // it fires together with others, so that takes a whole round.
    if (this.stillFor >= (this.machine.isRetimed ? this.round : this.longestPeriod)) return true;
    this.previous.take(recorded);

    const gap = cycle - this.roundStart.cycle;
    if (!this.blinkingStalls || this.round === 1 || gap < this.round) return false;
    if (gap % this.round === 0 && this.roundStart.matches(recorded)) return true;
    this.roundStart.take(recorded);
    return false;
  }
}
