import { computed, signal } from '@preact/signals-core';
import { dequal } from 'dequal';
import type { Frame, TestView, TitledMarks } from '../../../../src/protocol';
import type { LogLine, SuiteState } from '../../../../src/run';

export interface Output {
  /** After a step back in time, these go on beyond `count`. */
  readonly values: number[];
  readonly count: number;
  readonly wrongAt?: number;
  readonly last?: number;
}

/** The run of the chosen test, as the host last sent it. */
export class ShownRun {
  readonly test = signal<TestView | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly outputs = signal<ReadonlyMap<string, Output>>(new Map());
  readonly marks = signal<TitledMarks>({ breakpoints: [], watches: [], pins: [], pinTitles: [] });
  /** The latest lines of the log points. */
  readonly log = signal<readonly LogLine[]>([]);
  /** While the tests rerun, the last verdict stays in place and is marked stale, so that nothing flickers. */
  readonly standing = signal<{ readonly shown: SuiteState | undefined; readonly stale: boolean }>({
    shown: undefined,
    stale: false,
  });

  // Whatever reads one of these is spared the frames in which it stays the same.
  readonly cycle = computed(() => this.frame.value?.cycle ?? 0);
  readonly lastCycle = computed(() => this.frame.value?.lastCycle ?? 1);
  readonly isPlaying = computed(() => this.frame.value?.playing ?? false);
  readonly isUnderWay = computed(() => this.cycle.value > 0);
  readonly isAtLastCycle = computed(() => {
    const frame = this.frame.value;
    return !!frame && !frame.phase && frame.cycle >= frame.lastCycle;
  });
  readonly hitCell = computed(() => this.frame.value?.hit?.cell);
  /** The output at which the chosen test has failed. */
  readonly fault = computed(() => {
    const progress = this.frame.value?.progress;
    return progress?.kind === 'failed' && progress.test === this.test.value?.index ? progress.result.fault : undefined;
  });

  takeFrame(frame: Frame): void {
    this.frame.value = frame;
    if (frame.log) this.log.value = frame.log;
    this.takeOutputs(frame);
    this.takeStanding(frame);
  }

  private takeOutputs({ outputs }: Frame): void {
    const known = this.outputs.value;
    this.outputs.value = new Map(
      outputs.map(({ name, from, values: news, count, wrongAt, last }) => {
        const values = from > 0 ? (known.get(name)?.values ?? []) : [];
        for (const value of news) values.push(value);
        return [name, { values, count, wrongAt, last }];
      }),
    );
  }

  private takeStanding({ standing }: Frame): void {
    const before = this.standing.value;
    const stale = standing?.kind === 'checking';
    const next = { shown: stale ? (before.shown ?? standing) : standing, stale };
    if (!dequal(before, next)) this.standing.value = next;
  }
}
