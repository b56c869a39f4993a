import { DRAWS_SHOWN, scriptPreview } from '../features';
import { ScriptWatch, type Loaded, type Scripts } from '../text';
import type { ToView } from './to-view';

/** Stopping a script ends its worker, so one is not started for every key. */
const PAUSE_MILLISECONDS = 150;

/** Runs the first tests of a script that is being typed in a page, and is not in the file yet. */
export class ScriptTrials {
  private readonly watch: ScriptWatch;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scripts: Scripts | undefined, send: (message: ToView) => void) {
    this.watch = new ScriptWatch(scripts, (outcome, job) =>
      send({ kind: 'scriptTried', script: job.script, preview: scriptPreview(job, outcome) }),
    );
  }

  /** Without a script, typing has ended. */
  follow({ file }: Loaded, script: string | undefined): void {
    this.dispose();
    if (script === undefined || !file.script) return;
    const job = { ...file.script.job, script, count: DRAWS_SHOWN };
    this.timer = setTimeout(() => this.watch.follow(job), PAUSE_MILLISECONDS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watch.dispose();
  }
}
