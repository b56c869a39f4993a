import fs from 'node:fs';
import { createRequire } from 'node:module';
import { Scripts } from '../../src/text/script/scripts';

let wasm;

/** The real sandbox, but in this thread, so without the deadline. */
export async function runInThread(job) {
  const { runScript } = await import('../../src/hosts/workers/sandbox/sandbox');
  wasm ??= new WebAssembly.Module(
    fs.readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  );
  return runScript(wasm, job);
}

export const scripts = new Scripts(runInThread);
