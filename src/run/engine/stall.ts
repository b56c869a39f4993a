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

/** Notices when a board's future is known, so that a run need not wait for its cycle limit. */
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

  /** True while nothing has changed since the last look, when single steps will settle the matter soonest. */
  suspects = false;

  /** Call after advancing. */
  hasStalled(recorded: number): boolean {
    const { cycle } = this.machine;
    this.suspects = this.previous.matches(recorded);
    this.stillFor = this.suspects && cycle === this.previous.cycle + 1 ? this.stillFor + 1 : 0;
    // A slow tile shows in its register that it has fired. Retimed it may have none, and show only by firing together with others.
    if (this.stillFor >= (this.machine.isRetimed ? this.round : this.longestPeriod)) return true;
    this.previous.take(recorded);

    const gap = cycle - this.roundStart.cycle;
    if (!this.blinkingStalls || this.round === 1 || gap < this.round) return false;
    if (gap % this.round === 0 && this.roundStart.matches(recorded)) return true;
    this.roundStart.take(recorded);
    return false;
  }
}
