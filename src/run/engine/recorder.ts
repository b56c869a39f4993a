import { expectsOutput, NA, valuesRecorded, type Test } from '../../model';
import type { Netlist } from './netlist';
import { Recording, type Fill } from './recording';
import type { Fault } from './result';
import { Entry, ENTRY_CELLS, MOST_LOGGED, type Log } from './runner';

/** A verdict that the values alone give, and its cycle. */
export interface Ending {
  readonly verdict: 'pass' | 'mismatch';
  readonly cycle: number;
}

/** Takes what a board writes in one test, and holds it to what the test expects. */
export class Recorder {
  /** The streams of the board's `out` tiles. */
  readonly outputs: readonly Recording[];
  /** For each of the netlist's `sinks`, the last value that it had, or NA, and then the cycle of that. */
  readonly lastWrites: Float64Array;
  readonly expectsOutput: boolean;
  /** The cycle in which the expected streams were complete. It is kept when the recorder is restored. */
  completeAt: number | undefined;
  /** The cycle in which a value was last recorded. It is kept in the same way. */
  lastWrittenAt = 0;
  /** How many values the streams have taken. */
  recorded = 0;
  /** How many of the expected values have yet to come. */
  awaited = 0;

  private readonly expected: Recording[] = [];
  /** For each of the netlist's sinks. */
  private readonly recordings: readonly (Recording | undefined)[];
  private readonly isStrict: boolean;
  /** How many values have come that were not awaited. */
  private others = 0;

  constructor({ sinks, top }: Netlist, test: Test, keepsValues: boolean) {
    const written = top.board.streams.out;
    const byName = new Map<string, Recording>();
    for (const [name, values] of test.outputs) {
      const recording = new Recording(name, values, test.strict, keepsValues ? Infinity : 0);
      byName.set(name, recording);
      this.expected.push(recording);
      this.awaited += values.length;
    }
    const unchecked = written.filter((name) => !byName.has(name));
    const mostKept = keepsValues ? valuesRecorded(unchecked.length) : 0;
    for (const name of unchecked) byName.set(name, new Recording(name, undefined, false, mostKept));
    this.outputs = written.map((name) => byName.get(name)!);
    this.recordings = sinks.map(({ stream }) => byName.get(stream));
    this.lastWrites = new Float64Array(2 * sinks.length).fill(NA);
    this.isStrict = !!test.strict;
    this.expectsOutput = expectsOutput(test);
    if (this.awaited === 0 && this.expectsOutput) this.completeAt = 0;
  }

  /**
   * How many values the next run should log, so that it stops just when the streams are complete. Values that are not awaited
   * count in the log too, so it allows for as many of them as have come so far.
   */
  get wanted(): number {
    return this.awaited > 0 ? this.awaited + this.others : MOST_LOGGED;
  }

  get fault(): Fault | undefined {
    const recording =
      this.expected.find(({ wrongAt }) => wrongAt !== undefined) ?? this.expected.find(({ complete }) => !complete);
    if (!recording?.expected) return undefined;
    const { name, expected, wrongAt, wrongValue, count } = recording;
    const position = wrongAt ?? count;
    return { stream: name, position, expected: expected[position], got: wrongValue };
  }

  /** `fills` has one for each of the `outputs`. */
  restore(fills: readonly Fill[]): void {
    this.outputs.forEach((recording, index) => Object.assign(recording, fills[index]));
    this.recorded = fills.reduce((sum, { count }) => sum + count, 0);
    this.awaited = this.expected.reduce((sum, { missing }) => sum + missing, 0);
  }

  /** Records a log, up to the end of the first cycle that has a verdict. */
  take(log: Log): Ending | undefined {
    const isOnlyCounting = !this.expectsOutput && this.outputs.every(({ isFull }) => isFull);
    return isOnlyCounting ? this.count(log) : this.record(log);
  }

  /** Quicker, once the streams keep no more values and no verdict can come of them: only each sink's last value is recorded. */
  private count({ cells, length, cycle }: Log): undefined {
    const counts = new Int32Array(this.recordings.length);
    const lastEntries: number[] = [];
    for (let at = length - ENTRY_CELLS; at >= 0; at -= ENTRY_CELLS)
      if (counts[cells[at + Entry.Column]! | 0]!++ === 0) lastEntries.push(at);
    for (const at of lastEntries.reverse()) {
      const sink = cells[at + Entry.Column]!;
      const recording = this.recordings[sink];
      if (!recording) continue;
      recording.count += counts[sink]! - 1;
      this.recorded += counts[sink]! - 1;
      this.record({ cells: cells.subarray(at), length: ENTRY_CELLS, cycle });
    }
    return undefined;
  }

  private record({ cells, length }: Log): Ending | undefined {
    const { recordings, lastWrites } = this;
    let isWrong = false;
    for (let at = 0; at < length; at += ENTRY_CELLS) {
      const value = cells[at + Entry.Value]! + 0;
      const cycle = cells[at + Entry.Cycle]! | 0;
      const sink = cells[at + Entry.Column]! | 0;
      lastWrites[2 * sink] = value;
      lastWrites[2 * sink + 1] = cycle;
      const recording = recordings[sink];
      if (recording?.missing) this.awaited--;
      else if (this.others < MOST_LOGGED) this.others++;
      if (recording?.append(value)) {
        this.recorded++;
        this.lastWrittenAt = cycle;
        isWrong ||= recording.wrongAt !== undefined;
      }
      if (!isWrong && (this.awaited > 0 || !this.expectsOutput)) continue;
      const endsCycle = at + ENTRY_CELLS === length || cells[at + ENTRY_CELLS + Entry.Cycle] !== cycle;
      if (!endsCycle) continue;
      if (isWrong) return { verdict: 'mismatch', cycle };
      this.completeAt ??= cycle;
      if (!this.isStrict) return { verdict: 'pass', cycle };
    }
    return undefined;
  }
}
