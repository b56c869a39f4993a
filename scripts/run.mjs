import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

// Only Node's own modules here: this runs before anything is installed.

export const ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');

/** Runs a program to its end, and ends this script too if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status === 0) return;
  console.error(`\n${[path.basename(command), ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

export const node = (args, options) => run(process.execPath, args, options);

/** The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down through the environment. */
export function npm(args, options) {
  const local = [
    ...args,
    '--global=false',
    '--location=project',
    '--dry-run=false',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  const cli = process.env.npm_execpath;
  if (cli && path.basename(cli).startsWith('npm')) node([cli, ...local], options);
  else run('npm', local, { shell: process.platform === 'win32', ...options });
}
