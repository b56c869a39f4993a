import os from 'node:os';
import { installDependencies } from './install.mjs';
import { ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

function together(steps, options) {
  const commands = Object.entries(steps).map(([name, command]) => ({ name, command }));
  return concurrently(commands, { cwd: ROOT, prefix: 'name', ...options }).result.then(
    () => true,
    () => false,
  );
}

const built = await together(
  // The command's tests run what packaging builds.
  { 'Browser and VS Code': 'node scripts/test-tools.mjs', 'Package and unit tests': 'node scripts/package.mjs && vitest run' },
  { group: true },
);
if (!built) process.exit(1);

const endToEnd = together({ 'End to end': 'playwright test' }, { raw: true });
// What starts from here on takes only the time in which the browser waits.
os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);
const checks = together(
  {
    Types: 'tsc --project src && tsc --project . && tsc --project webview',
    Lint: 'eslint --max-warnings=0',
    Format: 'prettier --check --log-level=warn .',
    Layers: 'depcruise src webview',
  },
  { group: true, maxProcesses: 1 },
);
if ((await Promise.all([endToEnd, checks])).includes(false)) process.exit(1);
