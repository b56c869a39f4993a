import { parentPort, workerData } from 'node:worker_threads';
import type { Commission } from '../solve/report';
import { serve } from '../solver-worker/serve';

void serve(workerData as Commission, (report) => parentPort?.postMessage(report));
