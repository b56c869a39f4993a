import { parentPort, workerData } from 'node:worker_threads';
import type { SolverRequest } from '../solve/report';
import { serve } from '../solver-worker/serve';

void serve(workerData as SolverRequest, (report) => parentPort?.postMessage(report));
