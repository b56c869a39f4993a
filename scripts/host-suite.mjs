import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './run.mjs';

/** Bundles the in-host suite, and gives its path. It must lie inside the extension to be given the extension's `vscode`. */
export async function buildHostSuite() {
  const outfile = path.join(ROOT, 'dist', 'host-suite.js');
  await build({
    entryPoints: [path.join(ROOT, 'test', 'host', 'suite.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  return outfile;
}
