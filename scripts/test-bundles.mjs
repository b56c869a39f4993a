import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from './run.mjs';

// Under node_modules, so that Vitest leaves the bundles to Node.
const FOLDER = path.join(ROOT, 'node_modules', '.cache', 'hexpuzzle-tests');

/** A module finds files from where its source is, not from where its bundle is. */
const sourceUrls = {
  name: 'source-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.(ts|mjs)$/ }, (file) => ({
      contents: fs.readFileSync(file.path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file.path))),
      loader: 'default',
    }));
  },
};

/**
 * A Vite plugin that runs each test file from a bundle. Vitest turns every use of an import into a call of a getter,
 * which makes the engine and the reader much slower than they are when built.
 */
export async function bundledTests(patterns) {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: patterns.map((pattern) => `./${pattern}`),
    outdir: FOLDER,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    // The build that the product is bundled with.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    sourcemap: true,
    metafile: true,
    ignoreAnnotations: true,
    logLevel: 'error',
    plugins: [sourceUrls],
  });
  const entries = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint?.endsWith('.test.ts'));
  const bundles = new Map(
    entries.map(([bundle, { entryPoint }]) => [path.resolve(ROOT, entryPoint), path.resolve(ROOT, bundle)]),
  );
  return {
    name: 'bundled-tests',
    enforce: 'pre',
    load(id) {
      const bundle = bundles.get(path.resolve(id));
      return bundle && `import ${JSON.stringify(bundle.replaceAll(path.sep, '/'))};`;
    },
  };
}
