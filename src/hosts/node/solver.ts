import { parentPort, workerData } from 'node:worker_threads';
import type { SolverRequest } from '../../features';
import { serve } from '../workers/serve-solver';

void serve(workerData as SolverRequest, (report) => parentPort?.postMessage(report));
