// The entry of the worker in which a page generates and solves.
import { CLASSIC_JOBS, type ClassicJobs } from '../../classics';

addEventListener('message', ({ data: [job, game, input] }: MessageEvent<[keyof ClassicJobs, string, never]>) => {
  try {
    postMessage({ result: CLASSIC_JOBS[job](game, input) });
  } catch (error) {
    postMessage({ fault: (error as Error).message });
  }
});
