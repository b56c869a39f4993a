import { isTransient, jobKey, type RunScript, type ScriptJob, type ScriptOutcome } from './job';

const KEPT_CHARACTERS = 30_000_000;
/** A transient failure is forgotten after this long without a question. So one run serves a whole folder, and a later load tries again. */
const TRANSIENT_MILLISECONDS = 3000;

interface Run {
  readonly outcome: Promise<ScriptOutcome>;
  readonly stopper: AbortController;
  waiting: number;
}

const sizeOf = (key: string, outcome: ScriptOutcome): number =>
  'tests' in outcome ? outcome.tests.reduce((sum, { length }) => sum + length, key.length) : key.length;

/** Runs each script once for all who ask, and remembers the latest outcomes. */
export class Scripts {
  /** The most recently used comes last. */
  private readonly outcomes = new Map<string, { readonly outcome: ScriptOutcome; readonly usedAt: number }>();
  private readonly runs = new Map<string, Run>();
  private characters = 0;

  constructor(private readonly runScript: RunScript) {}

  known(job: ScriptJob): ScriptOutcome | undefined {
    const key = jobKey(job);
    const kept = this.outcomes.get(key);
    if (!kept) return undefined;
    const { outcome, usedAt } = kept;
    this.outcomes.delete(key);
    if (isTransient(outcome) && Date.now() - usedAt > TRANSIENT_MILLISECONDS) {
      this.characters -= sizeOf(key, outcome);
      return undefined;
    }
    this.outcomes.set(key, { outcome, usedAt: Date.now() });
    return outcome;
  }

  /** The script is stopped when all who wait for it have aborted. What those are given means nothing. */
  async outcomeOf(job: ScriptJob, signal?: AbortSignal): Promise<ScriptOutcome> {
    const known = this.known(job);
    if (known) return known;
    const key = jobKey(job);
    const run = this.runs.get(key) ?? this.start(key, job);
    run.waiting++;
    signal?.addEventListener('abort', () => {
      if (--run.waiting > 0 || this.runs.get(key) !== run) return;
      this.runs.delete(key);
      run.stopper.abort();
    });
    return run.outcome;
  }

  private start(key: string, job: ScriptJob): Run {
    const stopper = new AbortController();
    const outcome = this.runScript(job, stopper.signal).then((result) => {
      if (!stopper.signal.aborted) this.keep(key, result);
      return result;
    });
    const run = { outcome, stopper, waiting: 0 };
    this.runs.set(key, run);
    return run;
  }

  private keep(key: string, outcome: ScriptOutcome): void {
    this.runs.delete(key);
    for (const [oldKey, old] of this.outcomes) {
      if (this.characters <= KEPT_CHARACTERS) break;
      this.outcomes.delete(oldKey);
      this.characters -= sizeOf(oldKey, old.outcome);
    }
    this.outcomes.set(key, { outcome, usedAt: Date.now() });
    this.characters += sizeOf(key, outcome);
  }
}
