const LINES_KEPT = 200;

export interface LogLine {
  readonly cycle: number;
  readonly text: string;
}

export const NO_LINES: readonly LogLine[] = [];

/** The latest lines that log points have written in one run. */
export class RunLog {
  /** A new list after each change. */
  lines = NO_LINES;

  add(lines: readonly LogLine[]): void {
    if (lines.length > 0) this.lines = [...this.lines, ...lines.map(({ cycle, text }) => ({ cycle, text }))].slice(-LINES_KEPT);
  }

  /** Call before cycles are run again, so that their lines do not come twice. */
  dropAfter(cycle: number): void {
    if ((this.lines.at(-1)?.cycle ?? 0) > cycle) this.lines = this.lines.filter((line) => line.cycle <= cycle);
  }
}
