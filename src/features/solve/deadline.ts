import type { Job } from '../../base';

/** Does a job, but drops it and gives nothing once `performance.now()` is past the deadline. */
export function* before<Result>(deadline: number, job: Job<Result>): Job<Result | undefined> {
  while (performance.now() <= deadline) {
    const next = job.next();
    if (next.done) return next.value;
    yield;
  }
  return undefined;
}
