import { expectsValues, type Test } from '../board/puzzle';
import type { Machine } from './machine';
import { Recording } from './recording';
import { StallWatch } from './stall';

export type Verdict = 'pass' | 'mismatch' | 'timeout' | 'done';

/** The first place at which a failed test's output is wrong or missing. `position` counts from 0. */
export interface Fault {
  readonly stream: string;
  readonly position: number;
  readonly expected: number;
  readonly got?: number;
}

export interface TestResult {
  readonly name: string;
  readonly verdict: Verdict;
  readonly cycles: number;
  /** The cycle at which it became clear that nothing could change any more. */
  readonly stalledAt?: number;
  readonly fault?: Fault;
  /** The streams of the board's `out` tiles. */
  readonly outputs: readonly Recording[];
}

/** Looking for a stall costs about as much as a cycle, so a long run looks ever more rarely, down to this. */
const LONGEST_STRIDE = 4096;

/** One test on a fresh board, advanced as far at a time as the caller likes. */
export class TestRun {
  readonly outputs: readonly Recording[];
  result: TestResult | undefined;

  private readonly expected: readonly Recording[];
  private readonly expectsValues: boolean;
  private readonly sinks: readonly { readonly register: number; readonly recording: Recording }[];
  private readonly watch: StallWatch;
  private recorded = 0;
  private awaited: number;
  private stalledAt: number | undefined;

  constructor(
    readonly machine: Machine,
    readonly test: Test,
    private readonly cycleLimit: number,
  ) {
    machine.reset(test.inputs, cycleLimit);
    const { sinks, top } = machine.netlist;
    const names = new Set([...test.outputs.keys(), ...top.board.streams.out]);
    const recordings = new Map([...names].map((name) => [name, new Recording(name, test.outputs.get(name))]));
    this.outputs = top.board.streams.out.flatMap((name) => recordings.get(name) ?? []);
    this.expected = [...recordings.values()].filter((recording) => recording.expected);
    this.sinks = sinks.flatMap(({ stream, register }) => {
      const recording = recordings.get(stream);
      return recording ? [{ register, recording }] : [];
    });
    this.expectsValues = expectsValues(test);
    this.awaited = this.expected.filter((recording) => !recording.complete).length;
    // Someone may well want to watch a sandbox blink.
    this.watch = new StallWatch(machine, this.expectsValues);
  }

  /** Runs up to this many cycles, or goes straight to the verdict if the board stalls. */
  advance(cycles: number): TestResult | undefined {
    const { machine, watch } = this;
    const target = machine.cycle + cycles;
    while (!this.result && machine.cycle < target) {
      const stride = watch.suspects ? 1 : Math.min(LONGEST_STRIDE, 1 + (machine.cycle >> 4));
      const aligned = stride > watch.round || stride === LONGEST_STRIDE ? Math.ceil(stride / watch.round) * watch.round : stride;
      this.runUntil(Math.min(target, machine.cycle + aligned));
      const period = this.result ? undefined : watch.look(this.recorded);
      if (period !== undefined) this.skipToLimit(period);
    }
    return this.result;
  }

  private skipToLimit(period: number): void {
    const { machine } = this;
    this.stalledAt = machine.cycle;
    // Whole periods are skipped and the rest is run, so the board ends exactly as it would have.
    machine.cycle += Math.floor((this.cycleLimit - 1 - machine.cycle) / period) * period;
    this.runUntil(this.cycleLimit);
  }

  private runUntil(cycle: number): void {
    const { machine, sinks } = this;
    const { registers } = machine;
    const end = Math.min(cycle, this.cycleLimit);
    while (machine.cycle < end) {
      machine.runToOutput(end);
      let wrong = false;
      for (let index = 0; index < sinks.length; index++) {
        const { register, recording } = sinks[index]!;
        const value = registers[register]!;
        if (value !== value || !recording.append(value + 0)) continue;
        this.recorded++;
        if (recording.expected && recording.complete) this.awaited--;
        wrong ||= recording.wrongAt !== undefined;
      }
      if (wrong) return this.finish('mismatch');
      if (this.awaited === 0 && this.expectsValues) return this.finish('pass');
    }
    if (machine.cycle === this.cycleLimit) this.finish(this.expectsValues ? 'timeout' : 'done');
  }

  private finish(verdict: Verdict): void {
    const { test, machine, stalledAt, outputs } = this;
    this.result = { name: test.name, verdict, cycles: machine.cycle, stalledAt, fault: this.fault(), outputs };
  }

  private fault(): Fault | undefined {
    const recording =
      this.expected.find(({ wrongAt }) => wrongAt !== undefined) ?? this.expected.find(({ complete }) => !complete);
    if (!recording?.expected) return undefined;
    const position = recording.wrongAt ?? recording.count;
    return { stream: recording.name, position, expected: recording.expected[position]!, got: recording.values[position] };
  }
}
