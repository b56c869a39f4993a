import { strideFor, type Job } from '../../base';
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

  private readonly expected: readonly Recording[];
  private readonly expectsOutput: boolean;
  private readonly sinks: readonly { readonly register: number; readonly recording: Recording }[];
  private watch: StallWatch;
  private recorded = 0;
  private awaited: number;
  private nextLook = 1;

  constructor(
    readonly machine: Machine,
    readonly test: Test,
    private readonly cycleLimit: number,
  ) {
    machine.reset(test.inputs, cycleLimit);
    const { sinks, top } = machine.netlist;
    const names = new Set([...test.outputs.keys(), ...top.board.streams.out]);
    const mostKept = valuesRecorded(names.size - test.outputs.size);
    const recordings = new Map(
      [...names].map((name) => [name, new Recording(name, test.outputs.get(name), test.strict, mostKept)]),
    );
    this.outputs = top.board.streams.out.flatMap((name) => recordings.get(name) ?? []);
    this.expected = [...recordings.values()].filter((recording) => recording.expected);
    this.sinks = sinks.flatMap(({ stream, site }) => {
      const recording = recordings.get(stream);
      return recording ? [{ register: site.value, recording }] : [];
    });
    this.lastWrites = new Float64Array(2 * sinks.length).fill(NA);
    this.expectsOutput = expectsOutput(test);
    this.awaited = this.incomplete();
    if (this.awaited === 0 && this.expectsOutput) this.completeAt = 0;
    // A board that only blinks is not stopped if nothing is expected of it, since the player may want to watch.
    this.watch = new StallWatch(machine, this.expectsOutput);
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

  *finishing(): Job {
    const stride = strideFor(this.machine.netlist.top.board.totals.tiles);
    while (!this.advance(stride)) yield;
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

  /** Always at the same cycles, so that a stall is found at one cycle however the run is sliced. */
  private lookForStall(): void {
    const { machine, watch } = this;
    if (watch.hasStalled(this.recorded)) {
      const mayBlink = !this.expectsOutput && machine.isRetimed && watch.round > 1;
      return mayBlink ? this.startOver() : this.finishAtLimit();
    }
    const stride = watch.seemsStill ? 1 : Math.min(LONGEST_STRIDE, 1 + (machine.cycle >> 4));
    this.nextLook += stride > watch.round || stride === LONGEST_STRIDE ? Math.ceil(stride / watch.round) * watch.round : stride;
  }

  /** Runs the test again without retiming, which can make a board that blinks look still. */
  private startOver(): void {
    const { machine } = this;
    machine.reset(this.test.inputs, this.cycleLimit, false);
    this.lastWrites.fill(NA);
    this.restore({ ...this.save(), outputs: this.outputs.map(() => UNFILLED) });
    this.watch = new StallWatch(machine, this.expectsOutput);
    this.nextLook = 1;
  }

  private runUntil(end: number): void {
    const { machine, sinks, lastWrites } = this;
    const { registers } = machine;
    while (machine.cycle < end) {
      machine.runToOutput(end);
      let wrong = false;
      for (let index = 0; index < sinks.length; index++) {
        const { register, recording } = sinks[index]!;
        const value = registers[register]!;
        if (value !== value) continue;
        lastWrites[2 * index] = value + 0;
        lastWrites[2 * index + 1] = machine.cycle;
        if (!recording.append(value + 0)) continue;
        this.recorded++;
        this.lastWrittenAt = machine.cycle;
        if (recording.expected && recording.complete) this.awaited--;
        wrong ||= recording.wrongAt !== undefined;
      }
      if (wrong) return this.finish('mismatch');
      if (this.awaited > 0 || !this.expectsOutput) continue;
      this.completeAt ??= machine.cycle;
      if (!this.test.strict) return this.finish('pass');
    }
    if (machine.cycle === this.cycleLimit) this.finishAtLimit();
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
