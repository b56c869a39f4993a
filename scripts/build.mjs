import fs from 'node:fs';
import path from 'node:path';
import { installDependencies } from './install.mjs';
import { writeNotices } from './notices.mjs';
import { ROOT } from './run.mjs';

installDependencies();
const esbuild = await import('esbuild');
const debug = process.argv.includes('--debug');

const common = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: !debug,
  sourcemap: debug,
  metafile: true,
  legalComments: 'none',
  logLevel: 'warning',
};
const forNode = {
  ...common,
  platform: 'node',
  target: 'node20',
  // The classics' entries are bundles of their own, which are required on first use.
  external: ['vscode', '*/classic-host.js', '*/classic-cli.js'],
  supported: { 'dynamic-import': false },
  // The Node build of yaml reads process.env for every token, which is slow.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  mainFields: ['module', 'main'],
};

fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
const results = await Promise.all([
  esbuild.build({
    ...forNode,
    entryPoints: { extension: 'src/extension/main.ts', 'language-server': 'src/node/language-server.ts' },
    outdir: 'dist',
  }),
  esbuild.build({ ...forNode, entryPoints: { cli: 'src/cli/main.ts' }, outdir: 'dist', banner: { js: '#!/usr/bin/env node' } }),
  esbuild.build({
    ...forNode,
    entryPoints: { 'classic-host': 'src/extension/classics/classic-host.ts', 'classic-cli': 'src/cli/classic-cli.ts' },
    outdir: 'dist',
  }),
  esbuild.build({
    ...common,
    entryPoints: {
      board: 'webview/main.tsx',
      classics: 'webview/classics/main.tsx',
      'classics-worker': 'src/classics/worker.ts',
    },
    outdir: 'dist/webview',
    target: 'es2022',
    loader: { '.svg': 'text' },
  }),
]);
writeNotices(
  results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  path.join(ROOT, 'dist', 'THIRD-PARTY-NOTICES.txt'),
);
