import { Worker } from 'node:worker_threads';
import type { StartSolver } from '../../features';

export const solverThread =
  (bundle: string): StartSolver =>
  (request, onReport, onError) => {
    const worker = new Worker(bundle, { workerData: request }).on('message', onReport).on('error', onError);
    return () => void worker.terminate();
  };
