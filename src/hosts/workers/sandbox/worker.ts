// A bundle of its own, which serves a web worker and a Node thread alike.
import wasm from '@jitl/quickjs-wasmfile-release-sync/wasm';
import { couldNotRun, type ScriptJob } from '../../../text';
import type { SandboxMessage } from './messages';
import { runScript } from './sandbox';

const scope = self as DedicatedWorkerGlobalScope;
const post = (message: SandboxMessage): void => scope.postMessage(message);
const compiling = WebAssembly.compile(wasm);

async function serve(job: ScriptJob): Promise<void> {
  try {
    post(await runScript(await compiling, job, post));
  } catch (error) {
    post(couldNotRun(String(error)));
  }
}

scope.addEventListener('message', ({ data }: MessageEvent<ScriptJob>) => void serve(data));
