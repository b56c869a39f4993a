import fs from 'node:fs';
import path from 'node:path';

const wordsIn = (text) => text.match(/\w+/g) ?? [];

/**
 * In one bundle, a layer's entry module would start every module that any command uses, and slow them all.
 * This gives each importer a copy of the entry module with only the lines whose names it mentions.
 */
export const lazyLayers = {
  name: 'lazy-layers',
  setup(build) {
    build.onResolve({ filter: /^\.\.\// }, ({ path: specifier, importer, resolveDir }) => {
      const entry = path.join(resolveDir, specifier, 'index.ts');
      return fs.existsSync(entry) ? { path: entry, suffix: `?${importer}`, sideEffects: false } : undefined;
    });
    build.onLoad({ filter: /index\.ts$/ }, ({ path: entry, suffix }) => {
      if (!suffix) return undefined;
      const mentioned = new Set(wordsIn(fs.readFileSync(suffix.slice(1), 'utf8')));
      mentioned.delete('type');
      const lines = [...fs.readFileSync(entry, 'utf8').matchAll(/export \{([^}]*)\}[^;]*;/g)];
      const needed = lines.filter(([, names]) => wordsIn(names).some((name) => mentioned.has(name)));
      return { contents: needed.map(([line]) => line).join('\n'), loader: 'ts' };
    });
  },
};
