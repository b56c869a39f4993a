import type { SolverRequest } from '../../features';
import { serve } from './serve-solver';

const scope = self as DedicatedWorkerGlobalScope;
// Unlike a rejection, an error reaches whoever started the worker.
scope.onmessage = ({ data }: MessageEvent<SolverRequest>) =>
  serve(data, (report) => scope.postMessage(report)).catch(reportError);
