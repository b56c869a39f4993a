import { couldNotRun, failureIn, SCRIPT_LIMITS, type RunScript, type ScriptJob, type ScriptOutcome } from '../../../text';
import type { SandboxMessage } from './messages';

export interface SandboxWorker {
  post(job: ScriptJob): void;
  end(): void;
}

export interface SandboxListener {
  onMessage(message: SandboxMessage): void;
  onError(cause: string): void;
}

export type StartSandbox = (listener: SandboxListener) => SandboxWorker;

/** More at once would take each other's time, and pass the deadline through no fault of their own. */
const MOST_AT_ONCE = 3;
const TOO_SLOW = `was stopped after ${SCRIPT_LIMITS.seconds} seconds. If the machine was busy, try again.`;
const STOPPED: ScriptOutcome = { failure: { message: 'The script was stopped.' } };

/** A worker that does one job at a time, and is ended if that job does not end by itself. */
class Sandbox {
  private readonly worker: SandboxWorker;
  private finish: ((outcome: ScriptOutcome) => void) | undefined;
  private test = 1;
  isEnded = false;

  constructor(start: StartSandbox) {
    this.worker = start({
      onMessage: (message) => {
        if (typeof message === 'number') this.test = message;
        else this.finish?.(message);
      },
      onError: (cause) => this.end(couldNotRun(cause)),
    });
  }

  async run(job: ScriptJob, signal: AbortSignal): Promise<ScriptOutcome> {
    const stop = (): void => this.end(STOPPED);
    // Seconds are counted one by one, so that a while in which this thread was blocked or asleep counts as only one.
    let seconds = 0;
    const clock = setInterval(() => {
      if (++seconds === SCRIPT_LIMITS.seconds) this.end({ failure: failureIn(this.test, TOO_SLOW, { isTransient: true }) });
    }, 1000);
    signal.addEventListener('abort', stop);
    this.test = 1;
    const outcome = await new Promise<ScriptOutcome>((resolve) => {
      this.finish = resolve;
      this.worker.post(job);
    });
    clearInterval(clock);
    signal.removeEventListener('abort', stop);
    return outcome;
  }

  end(outcome = STOPPED): void {
    this.isEnded = true;
    this.worker.end();
    this.finish?.(outcome);
  }
}

/** Runs scripts in workers, of which none is started before the first job. One is kept for the next. */
export function inWorkers(start: StartSandbox): RunScript {
  const queue: (() => void)[] = [];
  let running = 0;
  let spare: Sandbox | undefined;

  async function run(job: ScriptJob, signal: AbortSignal): Promise<ScriptOutcome> {
    const sandbox = spare && !spare.isEnded ? spare : new Sandbox(start);
    spare = undefined;
    const outcome = await sandbox.run(job, signal);
    if (!sandbox.isEnded) keep(sandbox);
    return outcome;
  }

  function keep(sandbox: Sandbox): void {
    spare?.end();
    spare = sandbox;
  }

  return async (job, signal) => {
    if (running < MOST_AT_ONCE) running++;
    else await new Promise<void>((takeTurn) => queue.push(takeTurn));
    const outcome = signal.aborted ? STOPPED : await run(job, signal);
    const next = queue.shift();
    if (next) next();
    else running--;
    return outcome;
  };
}
