import type { Machine } from './machine';

/** A machine runs one test at a time, so its watches share their copies. Making them takes longer than many a test. */
const rooms = new WeakMap<Machine, readonly Float64Array[]>();

/** A copy of the registers, with when it was taken and how many values had been recorded by then. */
class Snapshot {
  cycle = 0;
  recorded = -1;

  constructor(
    private readonly machine: Machine,
    private readonly registers: Float64Array,
  ) {}

  take(recorded: number): void {
    const { registers, cycle } = this.machine;
    this.registers.set(registers);
    this.cycle = cycle;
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
 * at the same point in the round of slow tiles, and nothing was recorded in between, nothing ever will be. Three cases are
 * looked for: the state stays the same until every tile has fired; it repeats after a round; or it goes round a longer loop.
 * The last is Brent's method: the state to compare with is kept twice as long each time, and so in the end outlasts any loop.
 */
export class StallWatch {
  /**
   * True if nothing changed between the last two looks, but a slow tile has yet to fire. The caller should then look every
   * cycle, to confirm the stall soonest.
   */
  seemsStill = false;

  private readonly previous: Snapshot;
  private readonly roundStart: Snapshot;
  private readonly loopStart: Snapshot;
  private patience = 0;
  private stillFor = 0;

  /** A board whose state changes, but only repeats itself, counts as stalled if `repeatingStalls`. */
  constructor(
    private readonly machine: Machine,
    private readonly repeatingStalls: boolean,
  ) {
    const room = rooms.get(machine) ?? [0, 1, 2].map(() => machine.registers.slice());
    rooms.set(machine, room);
    this.previous = new Snapshot(machine, room[0]!);
    this.roundStart = new Snapshot(machine, room[1]!);
    this.loopStart = new Snapshot(machine, room[2]!);
  }

  /** Call at cycle 0 if a stall in the first cycles must be found soonest. */
  start(): void {
    this.previous.take(0);
    this.roundStart.take(0);
  }

  /** Call after advancing. */
  hasStalled(recorded: number): boolean {
    const { cycle, netlist } = this.machine;
    const { round, longestPeriod } = netlist.circuit;
    const gap = cycle - this.previous.cycle;
    this.seemsStill = this.previous.matches(recorded);
    this.stillFor = this.seemsStill && gap === 1 ? this.stillFor + 1 : 0;
    if (this.stillFor >= longestPeriod) return true;
    if (this.repeatingStalls && this.seemsStill && gap % round === 0) return true;
    const isQuiet = recorded === this.previous.recorded;
    this.previous.take(recorded);
    if (!this.repeatingStalls) return false;

    if (round > 1 && cycle - this.roundStart.cycle >= round) {
      if (this.isBackAt(this.roundStart, recorded)) return true;
      this.roundStart.take(recorded);
    }
    if (!isQuiet) this.patience = 0;
    else if (this.isBackAt(this.loopStart, recorded)) return true;
    else if (cycle - this.loopStart.cycle >= this.patience) {
      this.loopStart.take(recorded);
      this.patience = 2 * Math.max(this.patience, gap, round);
    }
    return false;
  }

  private isBackAt(snapshot: Snapshot, recorded: number): boolean {
    const { cycle, netlist } = this.machine;
    return (cycle - snapshot.cycle) % netlist.circuit.round === 0 && snapshot.matches(recorded);
  }
}
