import { installDependencies } from './install.mjs';
import { ROOT } from './run.mjs';

installDependencies();
const { concurrently } = await import('concurrently');

const PROJECTS = ['src', '.', 'webview/editor/model', 'webview'];

const steps = [
  { name: 'Layers', command: 'depcruise src webview' },
  { name: 'Lint with types', command: 'oxlint --type-aware --ignore-pattern "*.test.ts" src webview' },
  { name: 'Lint', command: 'oxlint' },
  ...PROJECTS.map((project) => ({ name: `Types in ${project}`, command: `tsc --project ${project}` })),
  { name: 'Format', command: 'oxfmt --check' },
];
await concurrently(steps, { cwd: ROOT, group: true, maxProcesses: 2, raw: true }).result.catch(() => process.exit(1));
