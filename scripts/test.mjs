import { installDependencies } from './install.mjs';
import { node, ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

// Longest first, so that the cores finish together.
const STEPS = {
  'Browser and VS Code': 'node scripts/test-tools.mjs',
  'Unit tests': 'vitest run',
  Lint: 'eslint --max-warnings=0',
  Types: 'tsc --project src && tsc --project . && tsc --project webview',
  Format: 'prettier --check --log-level=warn .',
  Layers: 'depcruise src webview',
  Package: 'node scripts/package.mjs',
};

const steps = Object.entries(STEPS).map(([name, command]) => ({ name, command }));
await concurrently(steps, { cwd: ROOT, group: true, maxProcesses: 3, prefix: 'name' }).result.catch(() => process.exit(1));
node(['node_modules/@playwright/test/cli.js', 'test']);
