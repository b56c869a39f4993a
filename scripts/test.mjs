import { installDependencies } from './install.mjs';
import { node } from './run.mjs';

installDependencies();
const { installChromium } = await import('./chromium.mjs');
const { installServer } = await import('./vscode-server.mjs');

const STEPS = {
  Format: () => node(['node_modules/prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.']),
  Lint: () => node(['node_modules/eslint/bin/eslint.js', '--max-warnings=0']),
  Layers: () => node(['node_modules/dependency-cruiser/bin/dependency-cruise.mjs', 'src', 'webview']),
  Types: () => ['src', '.', 'webview'].forEach((project) => node(['node_modules/typescript/bin/tsc', '--project', project])),
  Package: () => node(['scripts/package.mjs'], { stdio: ['ignore', 'ignore', 'inherit'] }),
  'Unit tests': () => node(['node_modules/vitest/vitest.mjs', 'run']),
  'Browser and VS Code': () => [installChromium, installServer].forEach((install) => install()),
  'In-host and end-to-end tests': () => node(['node_modules/@playwright/test/cli.js', 'test']),
};

for (const [name, step] of Object.entries(STEPS)) {
  console.log(`\n== ${name}`);
  step();
}
