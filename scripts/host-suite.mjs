import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './run.mjs';

const MANIFEST = {
  name: 'host-suite',
  publisher: 'test',
  version: '0.0.0',
  engines: { vscode: '^1.100.0' },
  main: 'extension.js',
  contributes: { commands: [{ command: 'hostSuite.run', title: 'Run the In-Host Suite' }] },
};

const bundle = (name, outfile) =>
  build({ entryPoints: [path.join(ROOT, 'test', 'host', name)], outfile, bundle: true, platform: 'node', external: ['vscode'] });

/** Bundles the in-host suite, and gives its path. It must lie inside the extension to be given the extension's `vscode`. */
export async function buildHostSuite() {
  const outfile = path.join(ROOT, 'dist', 'host-suite.js');
  await bundle('suite.ts', outfile);
  return outfile;
}

/** Writes an extension whose one command runs the suite, and gives its folder. */
export async function buildHostSuiteExtension(folder) {
  await bundle('extension.ts', path.join(folder, MANIFEST.main));
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(MANIFEST));
  return folder;
}
