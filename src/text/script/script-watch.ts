import { jobKey, type ScriptJob, type ScriptOutcome } from './job';
import type { Scripts } from './scripts';

/** Waits for the script of a text that keeps changing. A script that is no longer the latest is stopped. */
export class ScriptWatch {
  private awaited: { readonly key: string; readonly stopper: AbortController } | undefined;

  constructor(
    private readonly scripts: Scripts | undefined,
    private readonly onOutcome: (outcome: ScriptOutcome, job: ScriptJob) => void,
  ) {}

  follow(job: ScriptJob | undefined): void {
    const key = job && jobKey(job);
    if (key === this.awaited?.key) return;
    this.awaited?.stopper.abort();
    this.awaited = undefined;
    if (!job || !key) return;
    const stopper = new AbortController();
    this.awaited = { key, stopper };
    void this.scripts?.outcomeOf(job, stopper.signal).then((outcome) => {
      if (stopper.signal.aborted) return;
      this.awaited = undefined;
      this.onOutcome(outcome, job);
    });
  }

  dispose(): void {
    this.follow(undefined);
  }
}
