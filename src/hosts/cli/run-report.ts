import { counted, grouped, printable } from '../../base';
import { scoreText, valueText, type Puzzle } from '../../model';
import { hasFailed, testResultText, type Recording, type SuiteRun, type TestResult, type Verdict } from '../../run';
import { colours } from './output';
import { table } from './table';

/** The tests come first, so that each can be printed as it ends and none has to be kept. */
export const JSON_START = '{"tests":[';

export function testJson({ name, verdict, cycles, stalledAt, fault }: TestResult, outputs: readonly Recording[]): string {
  const byStream = (part: (recording: Recording) => unknown): object =>
    Object.fromEntries(outputs.map((recording) => [recording.name, part(recording)]));
  return JSON.stringify({
    name,
    status: verdict,
    cycles,
    outputs: byStream(({ values }) => values),
    streams: byStream(({ count, last }) => ({ count, last })),
    stalled: stalledAt !== undefined,
    failure: fault && {
      stream: fault.stream,
      position: fault.position + 1,
      expected: fault.expected ?? null,
      got: fault.got ?? null,
    },
  });
}

export const jsonEnd = ({ status, score }: SuiteRun, seed: number): string =>
  `],${JSON.stringify({ status, score: score ?? null, seed }).slice(1)}\n`;

const PAINT: Record<Verdict, (text: string) => string> = {
  pass: colours.green,
  mismatch: colours.red,
  timeout: colours.red,
  done: colours.dim,
};
const MOST_ROWS = 200;
const GENERATED_FAILURES_SHOWN = 3;
const VALUES_SHOWN = 8;

/** A row for each listed test. Of the generated ones, the first few failures and a count. */
export class TextReport {
  private readonly rows: string[][] = [];
  private readonly others = new Map<Verdict, { count: number; cycles: number }>();
  private failures = 0;
  private failuresShownLate = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly single: boolean,
  ) {}

  add(result: TestResult, outputs: readonly Recording[], index: number): void {
    const { name, verdict, cycles } = result;
    const failed = hasFailed(result);
    if (failed) this.failures++;
    const listed = this.single || index < Math.min(MOST_ROWS, this.puzzle.tests.listedCount);
    if (listed || (failed && this.failuresShownLate++ < GENERATED_FAILURES_SHOWN)) {
      const recorded = verdict === 'done' ? outputs.map(recordingText) : [];
      this.rows.push([
        printable(name),
        PAINT[verdict](verdict),
        grouped(cycles),
        printable([...recorded, testResultText(result)].filter(Boolean).join('; ')),
      ]);
    } else {
      const { count = 0, cycles: most = 0 } = this.others.get(verdict) ?? {};
      this.others.set(verdict, { count: count + 1, cycles: Math.max(most, cycles) });
    }
  }

  finish(suite: SuiteRun, seed: number): string {
    const noun = this.puzzle.tests.listedCount > MOST_ROWS || this.failuresShownLate > 0 ? 'more' : 'generated';
    const others = [...this.others].map(([verdict, { count, cycles }]) => [
      `${grouped(count)} ${noun}`,
      PAINT[verdict](verdict),
      grouped(cycles),
      '',
    ]);
    const lines = [
      table(['Test', 'Result', 'Cycles', ''], [...this.rows, ...others], ['left', 'left', 'right', 'left']),
      '',
      this.summary(suite),
    ];
    if (this.puzzle.board.totals.unseeded) lines.push(`The run's seed was ${seed}. Replay it with --seed ${seed}.`);
    return `${lines.join('\n')}\n`;
  }

  private summary({ status, score, count }: SuiteRun): string {
    if (status === 'fail') return `${colours.red('Failed')} ${grouped(this.failures)} of ${counted(count, 'test')}.`;
    if (status === 'done') return 'Done. Nothing was expected, so there is no score.';
    if (!score) return `${colours.green('Passed')} this test. A score takes a run of all tests.`;
    const par = scoreText(this.puzzle.par);
    return `${colours.green('Passed')} ${counted(count, 'test')}: ${scoreText(score)}${par && ` (par: ${par})`}.`;
  }
}

function recordingText({ name, values, count, last }: Recording): string {
  const shown = values.slice(0, VALUES_SHOWN).map(valueText).join(', ');
  return count > VALUES_SHOWN
    ? `${name}: ${shown} … ${valueText(last)} (${counted(count, 'value')})`
    : `${name}: ${shown || 'nothing'}`;
}
