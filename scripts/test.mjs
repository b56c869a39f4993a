import os from 'node:os';
import { installDependencies } from './install.mjs';
import { ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

// The tests make much short-lived garbage, which a larger nursery collects with less work.
const vitest = 'node --max-semi-space-size=64 node_modules/vitest/vitest.mjs run --mode bundled';
// Each run empties its output folder, so they cannot share one.
const playwright = (project) => `playwright test --project ${project} --output test-results/${project}`;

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
const inVsCode = passes({ 'In VS Code': playwright('vscode') });
os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
const others = passes({
  'Unit tests': vitest,
  'On bare pages': playwright('page'),
  'In VS Code for the Web': playwright('vscode-web'),
  Checks: 'node scripts/check.mjs',
});
const results = await Promise.all([inVsCode, others]);
if (results.includes(false)) {
  console.error('A step above has failed.');
  process.exit(1);
}
