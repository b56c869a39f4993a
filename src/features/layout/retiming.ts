import { START, type Freedom, type Slack } from './freedom';
import type { Layout } from './layout';
import type { Trial } from './trial';

/** Moving so many clocks takes about as long as one step of the annealer. */
const CLOCKS_A_STEP = 16;

/** Moves clocks and slacks within a trial, and keeps track of where they stand. */
export class Retiming {
  /** The slacks that move by `stretch`. Any other is a range of delays for one connection, from which the router chooses. */
  readonly stepped: readonly number[];
  /** What the shifts of many clocks have taken, in steps of the annealer. */
  work = 0;
  /** How much later than at first each clock runs, and then how far each slack is stretched. */
  private readonly values: Int32Array;
  /** What one step of each of those adds to the board's cycles. */
  private readonly slopes: Float64Array;
  private steppedCycles = 0;
  /** The ranges that change the board's cycles. */
  private readonly slowing: readonly Slack[];

  /** By clock: the connections that come from other clocks, and that go to them. */
  private readonly incoming: number[][];
  private readonly outgoing: number[][];
  private readonly fromClocks: Int32Array;
  private readonly toClocks: Int32Array;
  private readonly slow: readonly number[];
  private readonly members: number[] = [];
  private readonly isMember: Uint8Array;
  private size = 0;
  /** Pairs of an index into `values` and what the trial has added there. */
  private readonly journal: number[] = [];
  private entries = 0;

  constructor(
    private readonly layout: Layout,
    private readonly trial: Trial,
    readonly freedom: Freedom,
    countsCycles: boolean,
  ) {
    const { clocks, strides, slacks } = freedom;
    const isRange = ({ terms, cycles }: Slack): boolean => terms.length === 1 && !(countsCycles && cycles !== 0);
    this.stepped = [...slacks.keys()].filter((index) => !isRange(slacks[index]!));
    for (const { terms, least, most } of slacks.filter(isRange)) {
      layout.least[terms[0]!.connection]! += least;
      layout.most[terms[0]!.connection]! += most;
    }
    this.slowing = slacks.filter((slack) => isRange(slack) && slack.cycles !== 0);
    this.values = new Int32Array(strides.length + slacks.length);
    this.slopes = Float64Array.from([...strides.map(() => 0), ...slacks.map(({ cycles }) => cycles)]);
    const outs = clocks.filter((_, operator) => layout.netlist.operators[operator]!.tile.type === 'out');
    for (const clock of outs) {
      this.slopes[clock]! += 1 / outs.length;
      this.slopes[START]! -= 1 / outs.length;
    }

    this.fromClocks = layout.from.map((operator) => clocks[operator]!);
    this.toClocks = layout.to.map((operator) => clocks[operator]!);
    this.incoming = strides.map(() => []);
    this.outgoing = strides.map(() => []);
    for (const [connection, from] of this.fromClocks.entries()) {
      const to = this.toClocks[connection]!;
      if (from === to) continue;
      this.outgoing[from]!.push(connection);
      this.incoming[to]!.push(connection);
    }
    this.slow = [...strides.keys()].filter((clock) => clock === START || strides[clock]! > 1);
    this.isMember = new Uint8Array(strides.length);
  }

  /** An estimate of how many more cycles the board takes than at first. */
  get cycles(): number {
    let cycles = this.steppedCycles;
    for (const slack of this.slowing) cycles += slack.cycles * this.stretchOfRange(slack);
    return cycles;
  }

  /**
   * Makes an operator work later, or earlier if `cycles` is negative. If it `pushes`, each connection that would get too short
   * for its way takes its other end along.
   */
  shift(operator: number, cycles: number, pushes: boolean): void {
    const { members, isMember, trial } = this;
    this.size = 0;
    this.enlist(this.freedom.clocks[operator]!, cycles);
    const shortened = cycles > 0 ? this.outgoing : this.incoming;
    const farEnds = cycles > 0 ? this.toClocks : this.fromClocks;
    for (let index = 0; pushes && index < this.size; index++) {
      for (const connection of shortened[members[index]!]!) {
        const other = farEnds[connection]!;
        if (!isMember[other] && trial.spareOf(connection) < Math.abs(cycles)) this.enlist(other, cycles);
      }
    }
    for (let index = 0; index < this.size; index++) {
      const clock = members[index]!;
      this.add(clock, cycles);
      for (const connection of this.incoming[clock]!)
        if (!isMember[this.fromClocks[connection]!]) trial.lengthen(connection, cycles);
      for (const connection of this.outgoing[clock]!)
        if (!isMember[this.toClocks[connection]!]) trial.lengthen(connection, -cycles);
    }
    for (let index = 0; index < this.size; index++) isMember[members[index]!] = 0;
    this.work += Math.floor(this.size / CLOCKS_A_STEP);
  }

  /** Slow tiles keep in step with the start, unless they move by whole firings. */
  private enlist(clock: number, cycles: number): void {
    const { strides } = this.freedom;
    if (clock !== START && cycles % strides[clock]! === 0) return this.addMember(clock);
    for (const other of this.slow) if (other === START || cycles % strides[other]! !== 0) this.addMember(other);
  }

  private addMember(clock: number): void {
    this.isMember[clock] = 1;
    this.members[this.size++] = clock;
  }

  /** Gives false if that is beyond the slack's range. */
  stretch(slack: number, steps: number): boolean {
    const { terms, least, most } = this.freedom.slacks[slack]!;
    const index = this.freedom.strides.length + slack;
    const value = this.values[index]! + steps;
    if (value < least || value > most) return false;
    this.add(index, steps);
    for (const { connection, weight } of terms) this.trial.lengthen(connection, weight * steps);
    return true;
  }

  private add(index: number, amount: number): void {
    this.values[index]! += amount;
    this.steppedCycles += amount * this.slopes[index]!;
    this.journal[this.entries++] = index;
    this.journal[this.entries++] = amount;
  }

  undo(): void {
    for (let entry = 0; entry < this.entries; entry += 2) {
      const index = this.journal[entry]!;
      this.values[index]! -= this.journal[entry + 1]!;
      this.steppedCycles -= this.journal[entry + 1]! * this.slopes[index]!;
    }
    this.entries = 0;
  }

  keep(): void {
    this.entries = 0;
  }

  /** How far each slack is stretched. */
  stretches(): number[] {
    const { slacks, strides } = this.freedom;
    return slacks.map((slack, index) =>
      this.stepped.includes(index) ? this.values[strides.length + index]! : this.stretchOfRange(slack),
    );
  }

  /** By the delay that the router chose. While the connection is taken up, it is the least. */
  private stretchOfRange({ terms, least, most }: Slack): number {
    const { connection } = terms[0]!;
    const unstretched = this.layout.least[connection]! - least;
    return Math.max(least, Math.min(most, (this.layout.ends[connection]?.delay ?? 0) - unstretched));
  }

  /** Gives a slack a smaller range, within a trial that must then be kept. */
  narrow(slack: number, least: number, most: number): void {
    const { layout, freedom } = this;
    const range = freedom.slacks[slack]!;
    if (!this.stepped.includes(slack)) {
      const { connection } = range.terms[0]!;
      this.trial.touch(connection);
      layout.rip(connection);
      layout.least[connection]! += least - range.least;
      layout.most[connection]! += most - range.most;
    }
    range.least = least;
    range.most = most;
    const value = this.values[freedom.strides.length + slack]!;
    this.stretch(slack, Math.max(least, Math.min(most, value)) - value);
  }
}
