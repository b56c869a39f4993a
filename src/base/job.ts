/** Long work in pieces. It yields whenever it may be interrupted, which is about every millisecond. */
export type Job<Result = void> = Generator<void, Result, void>;

/** Short enough that whatever else shares the thread goes on smoothly. */
export const SLICE_MILLISECONDS = 8;

/** How many cycles of a board of so many tiles make one piece of a job. */
export const strideFor = (tiles: number): number => Math.ceil(40_000 / (tiles + 10));

/** Works at a job until it is done or the time is up. */
export function workAt<Result>(job: Job<Result>, milliseconds: number): IteratorResult<void, Result> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const next = job.next();
    if (next.done || performance.now() >= deadline) return next;
  }
}

export function atOnce<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/**
 * Does a job in slices, and frees the thread between them. The first slice runs at once. If `unwanted` returns true, the job
 * is dropped and the result is undefined.
 */
export async function inSlices<Result>(job: Job<Result>, unwanted = () => false): Promise<Result | undefined> {
  while (!unwanted()) {
    const next = workAt(job, SLICE_MILLISECONDS);
    if (next.done) return next.value;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}

let turnEnds = 0;
let nextTurn: Promise<void> | undefined;

/** Does a short piece of work, but first frees the thread if such pieces, from whichever caller, have held it for a slice. */
export async function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  while (performance.now() >= turnEnds) {
    nextTurn ??= new Promise((resolve) => setTimeout(resolve)).then(() => {
      turnEnds = performance.now() + SLICE_MILLISECONDS;
      nextTurn = undefined;
    });
    await nextTurn;
  }
  return work();
}

/** Enough to keep a file system busy, and too few to run out of open files. */
const BATCH_SIZE = 32;

/** `Promise.all` over a few items at a time, with turns for others between them. */
export async function inBatches<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE)
    results.push(...(await inTurn(() => Promise.all(items.slice(start, start + BATCH_SIZE).map((item) => work(item))))));
  return results;
}
