import type { Commission } from '../solve/report';
import { serve } from './serve';

const scope = self as DedicatedWorkerGlobalScope;
// Unlike a rejection, an error reaches whoever started the worker.
scope.onmessage = ({ data }: MessageEvent<Commission>) => serve(data, (report) => scope.postMessage(report)).catch(reportError);
