import type { Job } from '../../base';
import { cellId, expectsOutput, isValid, NA, valuesRecorded, type Test } from '../../model';
import type { Machine } from './machine';
import { Recording, UNFILLED, type Fill } from './recording';
import type { Fault, TestResult, Verdict } from './result';
import { StallWatch } from './stall';

/** All that a run holds after a cycle. */
export interface Moment {
  readonly cycle: number;
  readonly registers: Float64Array;
  /** One for each of the run's `outputs`. */
  readonly outputs: readonly Fill[];
  /** For each of the netlist's `sinks`, the last value that it had, or NA, and then the cycle of that. */
  readonly lastWrites: Float64Array;
}

/** The last value that an Out tile had. */
export interface LastWrite {
  readonly value: number;
  readonly cycle: number;
}

/** The most cycles between two looks for a stall. A look costs about as much as a cycle, so looks get rarer as a run goes on. */
const LONGEST_STRIDE = 4096;
/**
 * The cycles between two looks are a multiple of `least`, and about this `share` of those that have been run. A hasty run has one
 * rule while it awaits values and one after, whose `least` is a multiple of the length of most short loops.
 */
const STRIDES = {
  exact: { least: 1, share: 1 / 16 },
  awaiting: { least: 24, share: 1 / 6 },
  complete: { least: 12, share: 1 / 4 },
};

/** Most boards stall within so many cycles of their last value, and need no proof of silence. */
const QUIET_BEFORE_PROOF = 48;

/** The place of a log's first value from `at` on, or else `end`. */
function nextValue(log: Float64Array, at: number, end: number): number {
  while (at < end && log[at] !== log[at]) at++;
  return at;
}

function valuesIn(log: Float64Array, column: number, width: number, end: number): number {
  let count = 0;
  // `| 0` spares the checks for overflow, in a loop that a small board spends much of a long run in.
  for (let at = column; at < end; at = (at + width) | 0) if (log[at] === log[at]) count = (count + 1) | 0;
  return count;
}

/** One test on a fresh board, advanced as far at a time as the caller likes. */
export class TestRun {
  /** The streams of the board's `out` tiles. */
  readonly outputs: readonly Recording[];
  readonly lastWrites: Moment['lastWrites'];
  /** Kept once it is known, even if the run is restored to an earlier cycle. */
  result: TestResult | undefined;
  /** The cycle in which the expected streams were complete. It is kept in the same way. */
  completeAt: number | undefined;
  /** The cycle in which a value was last recorded. It is not restored with a moment. */
  lastWrittenAt = 0;

  private readonly expected: Recording[] = [];
  private readonly expectsOutput: boolean;
  /** For each of the netlist's sinks. */
  private readonly recordings: readonly (Recording | undefined)[];
  private watch!: StallWatch;
  private nextLook = 0;
  private recorded = 0;
  private recordedAtLook = 0;
  private awaited: number;

  /** A run that `isHasty` looks for a stall less often, and also ends once it is proved to stay silent. Its result is the same but for `stalledAt`, which is not to be shown. */
  constructor(
    readonly machine: Machine,
    readonly test: Test,
    private readonly cycleLimit: number,
    private readonly isHasty = false,
  ) {
    const { sinks, top } = machine.netlist;
    const written = top.board.streams.out;
    const byName = new Map<string, Recording>();
    for (const [name, values] of test.outputs) {
      const recording = new Recording(name, values, test.strict);
      byName.set(name, recording);
      this.expected.push(recording);
    }
    const unchecked = written.filter((name) => !byName.has(name));
    for (const name of unchecked) byName.set(name, new Recording(name, undefined, false, valuesRecorded(unchecked.length)));
    this.outputs = written.map((name) => byName.get(name)!);
    this.recordings = sinks.map(({ stream }) => byName.get(stream));
    this.lastWrites = new Float64Array(2 * sinks.length);
    this.expectsOutput = expectsOutput(test);
    this.awaited = this.incomplete();
    if (this.awaited === 0 && this.expectsOutput) this.completeAt = 0;
    // A strict test that passes ends in silence, and so would have to start over.
    this.start(!test.strict);
    if (!this.expectsOutput) machine.foreseeWholeTest();
  }

  /** No cycle comes after this one. */
  get lastCycle(): number {
    const { result, test } = this;
    return !result || (test.strict && result.verdict === 'pass') ? this.cycleLimit : result.cycles;
  }

  /** Runs up to this many cycles. It stops early when it finds the result, or when it has had to start over. */
  advance(cycles: number): TestResult | undefined {
    const { machine, result: known } = this;
    const target = Math.min(machine.cycle + cycles, this.lastCycle);
    while (machine.cycle < target && this.result === known) {
      this.runUntil(Math.min(target, this.nextLook));
      if (machine.cycle === this.nextLook) this.lookForStall();
      if (machine.cycle === 0) break;
    }
    return this.result;
  }

  *finishing(): Job<TestResult> {
    for (; ; yield) {
      const result = this.advance(this.machine.stride);
      if (result) return result;
    }
  }

  save(): Moment {
    const { cycle, registers } = this.machine;
    return {
      cycle,
      registers: registers.slice(),
      outputs: this.outputs.map(({ count, last, wrongAt }) => ({ count, last, wrongAt })),
      lastWrites: this.lastWrites.slice(),
    };
  }

  /** By `cellId`, for the Out tiles of the top board that have had a value. */
  lastWritesAt({ lastWrites }: Moment): Map<number, LastWrite> {
    const writes = new Map<number, LastWrite>();
    this.machine.netlist.sinks.forEach(({ site }, index) => {
      const value = lastWrites[2 * index]!;
      if (isValid(value)) writes.set(cellId(site.tile), { value, cycle: lastWrites[2 * index + 1]! });
    });
    return writes;
  }

  restore({ cycle, registers, outputs, lastWrites }: Moment): void {
    this.machine.cycle = cycle;
    this.machine.registers.set(registers);
    this.lastWrites.set(lastWrites);
    this.outputs.forEach((recording, index) => Object.assign(recording, outputs[index]));
    this.recorded = outputs.reduce((sum, { count }) => sum + count, 0);
    this.awaited = this.incomplete();
  }

  private incomplete(): number {
    return this.expected.filter((recording) => !recording.complete).length;
  }

  private start(mayRetime: boolean): void {
    this.machine.reset(this.test.inputs, this.cycleLimit, mayRetime);
    this.lastWrites.fill(NA);
    // A board that repeats itself is not stopped if nothing is expected of it, since the player may want to watch.
    this.watch = new StallWatch(this.machine, this.expectsOutput);
    if (!this.isHasty) this.watch.start();
    this.recordedAtLook = 0;
    this.nextLook = this.cyclesToNextLook();
  }

  /**
   * Always at the same cycles, so that a stall is found at one cycle however the run is sliced or compiled. Retimed registers
   * cannot show a stall, so they serve only while each look finds new values, which rules one out.
   */
  private lookForStall(): void {
    const isQuiet = this.recorded === this.recordedAtLook;
    this.recordedAtLook = this.recorded;
    if (isQuiet && this.machine.isRetimed) return this.startOver();
    if (this.watch.hasStalled(this.recorded)) return this.finishAtLimit();
    if (this.isHasty && isQuiet && this.machine.staysSilent(this.isLongQuiet)) return this.finishAtLimit();
    this.nextLook += this.cyclesToNextLook();
  }

  private get isLongQuiet(): boolean {
    return this.awaited === 0 && this.machine.cycle - this.lastWrittenAt >= QUIET_BEFORE_PROOF;
  }

  private cyclesToNextLook(): number {
    if (this.watch.seemsStill) return 1;
    const { cycle, netlist } = this.machine;
    const { round } = netlist.circuit;
    const { least, share } = !this.isHasty ? STRIDES.exact : this.awaited > 0 ? STRIDES.awaiting : STRIDES.complete;
    const stride = Math.min(LONGEST_STRIDE, least * (1 + Math.floor((cycle * share) / least)));
    return stride > round || stride === LONGEST_STRIDE ? Math.ceil(stride / round) * round : stride;
  }

  private startOver(): void {
    // Early looks are close together, so a board that writes seldom gets a second chance.
    this.start(this.machine.cycle < this.machine.specialiseAfter);
    this.restore({ ...this.save(), outputs: this.outputs.map(() => UNFILLED) });
  }

  private runUntil(end: number): void {
    const { machine } = this;
    while (machine.cycle < end) {
      const from = machine.cycle;
      const log = machine.run(end);
      const isOnlyCounting = !this.expectsOutput && this.outputs.every(({ isFull }) => isFull);
      const verdict = isOnlyCounting ? this.countLog(log, from) : this.recordLog(log, from);
      if (verdict) return this.finish(verdict);
    }
    if (machine.cycle === this.cycleLimit) this.finishAtLimit();
  }

  /** Records the cycles after `from`. If one of them has a verdict, it takes the machine back there. */
  private recordLog(log: Float64Array, from: number): Verdict | undefined {
    const { machine } = this;
    const width = this.recordings.length;
    const end = (machine.cycle - from) * width;
    for (let at = nextValue(log, 0, end); at < end;) {
      const row = (at / width) | 0;
      const verdict = this.recordRow(log, row * width, from + row + 1);
      if (verdict) {
        machine.backTo(from + row + 1);
        return verdict;
      }
      at = nextValue(log, (row + 1) * width, end);
    }
    return undefined;
  }

  private recordRow(log: Float64Array, start: number, cycle: number): Verdict | undefined {
    const { recordings, lastWrites } = this;
    let isWrong = false;
    for (let sink = 0; sink < recordings.length; sink++) {
      const value = log[start + sink]! + 0;
      if (value !== value) continue;
      lastWrites[2 * sink] = value;
      lastWrites[2 * sink + 1] = cycle;
      const recording = recordings[sink];
      if (!recording?.append(value)) continue;
      this.recorded++;
      this.lastWrittenAt = cycle;
      if (recording.count === recording.expected?.length) this.awaited--;
      isWrong ||= recording.wrongAt !== undefined;
    }
    if (isWrong) return 'mismatch';
    if (this.awaited > 0 || !this.expectsOutput) return undefined;
    this.completeAt ??= cycle;
    return this.test.strict ? undefined : 'pass';
  }

  /** Quicker than recording, once the streams keep no more values and no verdict can come of them. */
  private countLog(log: Float64Array, from: number): undefined {
    const { recordings, lastWrites } = this;
    const end = (this.machine.cycle - from) * recordings.length;
    const lastPlaces = new Map<Recording | undefined, number>();
    recordings.forEach((recording, sink) => {
      const count = valuesIn(log, sink, recordings.length, end);
      if (count === 0 || !recording) return;
      let last = end - recordings.length + sink;
      while (!isValid(log[last]!)) last -= recordings.length;
      const cycle = from + 1 + Math.floor(last / recordings.length);
      lastWrites[2 * sink] = log[last]! + 0;
      lastWrites[2 * sink + 1] = cycle;
      lastPlaces.set(recording, Math.max(last, lastPlaces.get(recording) ?? 0));
      recording.count += count;
      recording.last = log[lastPlaces.get(recording)!]! + 0;
      this.recorded += count;
      this.lastWrittenAt = Math.max(this.lastWrittenAt, cycle);
    });
    return undefined;
  }

  /** Also for a stall, after which the run would reach the limit as it is. */
  private finishAtLimit(): void {
    this.finish(!this.expectsOutput ? 'done' : this.awaited === 0 ? 'pass' : 'timeout', this.cycleLimit);
  }

  private finish(verdict: Verdict, end = this.machine.cycle): void {
    const { test, machine } = this;
    const stalledAt = machine.cycle < end ? machine.cycle : undefined;
    const cycles = verdict === 'pass' ? this.completeAt! : end;
    this.nextLook = Infinity;
    this.result ??= { name: test.name, verdict, cycles, stalledAt, fault: this.fault() };
  }

  private fault(): Fault | undefined {
    const recording =
      this.expected.find(({ wrongAt }) => wrongAt !== undefined) ?? this.expected.find(({ complete }) => !complete);
    if (!recording?.expected) return undefined;
    const position = recording.wrongAt ?? recording.count;
    return { stream: recording.name, position, expected: recording.expected[position], got: recording.values[position] };
  }
}
