import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import { URI } from 'vscode-uri';
import { GroupVerifier, invalid, type JudgingOptions, type VerifiedFile } from '../../features';
import { isPuzzleName } from '../../model';
import type { Scripts } from '../../text';
import { readLinkedFile, readNamedFile } from '../node/disk';
import { FILES_BY_URI, findRealPuzzle, SCRIPTS } from './files';
import { progressLine } from './output';
import { scriptsThrough, serveScripts } from './thread-scripts';

/** Work that ends sooner than this is not worth starting a thread for. */
const ALONE_MILLISECONDS = 40;
const MOST_THREADS = 8;

export interface TimedFile extends VerifiedFile {
  readonly seconds: number;
}

interface Work {
  readonly ids: readonly string[];
  readonly options: JudgingOptions;
  /** The index of the next file that no thread has taken. */
  readonly next: Int32Array;
}

async function workOn(
  { ids, options, next }: Work,
  scripts: Scripts,
  deliver: (index: number, entry: TimedFile) => void,
): Promise<void> {
  const verifier = new GroupVerifier({ ...FILES_BY_URI, scripts, findPuzzle: findRealPuzzle }, options);
  async function verified(id: string): Promise<VerifiedFile> {
    // What looks like a solution may be a link to a file with a secret, which an error would quote.
    const read = isPuzzleName(id) ? readLinkedFile : readNamedFile;
    const content = await read(URI.parse(id).fsPath);
    if (!('text' in content)) return { id, ...invalid(`Cannot read the file: ${content.reason}.`) };
    return (await verifier.verify(id, content.text)).entry;
  }
  const takeNext = (): number => Atomics.add(next, 0, 1);
  for (let index = takeNext(); index < ids.length; index = takeNext()) {
    const id = ids[index]!;
    const started = process.uptime();
    const entry = await verified(id).catch((error: unknown) => ({ id, ...invalid(`Internal error: ${String(error)}`) }));
    deliver(index, { ...entry, seconds: process.uptime() - started });
  }
}

export function serveVerifying(): Promise<void> {
  const { work, scriptPort } = workerData as { work: Work; scriptPort: MessagePort };
  return workOn(work, scriptsThrough(scriptPort), (index, entry) => parentPort?.postMessage([index, entry]));
}

export async function verifyAll(ids: readonly string[], options: JudgingOptions): Promise<TimedFile[]> {
  const work = { ids, options, next: new Int32Array(new SharedArrayBuffer(4)) };
  const entries: TimedFile[] = [];
  const workers: Worker[] = [];
  const progress = progressLine();
  let delivered = 0;
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const deliver = (index: number, entry: TimedFile): void => {
        entries[index] = entry;
        if (workers.length > 0) progress.show(`${delivered} of ${ids.length} files`);
        if (++delivered === ids.length) resolve(entries);
      };
      timer = setTimeout(() => {
        const wanted = Math.min(MOST_THREADS - 1, availableParallelism() - 1, ids.length - Atomics.load(work.next, 0));
        while (workers.length < wanted) {
          const scriptPort = serveScripts();
          const worker = new Worker(__filename, { workerData: { work, scriptPort }, transferList: [scriptPort] });
          workers.push(worker.on('message', ([index, entry]: [number, TimedFile]) => deliver(index, entry)).on('error', reject));
        }
      }, ALONE_MILLISECONDS);
      workOn(work, SCRIPTS, deliver).then(() => ids.length === 0 && resolve([]), reject);
    });
  } finally {
    clearTimeout(timer);
    progress.end();
    for (const worker of workers) void worker.terminate();
  }
}
