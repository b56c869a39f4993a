import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { SandboxMessage } from '../workers/sandbox/messages';
import type { StartSandbox } from '../workers/sandbox/pool';

const AS_WEB_WORKER = "globalThis.self = require('node:worker_threads').parentPort;";

/** `code` gives the text of the sandbox's bundle. */
export const sandboxThread =
  (code: () => string): StartSandbox =>
  (listener) => {
    const worker = new Worker(AS_WEB_WORKER + code(), { eval: true, env: {} })
      .on('message', (message: SandboxMessage) => listener.onMessage(message))
      .on('error', ({ message }) => listener.onError(message));
    // The deadline of a job keeps the process alive. A thread that waits for the next must not.
    worker.unref();
    return { post: (job) => worker.postMessage(job), end: () => void worker.terminate() };
  };

export const sandboxThreadFrom = (bundle: string): StartSandbox => sandboxThread(() => readFileSync(bundle, 'utf8'));
