import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import { URI } from 'vscode-uri';
import { groupedBy } from '../../base';
import { GroupVerifier, invalid, type JudgingOptions, type VerifiedFile } from '../../features';
import { isPuzzleName } from '../../model';
import { NOT_FOUND, type FileContent, type Files, type Scripts } from '../../text';
import { BLOCKING, readLinkedFile, readNamedFile } from '../node/disk';
import { FILES_BY_URI, realPuzzleFinder, SCRIPTS } from './files';
import { progressLine } from './output';
import { scriptsThrough, serveScripts } from './thread-scripts';

/** Work that ends sooner than this is not worth starting a thread for. */
const ALONE_MILLISECONDS = 400;
/** At first one core is busy with the sandbox and with V8's optimising, of which each further thread brings its own. */
const LAST_CORE_MILLISECONDS = 5000;
const MOST_THREADS = 8;
const MOST_KEPT_FILES = 32;

interface Task {
  /** Among the files as they were given. */
  readonly index: number;
  readonly id: string;
  /** The place of its likely puzzle among all. */
  readonly group: number;
}

export interface TimedFile extends VerifiedFile {
  readonly seconds: number;
}

interface Work {
  readonly tasks: readonly Task[];
  readonly options: JudgingOptions;
  /** The index of the next task that no thread has taken. */
  readonly next: Int32Array;
}

function verifierWith(scripts: Scripts, options: JudgingOptions): GroupVerifier {
  const read = async (id: string): Promise<FileContent> =>
    id.startsWith('file:') ? readLinkedFile(URI.parse(id).fsPath, BLOCKING) : NOT_FOUND;
  return new GroupVerifier({ ...FILES_BY_URI, read: keepingLatest(read), scripts, findPuzzle: realPuzzleFinder() }, options);
}

/** Each solution asks for its puzzle and its parts again. */
function keepingLatest(read: Files['read']): Files['read'] {
  const contents = new Map<string, Promise<FileContent>>();
  return (id) => {
    if (!contents.has(id) && contents.size === MOST_KEPT_FILES) contents.clear();
    if (!contents.has(id)) contents.set(id, read(id));
    return contents.get(id)!;
  };
}

/** What looks like a solution may be a link to a file with a secret, which an error would quote. */
const readSolution = (id: string): Promise<FileContent> =>
  (isPuzzleName(id) ? readLinkedFile : readNamedFile)(URI.parse(id).fsPath, BLOCKING);

/** Puts the solutions of each puzzle together, so that it is read, and its tests are made, only once. */
async function tasksFor(ids: readonly string[], verifier: GroupVerifier): Promise<{ puzzles: string[]; tasks: Task[] }> {
  const files: { index: number; id: string; puzzle: string | undefined }[] = [];
  for (const [index, id] of ids.entries()) {
    const content = await readSolution(id);
    const puzzle = 'text' in content ? await verifier.likelyPuzzleOf(id, content.text) : undefined;
    files.push({ index, id, puzzle });
    if (index === 0) await verifier.prepare(puzzle ?? id);
  }
  const groups = groupedBy(files, ({ id, puzzle }) => puzzle ?? id);
  const tasks = [...groups.values()].flatMap((members, group) => members.map(({ index, id }) => ({ index, id, group })));
  return { puzzles: [...groups.keys()], tasks };
}

async function workOn(
  { tasks, next }: Work,
  verifier: GroupVerifier,
  deliver: (index: number, entry: TimedFile) => void,
  before?: (task: Task) => Promise<void>,
): Promise<void> {
  async function verified(task: Task): Promise<VerifiedFile> {
    const { id } = task;
    await before?.(task);
    const content = await readSolution(id);
    if (!('text' in content)) return { id, ...invalid(`Cannot read the file: ${content.reason}.`) };
    return (await verifier.verify(id, content.text)).entry;
  }
  const takeNext = (): Task | undefined => tasks[Atomics.add(next, 0, 1)];
  for (let task = takeNext(); task; task = takeNext()) {
    const { index, id } = task;
    const started = process.uptime();
    const entry = await verified(task).catch((error: unknown) => ({ id, ...invalid(`Internal error: ${String(error)}`) }));
    deliver(index, { ...entry, seconds: process.uptime() - started });
  }
}

export function serveVerifying(): Promise<void> {
  const { work, scriptPort } = workerData as { work: Work; scriptPort: MessagePort };
  const verifier = verifierWith(scriptsThrough(scriptPort), work.options);
  return workOn(work, verifier, (index, entry) => parentPort?.postMessage([index, entry]));
}

export async function verifyAll(ids: readonly string[], options: JudgingOptions): Promise<TimedFile[]> {
  const verifier = verifierWith(SCRIPTS, options);
  const { puzzles, tasks } = await tasksFor(ids, verifier);
  async function before({ group }: Task): Promise<void> {
    await verifier.prepareAfter(group, puzzles);
    // This thread also serves the sandbox and the other threads.
    await setImmediate();
  }
  const work = { tasks, options, next: new Int32Array(new SharedArrayBuffer(4)) };
  const entries: TimedFile[] = [];
  const workers: Worker[] = [];
  const progress = progressLine();
  let delivered = 0;
  let isLong = false;
  const timers: NodeJS.Timeout[] = [];
  try {
    return await new Promise((resolve, reject) => {
      const deliver = (index: number, entry: TimedFile): void => {
        entries[index] = entry;
        if (isLong) progress.show(`${delivered} of ${ids.length} files`);
        if (++delivered === ids.length) resolve(entries);
      };
      const spreadOver = (cores: number): void => {
        isLong = true;
        const wanted = Math.min(MOST_THREADS - 1, cores - 1, ids.length - Atomics.load(work.next, 0));
        while (workers.length < wanted) {
          const scriptPort = serveScripts();
          const worker = new Worker(__filename, { workerData: { work, scriptPort }, transferList: [scriptPort] });
          workers.push(worker.on('message', ([index, entry]: [number, TimedFile]) => deliver(index, entry)).on('error', reject));
        }
      };
      timers.push(setTimeout(spreadOver, ALONE_MILLISECONDS, availableParallelism() - 1));
      timers.push(setTimeout(spreadOver, LAST_CORE_MILLISECONDS, availableParallelism()));
      workOn(work, verifier, deliver, before).then(() => ids.length === 0 && resolve([]), reject);
    });
  } finally {
    for (const timer of timers) clearTimeout(timer);
    progress.end();
    for (const worker of workers) void worker.terminate();
  }
}
