import type { Job } from '../../base';
import { cellId, isValid, NA, type Test } from '../../model';
import type { Machine } from './machine';
import { Recorder } from './recorder';
import { UNFILLED, type Fill, type Recording } from './recording';
import type { TestResult, Verdict } from './result';
import { StallWatch } from './stall';

/** All that a run holds after a cycle. */
export interface Moment {
  readonly cycle: number;
  readonly registers: Float64Array;
  /** One for each of the run's `outputs`. */
  readonly outputs: readonly Fill[];
  readonly lastWrites: Recorder['lastWrites'];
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
 * rule while it awaits values, and one that counts from the last of them, whose `least` is a multiple of most short loops' length.
 */
const STRIDES = {
  exact: { least: 1, share: 1 / 16 },
  awaiting: { least: 24, share: 1 / 6 },
  complete: { least: 12, share: 1 / 2 },
};

/** Most boards stall within so many cycles of their last value, and need no proof of silence. */
const QUIET_BEFORE_PROOF = 48;

/**
 * A hasty run keeps no values, looks for a stall less often, and also ends once it is proved to stay silent. Its result is the
 * same but for `stalledAt`, which is not to be shown.
 */
interface Haste {
  /** The most that another test took to pass. A stall before then is too unlikely to look for. */
  readonly usualCycles: number;
}

/** One test on a fresh board, advanced as far at a time as the caller likes. */
export class TestRun {
  readonly recorder: Recorder;
  /** Kept once it is known, even if the run is restored to an earlier cycle. */
  result: TestResult | undefined;

  private watch!: StallWatch;
  private nextLook = 0;
  private recordedAtLook = 0;

  constructor(
    readonly machine: Machine,
    readonly test: Test,
    private readonly cycleLimit: number,
    private readonly haste?: Haste,
  ) {
    this.recorder = new Recorder(machine.netlist, test, !haste);
    // A strict test that passes ends in silence, and so would have to start over.
    this.start(!test.strict);
    if (!this.recorder.expectsOutput) machine.foreseeWholeTest(cycleLimit);
    if (haste) machine.foresee(this.recorder.awaited);
  }

  get outputs(): readonly Recording[] {
    return this.recorder.outputs;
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
      this.runTowards(Math.min(target, this.nextLook));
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
      lastWrites: this.recorder.lastWrites.slice(),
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
    this.recorder.lastWrites.set(lastWrites);
    this.recorder.restore(outputs);
  }

  private start(mayRetime: boolean): void {
    this.machine.reset(this.test.inputs, this.cycleLimit, mayRetime);
    // A board that repeats itself is not stopped if nothing is expected of it, since the player may want to watch.
    this.watch = new StallWatch(this.machine, this.recorder.expectsOutput);
    if (!this.haste) this.watch.start();
    this.recordedAtLook = 0;
    this.nextLook = this.cyclesToNextLook();
  }

  /**
   * Always at the same cycles, so that a stall is found at one cycle however the run is sliced or compiled. Retimed registers
   * cannot show a stall, so they serve only while each look finds new values, which rules one out.
   */
  private lookForStall(): void {
    const { machine, recorder } = this;
    const { recorded, awaited, lastWrittenAt } = recorder;
    const isQuiet = recorded === this.recordedAtLook;
    this.recordedAtLook = recorded;
    if (isQuiet && machine.isRetimed) return this.startOver();
    if (this.watch.hasStalled(recorded)) return this.finishAtLimit();
    const isLongQuiet = awaited === 0 && machine.cycle - lastWrittenAt >= QUIET_BEFORE_PROOF;
    if (this.haste && machine.staysSilent(isLongQuiet)) return this.finishAtLimit();
    this.nextLook += this.cyclesToNextLook();
  }

  private cyclesToNextLook(): number {
    if (this.watch.seemsStill) return 1;
    const { haste, machine } = this;
    const { completeAt } = this.recorder;
    if (!haste) return this.strideBy(STRIDES.exact, machine.cycle);
    if (completeAt !== undefined) return this.strideBy(STRIDES.complete, machine.cycle - completeAt);
    return Math.max(this.strideBy(STRIDES.awaiting, machine.cycle), haste.usualCycles - machine.cycle);
  }

  private strideBy({ least, share }: { least: number; share: number }, cycles: number): number {
    const { round } = this.machine.netlist.circuit;
    const stride = Math.min(LONGEST_STRIDE, least * (1 + Math.floor((cycles * share) / least)));
    return stride > round || stride === LONGEST_STRIDE ? Math.ceil(stride / round) * round : stride;
  }

  private startOver(): void {
    // Early looks are close together, so a board that writes seldom gets a second chance.
    this.start(this.machine.cycle < this.machine.specialiseAfter);
    this.recorder.lastWrites.fill(NA);
    this.recorder.restore(this.outputs.map(() => UNFILLED));
  }

  private runTowards(end: number): void {
    const { machine, recorder } = this;
    const wasAwaiting = recorder.awaited > 0;
    const ending = recorder.take(machine.run(end, recorder.wanted));
    if (ending) {
      machine.backTo(ending.cycle);
      this.finish(ending.verdict);
    } else if (machine.cycle === this.cycleLimit) this.finishAtLimit();
    else if (this.haste && wasAwaiting && recorder.awaited === 0) this.nextLook = machine.cycle + this.cyclesToNextLook();
  }

  /** Also for a stall, after which the run would reach the limit as it is. */
  private finishAtLimit(): void {
    const { expectsOutput, awaited } = this.recorder;
    this.finish(!expectsOutput ? 'done' : awaited === 0 ? 'pass' : 'timeout', this.cycleLimit);
  }

  private finish(verdict: Verdict, end = this.machine.cycle): void {
    const { test, machine, recorder } = this;
    const stalledAt = machine.cycle < end ? machine.cycle : undefined;
    const cycles = verdict === 'pass' ? recorder.completeAt! : end;
    this.nextLook = Infinity;
    this.result ??= { name: test.name, verdict, cycles, stalledAt, fault: recorder.fault };
  }
}
