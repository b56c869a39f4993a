// The entry of the worker in which a page generates and solves.
import { JOBS, type Jobs } from '../../classics';

addEventListener('message', ({ data: [job, game, input] }: MessageEvent<[keyof Jobs, string, never]>) => {
  try {
    postMessage({ result: JOBS[job](game, input) });
  } catch (error) {
    postMessage({ fault: (error as Error).message });
  }
});
