import { GameError, type ClassicJobs } from '../../src/classics';
import { startWorker } from '../shared/page-scripts';

let idle: Worker | undefined;

/** Runs a job in a worker, which is ended if the signal aborts. */
export async function inBackground<Job extends keyof ClassicJobs>(
  signal: AbortSignal,
  job: Job,
  ...input: Parameters<ClassicJobs[Job]>
): Promise<ReturnType<ClassicJobs[Job]>> {
  signal.throwIfAborted();
  const worker = idle ?? startWorker();
  idle = undefined;
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      worker.terminate();
      reject(new GameError('The search ended without an answer.'));
    };
    signal.addEventListener('abort', stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }: MessageEvent<{ result: ReturnType<ClassicJobs[Job]> } | { fault: string }>) => {
      signal.removeEventListener('abort', stop);
      idle = worker;
      if ('fault' in data) reject(new GameError(data.fault));
      else resolve(data.result);
    };
    worker.postMessage([job, ...input]);
  });
}
