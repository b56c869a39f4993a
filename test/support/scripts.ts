import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { runScript } from '../../src/hosts/workers/sandbox/sandbox';
import { Scripts } from '../../src/text/script/scripts';

let wasm;

/** The real sandbox, but in this thread, so without the deadline. */
export function runInThread(job) {
  wasm ??= new WebAssembly.Module(
    fs.readFileSync(path.join(ROOT, 'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm')),
  );
  return runScript(wasm, job);
}

export const scripts = new Scripts(runInThread);
