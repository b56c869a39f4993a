import fs from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { installDependencies } from './install.mjs';
import { lazyLayers } from './lazy-layers.mjs';
import { writeNotices } from './notices.mjs';
import { writePages } from './pages.mjs';
import { ROOT } from './run.mjs';
import { sampleIndex } from './sample-index.mjs';
import { sharedVscode } from './shared-vscode.mjs';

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
  // Bundles of their own, which are required on first use.
  external: ['*/classic-host.js', '*/node-client.js'],
  supported: { 'dynamic-import': false },
  // The Node build of yaml reads process.env for every token, which is slow.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  mainFields: ['module', 'main'],
};

fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
// One bundle for Node and the web, with QuickJS inside it. The command carries a copy.
const sandbox = await esbuild.build({
  ...common,
  entryPoints: { sandbox: 'src/hosts/workers/sandbox/worker.ts' },
  outdir: 'dist',
  target: 'es2022',
  loader: { '.wasm': 'binary' },
  define: { 'import.meta.url': '""' },
});
const packedSandbox = deflateSync(fs.readFileSync(path.join(ROOT, 'dist', 'sandbox.js'))).toString('base64');
const withSamples = { SAMPLE_INDEX: JSON.stringify(sampleIndex()) };
const results = await Promise.all([
  esbuild.build({
    ...forNode,
    entryPoints: {
      extension: 'src/hosts/extension/node.ts',
      'node-client': 'src/hosts/extension/node-client.ts',
      'language-server': 'src/hosts/node/language-server.ts',
      solver: 'src/hosts/node/solver.ts',
      'classic-host': 'src/hosts/extension/classics/classic-host.ts',
    },
    outdir: 'dist',
    define: withSamples,
    plugins: [sharedVscode],
  }),
  esbuild.build({
    ...forNode,
    entryPoints: { cli: 'src/hosts/cli/main.ts' },
    outdir: 'dist',
    banner: { js: '#!/usr/bin/env node' },
    plugins: [lazyLayers],
    define: { PACKED_SANDBOX: JSON.stringify(packedSandbox) },
  }),
  esbuild.build({
    ...common,
    entryPoints: {
      extension: 'src/hosts/extension/web.ts',
      'language-server': 'src/hosts/workers/web-language-server.ts',
      solver: 'src/hosts/workers/web-solver.ts',
    },
    outdir: 'dist/web',
    define: withSamples,
    target: 'es2022',
    format: 'cjs',
    plugins: [sharedVscode],
  }),
  esbuild.build({
    ...common,
    entryPoints: {
      board: 'webview/editor/main.tsx',
      'board-worker': 'webview/editor/gif/worker.ts',
      toolkit: 'webview/shared/toolkit-elements.ts',
      review: 'webview/review/main.tsx',
      classics: 'webview/classics/main.tsx',
      'classics-worker': 'src/hosts/workers/classics.ts',
    },
    outdir: 'dist/webview',
    target: 'es2022',
    loader: { '.svg': 'text' },
    // These are written into their pages, from where no other file can be reached.
    sourcemap: debug && 'inline',
  }),
]);
// One character beyond ASCII doubles a text's size in memory, and slows all that reads it. esbuild leaves those in regular expressions.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const name of results.flatMap(({ metafile }) => Object.keys(metafile.outputs)).filter((name) => name.endsWith('.js'))) {
  const file = path.join(ROOT, name);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}
writeNotices(
  [sandbox, ...results].flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  path.join(ROOT, 'dist', 'THIRD-PARTY-NOTICES.txt'),
);
writePages();
