import { installDependencies } from './install.mjs';
import { node, ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

// Longest first, so that the cores finish together.
const STEPS = {
  'Browser and VS Code': 'node scripts/test-tools.mjs',
  // The command's tests run what packaging builds.
  'Package and unit tests': 'node scripts/package.mjs && vitest run',
  Lint: 'eslint --max-warnings=0',
  Types: 'tsc --project src && tsc --project . && tsc --project webview',
  Format: 'prettier --check --log-level=warn .',
  Layers: 'depcruise src webview',
};

const steps = Object.entries(STEPS).map(([name, command]) => ({ name, command }));
await concurrently(steps, { cwd: ROOT, group: true, maxProcesses: 3, prefix: 'name' }).result.catch(() => process.exit(1));
node(['node_modules/@playwright/test/cli.js', 'test']);
