import os from 'node:os';
import { installDependencies } from './install.mjs';
import { ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

// Vitest and the compiler make much short-lived garbage, which a larger nursery collects with less work.
const NODE = 'node --max-semi-space-size=64';

/** Runs the steps two at a time, in their order, and says whether all passed. */
function passes(steps) {
  const commands = Object.entries(steps).map(([name, command]) => ({ name, command }));
  return concurrently(commands, { cwd: ROOT, group: true, maxProcesses: 2, prefix: 'name' }).result.then(
    () => true,
    () => false,
  );
}

const isReady = await passes({
  Package: 'node scripts/package.mjs',
  'Browser and VS Code': 'node scripts/test-tools.mjs',
});
if (!isReady) process.exit(1);

// The tests in VS Code take longest, so the other steps get only the processor time that those leave.
const inBrowser = passes({ 'In the browser': 'playwright test' });
os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
const others = passes({
  'Unit tests': `${NODE} node_modules/vitest/vitest.mjs run --mode bundled`,
  Checks: 'node scripts/check.mjs',
});
const results = await Promise.all([inBrowser, others]);
if (results.includes(false)) {
  console.error('A step above has failed.');
  process.exit(1);
}
